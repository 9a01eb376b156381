"""A comparison of two versions in a few lines of Markdown, for a pull request."""

from metricprobe.analysis.changes import violations
from metricprobe.analysis.results.claims.changes import change_claims
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.kinds.changes import failure_table, main_table
from metricprobe.analysis.tables.markdown import escape, markdown

_MOST_ROWS, _MOST_PAIRS = 10, 3


def pull_request_summary(view: View) -> str:
    details, manifest = view.record.details, view.record.manifest
    changes = details["changes"]
    headline, *others = (escape(claim.statement) for claim in change_claims(changes, view))
    tabled = violations(changes)
    problems = [own for own in manifest.get("violations", []) if own not in tabled]
    blocks = [
        "\n".join(f"- **Failed:** {escape(problem)}" for problem in problems),
        f"**{headline}**",
        *others,
        markdown(main_table(changes, _MOST_ROWS)),
    ]
    if len(failures := details.get("new_failures", changes.head(0))):
        pairs = markdown(failure_table(failures, changes, _MOST_PAIRS))
        blocks.append(f"<details><summary>Examples</summary>\n\n{pairs}\n</details>")
    return "\n\n".join(block.strip() for block in blocks if block) + "\n"
