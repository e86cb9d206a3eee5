"""Runs tasks in this process or in several, and gives their results in order."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from ..errors import InputError, NoteretError
from .job import Job

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_TASKS_A_WORKER = 3


class Workers(Protocol):
    def __call__(self, work: Callable[[Job, Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]: ...


class Pending(Protocol):
    def result(self) -> Any: ...


def in_order(submit: Callable[[Task], Pending], tasks: Iterable[Task], workers: int) -> Iterator[Any]:
    """Unlike Executor.map, takes no more of the tasks than will keep the workers busy."""
    pending: deque[Pending] = deque()
    for task in tasks:
        pending.append(submit(task))
        if len(pending) > workers * _TASKS_A_WORKER:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def this_process(job: Job) -> Iterator[Workers]:
    def run(work: Callable[[Job, Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        return (work(job, task) for task in tasks)

    yield run


@contextmanager
def processes(job: Job, count: int) -> Iterator[Workers]:
    try:
        pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise InputError("with jobs above 1, each step must be a function at the top level of a module") from None
    # Forking starts faster and asks nothing of the calling script, but is safe only without threads.
    forking = sys.platform == "linux" and threading.active_count() == 1
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork" if forking else "spawn"), _start_worker)

    def run(work: Callable[[Job, Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        return in_order(lambda task: pool.submit(_interruptibly, work, job, task), tasks, count)

    try:
        yield run
    except BrokenExecutor:
        hint = "" if forking else '. A script must call replay under `if __name__ == "__main__":`'
        raise NoteretError(f"a worker process died; run the replay again to finish it{hint}") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _interruptibly(work: Callable[[Job, Task], Outcome], job: Job, task: Task) -> Outcome:
    """Ctrl-C ends a task at once. Between tasks it would only break the pool and print a traceback."""
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        return work(job, task)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
