"""The public function: checks the arguments, then drives the two passes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing
from typing import TYPE_CHECKING

from ..configuration import Folder, build_options, find_zone
from ..errors import InputError
from ..markdown.erasure import QUESTION
from ..matching.library import read_folders
from ..model import Step
from ..stores import open_store
from .job import Job
from .report import ReplayEvent, ReplaySummary, Report

if TYPE_CHECKING:
    from ..transcripts.records import ReadOptions
    from .workers import Workers

OnProgress = Callable[[str, int, int | None], object]


def replay(
    sources: Folder | Iterable[Folder],
    store: Folder,
    *,
    user_id: str | None = None,
    speaker: str | None = None,
    format: str | None = None,
    date_order: str | None = None,
    encoding: str | None = None,
    language: str = "en",
    timezone: str = "UTC",
    patterns: Iterable[Folder] = (),
    exclude: Iterable[str] = (),
    steps: Mapping[str, Iterable[Step]] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    dry_run: bool = False,
    on_event: Callable[[ReplayEvent], object] | None = None,
    on_progress: OnProgress | None = None,
) -> ReplaySummary:
    """Builds from transcripts the memory that live use would have built. Running it again changes nothing.

    `sources` are files, folders, archives or "-". `user_id` is for the messages that name no user. A line or file that
    cannot be read is listed in the summary's `problems`, and the rest goes on. `on_progress(stage, done, total)` counts
    bytes while the stage is "reading", then messages while it is "writing".
    """
    from ..transcripts.records import ReadOptions

    texts = {"user_id": user_id, "speaker": speaker, "encoding": encoding, "scheduler": scheduler}
    if wrong := [name for name, value in texts.items() if not isinstance(value, str | None)]:
        raise InputError(f"{wrong[0]} must be a string")
    patterns = list(patterns) if isinstance(patterns, Iterator) else patterns
    options = build_options(language, patterns, exclude, steps)
    reading = ReadOptions(format, speaker, date_order, find_zone(timezone), encoding)
    job = Job(
        store=_reachable(store),
        language=language,
        timezone=timezone,
        patterns=read_folders(patterns or ()),
        exclude=options.exclude,
        steps=options.steps,
        dry_run=dry_run,
    )
    report = Report(on_event)
    _run(_paths(sources), reading, user_id, _workers(job, jobs, scheduler), report, on_progress or (lambda *_: None))
    return report.summary()


def _run(
    paths: list[Folder],
    reading: ReadOptions,
    user_id: str | None,
    workers: AbstractContextManager[Workers],
    report: Report,
    on_progress: OnProgress,
) -> None:
    from ..transcripts.reading import read_turns
    from ..transcripts.sources import total_bytes
    from .keeping import keep_part, parts
    from .sifting import chunks, sift
    from .spill import open_spill

    size, read, written = total_bytes(paths), 0, 0

    def advance(count: int) -> None:
        nonlocal read
        read += count
        on_progress("reading", read, size)

    turns = read_turns(paths, reading, progress=advance)
    with workers as run, open_spill() as spill:
        for sifted, tally in run(sift, chunks(turns, user_id, report)):
            spill.add(sifted)
            report.add(tally)
        on_progress("writing", 0, spill.count)
        for count, tally in run(keep_part, parts(spill.histories())):
            report.add(tally)
            written += count
            on_progress("writing", written, spill.count)


def _paths(sources: Folder | Iterable[Folder]) -> list[Folder]:
    paths = list(sources) if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]
    if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
        raise InputError("sources must be a path or a list of paths")
    return paths


def _reachable(store: Folder) -> str:
    """The store as a worker in another directory can find it. A bad one must show before hours of reading."""
    with closing(open_store(store)) as opened:
        opened.exists(None, QUESTION)
    place = os.fspath(store)
    return place if "://" in place else os.path.abspath(os.path.expanduser(place))


def _workers(job: Job, jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    from .workers import processes, this_process

    if type(jobs) is not int or jobs < 1:
        raise InputError(f"jobs must be a whole number, 1 or more, not {jobs!r}")
    if scheduler is None:
        return this_process(job) if jobs == 1 else processes(job, min(jobs, 2 * (os.cpu_count() or 1)))
    if jobs > 1:
        raise InputError("give jobs or a scheduler, not both: on Dask, the cluster's size sets the number of workers")
    from .cluster import cluster

    return cluster(job, scheduler)
