import pytest
import torch

import metricprobe as mp
from metricprobe.metrics._models import model_cache
from metricprobe.metrics._models.device import placement
from metricprobe.metrics._models.model_cache import cached_model, clear_model_cache


def test_a_driver_that_is_too_old_means_the_cpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    with pytest.warns(mp.Notice, match="driver is too old"):
        assert placement("auto", "float32")[0].type == "cpu"
    with pytest.raises(mp.UserError, match="driver is too old"):
        placement("cuda", "float32")


@pytest.mark.parametrize(("free", "expected"), [(10**10, "abcb"), (3 * 10**9, "ababacab")])
def test_two_models_that_alternate_stay_loaded_while_memory_allows(free, expected, monkeypatch):
    clear_model_cache()
    monkeypatch.setattr(model_cache, "_free_bytes", lambda: free)
    loads = []
    for name in "ababacab":
        cached_model(name, lambda name=name: loads.append(name), lambda: 10**9)
    clear_model_cache()
    assert "".join(loads) == expected
