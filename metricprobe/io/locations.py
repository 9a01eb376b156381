"""Where the cache and the published data sets live."""

import os
from pathlib import Path

import platformdirs


def cache_root() -> Path:
    return Path(
        os.environ.get("METRICPROBE_CACHE") or platformdirs.user_cache_path("metricprobe")
    ).expanduser()


def downloads_root() -> Path:
    """What was fetched rather than computed. Clearing the cache leaves it."""
    return cache_root() / "downloads"


def data_root(configured: str | Path | None = None) -> Path:
    return Path(
        configured or os.environ.get("METRICPROBE_DATA") or downloads_root() / "data"
    ).expanduser()
