"""Sends a corpus through real, temporary stores."""

from __future__ import annotations

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..configuration import Folder, build_options
from ..errors import InputError, StoreError
from ..interceptor import Interceptor
from ..model import Result
from .corpus import Case, bundled_files, read_corpora
from .labels import Label
from .results import Evaluation
from .tally import Tally

_MOST_TIMED = 300
_MESSAGES_A_STORE = 200
_RAM_DISK, _ROOM_NEEDED = "/dev/shm", 32_000_000


def evaluate(
    corpora: Folder | Iterable[Folder] = (),
    *,
    patterns: Folder | Iterable[Folder] = (),
    progress: Callable[[int, int], object] | None = None,
) -> Evaluation:
    """Scores noteret on labelled JSON Lines or CSV files, or folders of them; with none, on the bundled corpus.

    `progress` is called with the steps done and their total. A bad corpus raises InputError, which names each bad line.
    """
    files, folders = _paths("corpora", corpora) or list(bundled_files()), _paths("patterns", patterns)
    library = build_options("en", folders, (), None).library
    cases, tally = read_corpora(files, library), Tally(library)
    count = min(len(cases), _MOST_TIMED)
    sample = [cases[n * len(cases) // count] for n in range(count)]
    report = progress or (lambda done, total: None)
    for step, outcome in enumerate(_outcomes(cases, folders), 1):
        tally.add(*outcome)
        report(step, len(cases) + count)
    # Patterns compile at first use, so the clock runs on a second pass.
    seconds: dict[str, list[float]] = {"all": [], "passing": [], "saving": []}
    for step, (result, elapsed) in enumerate(_timings(sample, folders), len(cases) + 1):
        for name in ("all", "saving" if result.saved else "passing"):
            seconds[name].append(elapsed)
        report(step, len(cases) + count)
    return tally.finish(seconds, bundled=_any_is_bundled(files))


def _outcomes(cases: Sequence[Case], patterns: list[Folder]) -> Iterator[tuple[Case, Result, list[Label]]]:
    """Each message's result, and what its user's memory then holds."""
    for start in range(0, len(cases), _MESSAGES_A_STORE):
        # Two Interceptors share no parsed pages, so a memory has to survive being written and read back.
        with (
            _temporary_store(_ram_disk()) as store,
            Interceptor(store, patterns=patterns) as writer,
            Interceptor(store, patterns=patterns) as reader,
        ):
            for number, case in enumerate(cases[start : start + _MESSAGES_A_STORE]):
                result = writer.process(case.text, user_id=f"u{number}", previous=case.previous)
                yield case, result, [{"kind": m.kind, **m.slots} for m in reader.recall(user_id=f"u{number}")]


def _timings(cases: Sequence[Case], patterns: list[Folder]) -> Iterator[tuple[Result, float]]:
    with _temporary_store(None) as store, Interceptor(store, patterns=patterns) as memory:
        for number, case in enumerate(cases):
            start = time.perf_counter()
            result = memory.process(case.text, user_id=f"u{number}", previous=case.previous)
            yield result, time.perf_counter() - start


def _ram_disk() -> str | None:
    """Scoring would otherwise spend most of its time waiting for the disk to flush."""
    usable = os.access(_RAM_DISK, os.W_OK) and shutil.disk_usage(_RAM_DISK).free > _ROOM_NEEDED
    return _RAM_DISK if usable else None


@contextmanager
def _temporary_store(parent: str | None) -> Iterator[str]:
    try:
        folder = tempfile.TemporaryDirectory(prefix="noteret-bench-", dir=parent)
    except OSError as error:
        raise StoreError(f"cannot make a temporary store: {error.strerror or error}") from error
    with folder as path:
        yield path


def _paths(name: str, given: Folder | Iterable[Folder]) -> list[Folder]:
    paths = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise InputError(f"{name} must be the paths of files or folders")
    return paths


def _any_is_bundled(paths: Iterable[Folder]) -> bool:
    bundled = {os.path.realpath(place) for file in bundled_files() for place in (file, file.parent)}
    return not bundled.isdisjoint(map(os.path.realpath, paths))
