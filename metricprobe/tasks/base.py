"""The interface of tasks and experiments."""

from abc import ABC, abstractmethod
from typing import ClassVar

from metricprobe.core.frames import Record
from metricprobe.engine.job import Job


class Task(ABC):
    is_saved: ClassVar[bool] = True
    """False for a task that only has something to print."""

    @abstractmethod
    def __call__(self, job: Job) -> Record: ...
