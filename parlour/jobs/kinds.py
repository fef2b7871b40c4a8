"""The kinds of background work. An app declares its own with `@job`, in its `tasks.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Concatenate, Generic, ParamSpec, Protocol

from django_stubs_ext import StrOrPromise

from parlour.core.registry import Registry

Arguments = ParamSpec("Arguments")


class Progress(Protocol):
    def __call__(self, done: int, total: int) -> None:
        """Show how far long work has come. Nobody sees it before the caller's transaction ends."""


@dataclass(frozen=True)
class JobKind(Generic[Arguments]):
    name: str
    label: StrOrPromise
    run: Callable[Concatenate[Progress, Arguments], object]
    every: timedelta | None


KINDS: Registry[JobKind[...]] = Registry()


def job(
    name: str, *, label: StrOrPromise, every: timedelta | None = None
) -> Callable[[Callable[Concatenate[Progress, Arguments], object]], JobKind[Arguments]]:
    """Declare a kind of job, which must be safe to run twice: a crash can cut it off anywhere.

    A `Refusal` fails the job at once, and any other error is retried. A kind with `every` takes no
    arguments, and is due whenever its last job is that old, as after a night switched off.
    """

    def declare(run: Callable[Concatenate[Progress, Arguments], object]) -> JobKind[Arguments]:
        if name in KINDS:
            raise ValueError(f"Two kinds of job are named {name}.")
        kind = JobKind(name, label, run, every)
        KINDS.register(name, kind)
        return kind

    return declare
