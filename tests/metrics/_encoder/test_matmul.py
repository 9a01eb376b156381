"""Both matrix products of the packed path, whichever this machine would choose."""

import pytest
import torch

import metricprobe as mp
from metricprobe.metrics._encoder import matmul


@pytest.fixture
def two_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(before)


@pytest.mark.parametrize("through_numpy", [False, True])
def test_either_product_gives_the_known_score(through_numpy, two_threads, monkeypatch):
    monkeypatch.setattr(matmul, "_openblas_wins", lambda: through_numpy)
    with matmul.fastest_addmm(torch.device("cpu"), torch.float32) as addmm:
        assert (addmm is not torch.addmm) == through_numpy
    pair = ["Doctors help people."], ["People are helped by doctors."]
    frame = mp.score(*pair, "bertscore", encoder="roberta-base", device="cpu", cache=False)
    assert frame["bertscore_f"][0] == pytest.approx(0.914003, abs=1e-6)


def test_the_threads_come_back_after_an_error(two_threads, monkeypatch):
    monkeypatch.setattr(matmul, "_openblas_wins", lambda: True)
    with pytest.raises(KeyError), matmul.fastest_addmm(torch.device("cpu"), torch.float32):
        assert torch.get_num_threads() == 1
        raise KeyError
    assert torch.get_num_threads() == 2
