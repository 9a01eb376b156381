"""Fabbri et al. (2021): do metrics rank summarisers as experts do?"""

from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.engine.job import Job
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.experiments.findings import finding, interval_of, labelled_rows, published
from metricprobe.io.datasets import summeval
from metricprobe.tasks.base import Experiment

_DEVIATION = (
    "This copy of SummEval has 16 systems, re-cased; the published table probably has 17. "
    "Only the pattern can match."
)


class SummEval(Experiment):
    def __call__(self, job: Job) -> Record:
        job.uses_dataset("summeval")
        outputs = score_outputs(job, summeval(job.settings.data_dir), rated=True)
        summary, tests = outputs.agreement(job)
        figures = published("summeval")
        taus = summary[(summary["design"] == "system") & (summary["statistic"] == "kendall")]
        rows = [
            finding(
                f"{row['phenomenon']}: {label}",
                figures.get(row["phenomenon"], {}).get(row["metric"]),
                interval_of(row),
                tolerance=0.01,
                n=row["n"],
                deviation=_DEVIATION + " It uses a sample of the articles." * outputs.is_sample,
            )
            for label, row in labelled_rows(taus)
        ]
        findings, details = frame_of(rows, FINDING_COLUMNS), {"agreement_tests": tests}
        return job.record(
            scores=outputs.scores, summary=summary, findings=findings, details=details
        )
