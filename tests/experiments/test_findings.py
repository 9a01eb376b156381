import pytest

from metricprobe.experiments.findings import finding


@pytest.mark.parametrize(
    ("ours", "deviation", "status"),
    [
        (6.99, "", "reproduced"),
        (6.99, "A sample of the pairs.", "differs"),
        (7.05, "", "differs"),
        (None, "", "not_run"),
    ],
)
def test_a_figure_is_reproduced_only_by_the_published_protocol(ours, deviation, status):
    assert finding("gap", 6.99, ours, tolerance=0.02, deviation=deviation)["status"] == status
