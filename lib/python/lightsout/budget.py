"""What a long call may spend, and how it reports."""
from __future__ import annotations

import logging
from collections.abc import Callable
from typing import NamedTuple, TypedDict

from . import _core
from ._arguments import FileName, amount, check_keywords, path_bytes, whole

MOST_THREADS = 1024


class Progress(NamedTuple):
    """The state of long work. What the work cannot tell is None.

    lower, upper   the proved bounds of a search
    seconds_left   an estimate
    done, total    the boards of a batch or a pack, or the items of a sweep
    """

    lower: int | None
    upper: int | None
    seconds_left: float | None
    done: int | None
    total: int | None


class Budget(TypedDict, total=False):
    """The keywords that every long call takes, written `**budget`. None is the default of each.

    time_limit   seconds for each board, item or table; by default there is no limit. A search
                 then ends with bounds, and other work raises Stopped
    threads      by default the cores available
    memory       bytes; by default most of what the process may use
    checkpoint   a file in which a search saves its work, and from which it goes on; for a
                 sweep, a folder
    progress     called with a Progress, on the calling thread and about ten times a second.
                 An exception from it ends the work, and reaches the caller

    Other Python threads run during the call, and Ctrl-C ends it with KeyboardInterrupt.
    Notices, such as what a checkpoint held, go to the logger `lightsout` as warnings.
    """

    time_limit: float | None
    threads: int | None
    memory: int | None
    checkpoint: FileName | None
    progress: Callable[[Progress], object] | None


def limits_of(budget: Budget) -> _core.Limits:
    check_keywords(budget, Budget)
    seconds, threads, memory = budget.get("time_limit"), budget.get("threads"), budget.get("memory")
    checkpoint, progress = budget.get("checkpoint"), budget.get("progress")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, not {progress!r}")

    def report(*fields: int | None) -> None:
        assert progress is not None
        progress(Progress(*fields))

    return _core.Limits(
        None if seconds is None else amount(seconds, "time_limit"),
        0 if memory is None else whole(memory, "memory", 1),
        0 if threads is None else whole(threads, "threads", 1, MOST_THREADS),
        b"" if checkpoint is None else path_bytes(checkpoint),
        None if progress is None else report,
        logging.getLogger("lightsout").warning,
    )


NO_LIMITS = limits_of({})
