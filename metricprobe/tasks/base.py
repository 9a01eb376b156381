"""The interface of tasks and experiments."""

from abc import ABC, abstractmethod
from typing import ClassVar

from metricprobe.core.frames import Record
from metricprobe.core.options import Options
from metricprobe.engine.job import Job


class Task(Options, ABC):
    is_saved: ClassVar[bool] = True
    """False for a task that only has something to print."""
    can_be_split: ClassVar[bool] = False
    """Whether it honours `shard=`."""

    @abstractmethod
    def __call__(self, job: Job) -> Record: ...

    @property
    def advice(self) -> str:
        """What the user can do next. The command line prints it, and the run does not keep it."""
        return ""

    def config_key(self, option: str) -> str:
        return f"task.{option}"


class Experiment(Task):
    def config_key(self, option: str) -> str:
        return f"experiment.{option}"
