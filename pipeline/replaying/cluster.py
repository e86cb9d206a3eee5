"""Runs the same tasks on a Dask cluster."""

from __future__ import annotations

import os
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import metadata
from typing import Any

from ..errors import InputError, NoteretError, StoreError, missing_extra
from ..stores.disk import make_folders
from .job import Job
from .workers import Outcome, Pending, Task, Workers, in_order

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


@dataclass(frozen=True, repr=False)
class _Parcel:
    """A task as bytes, which Dask will neither search for keys nor quote in a log."""

    content: bytes
    probe: str | None


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("dask") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with ExitStack() as stack:
        stack.callback(client.close)
        probe = None if "://" in job.store else stack.enter_context(_probe_file(job.store))
        _check_cluster(client, address, probe)

        def run(work: Callable[[Job, Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
            def submit(task: Task) -> Pending:
                parcel = _Parcel(dask.protocol.pickle.dumps((work, job, task)), probe)
                future: Pending = client.submit(_open_parcel, parcel, key=f"{work.__name__}-{os.urandom(16).hex()}")
                return future

            try:
                for outcome in in_order(submit, tasks, max(1, sum(client.nthreads().values()))):
                    if isinstance(outcome, NoteretError):
                        raise outcome
                    yield outcome
            except (dask.KilledWorker, dask.comm.CommClosedError, dask.client.ClosedClientError, CancelledError):
                raise NoteretError(f"the Dask cluster at {address} failed; run the replay again to finish it") from None

        yield run


def _open_parcel(parcel: _Parcel) -> object:
    """noteret's own errors are returned, or Dask would log them as crashes."""
    if parcel.probe and not os.path.exists(parcel.probe):  # A worker may join at any time.
        return _not_shared("a Dask worker", parcel.probe)
    work, job, task = pickle.loads(parcel.content)
    try:
        return work(job, task)
    except NoteretError as error:
        return type(error)(str(error))


def _check_cluster(client: Any, address: str, probe: str | None) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise InputError(f"the Dask scheduler at {address} has no workers") from None
    version = metadata.version("noteret")
    found = client.run(metadata.version, "noteret", on_error="return")
    try:
        found[address] = client.run_on_scheduler(metadata.version, "noteret")
    except metadata.PackageNotFoundError:
        found[address] = None
    for place, theirs in found.items():
        if theirs != version:
            raise InputError(f"Dask at {place} needs noteret {version} installed, as this machine has")
    for worker, is_seen in client.run(os.path.exists, probe).items() if probe else ():
        if probe and not is_seen:
            raise _not_shared(f"the Dask worker {worker}", probe)


def _not_shared(worker: str, probe: str) -> StoreError:
    return StoreError(
        f"{worker} does not see the folder {os.path.dirname(probe)}, so memories would end up on its own disk; "
        "mount the folder at that path on every worker, or use a postgresql:// store"
    )


@contextmanager
def _probe_file(folder: str) -> Iterator[str]:
    """An empty file that only those who share the folder can see."""
    is_new = not os.path.isdir(folder)
    try:
        make_folders(folder)
        descriptor, path = tempfile.mkstemp(prefix=".replay-probe-", dir=folder)
    except OSError as error:
        raise StoreError(f"cannot write {folder}: {error.strerror}") from error
    os.close(descriptor)
    try:
        yield path
    finally:
        with suppress(OSError):
            os.unlink(path)
            if is_new:
                os.rmdir(folder)  # Only if nothing was stored.
