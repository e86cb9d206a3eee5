"""Paths to byte streams: files, folders, zip and gzip archives, and standard input."""

from __future__ import annotations

import gzip
import io
import os
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, TypeAlias, cast
from unicodedata import normalize

from ..errors import InputError
from .decoding import CHUNK
from .limits import TOO_DENSE, expands_too_much
from .records import UnreadableError
from .words import words

PathName: TypeAlias = str | os.PathLike[str]
Progress: TypeAlias = Callable[[int], object]

STANDARD_INPUT = "-"
READ_ERRORS = (OSError, EOFError, zlib.error, zipfile.BadZipFile, UnicodeError, NotImplementedError)

_ARCHIVE_SUFFIXES = (".gz", ".zip")
_RECORD_SUFFIXES = (".jsonl", ".ndjson", ".csv", ".tsv")
_SUFFIXES = (".json", *_RECORD_SUFFIXES, ".txt", ".log", *_ARCHIVE_SUFFIXES)
_ZIP_ENCRYPTED = 0x1


class Source(NamedTuple):
    """One file's bytes. Each `open` starts from the top, and tells its argument how many bytes on disk it passes."""

    name: str
    open: Callable[[Progress | None], IO[bytes]]
    maybe_other: bool = False
    """Whether it may well be no transcript, as an archive's notes and settings are."""


def list_files(paths: Iterable[PathName]) -> list[str]:
    """The files to read, each once, with a folder's in order of name."""
    found: dict[str, str] = {}
    for path in (os.fspath(path) for path in paths):
        if path == STANDARD_INPUT:
            found[path] = path
            continue
        if not os.path.exists(path):
            raise InputError(f"{path}: no such file or folder")
        for file in _folder_files(path) if os.path.isdir(path) else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def total_bytes(paths: Iterable[PathName]) -> int | None:
    """What the progress of reading adds up to, or None where a pipe hides it."""
    files = list_files(paths)
    if STANDARD_INPUT in files or not all(map(os.path.isfile, files)):
        return None
    return sum(map(os.path.getsize, files))


def display_name(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


def open_sources(file: str) -> Iterator[Source]:
    """The file itself or, told by its first bytes, what it packs. A source lasts until the next is asked for."""
    name = display_name(file)
    with _seekable(file) as disk:
        magic = disk.read(4)
        if magic in (b"PK\x03\x04", b"PK\x05\x06"):
            yield from _zip_members(name, disk)
        elif magic.startswith(b"\x1f\x8b"):
            yield Source(name, partial(_open_gzip, disk))
        else:
            yield Source(name, lambda progress: _Cursor(disk, progress).buffered())


def _folder_files(folder: str) -> list[str]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    names: list[str] = []
    for parent, children, files in os.walk(folder, onerror=refuse):
        children[:] = [child for child in children if not child.startswith(".")]
        paths = (Path(parent, file) for file in files)
        names += (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    chosen = _choose(names, folder)
    if not chosen:
        raise InputError(f"{folder}: the folder has no file that ends in {', '.join(_SUFFIXES)}")
    return [os.path.join(folder, name) for name in chosen]


def _choose(names: Iterable[str], container: str) -> list[str]:
    """The names in a folder or an archive that may be transcripts."""
    folders: dict[PurePosixPath, list[str]] = defaultdict(list)
    for name in names:
        path = PurePosixPath(name)
        if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts):
            folders[path.parent].append(name)
    exports = {folder: chats for folder, files in folders.items() if (chats := _chats_of_export(files, container))}
    chosen: list[str] = []
    for folder, files in folders.items():
        if folder in exports:
            chosen += exports[folder]
        elif exports.keys().isdisjoint(folder.parents):
            chosen += (file for file in files if file.lower().endswith(_SUFFIXES))
    return sorted(chosen)


def _chats_of_export(files: list[str], container: str) -> list[str]:
    def matches(name: str, globs: list[str]) -> bool:
        return any(fnmatchcase(normalize("NFC", name).lower(), glob) for glob in globs)

    names = {file: PurePosixPath(file).name for file in files}
    for export in words("exports")["exports"]:
        chats = [file for file, name in names.items() if matches(name, export["chats"])]
        if chats and any(matches(name, export["marks"]) for name in [f"{Path(container).name}/", *names.values()]):
            return chats
    return []


@contextmanager
def _seekable(file: str) -> Iterator[IO[bytes]]:
    """Settling an encoding, a date order or a speaker takes a look ahead, so a pipe goes to a temporary file."""
    if file != STANDARD_INPUT and os.path.isfile(file):
        with open(file, "rb") as disk:
            yield disk
        return
    with tempfile.TemporaryFile() as copy:
        if file == STANDARD_INPUT:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            with open(file, "rb") as pipe:
                shutil.copyfileobj(pipe, copy)
        copy.seek(0)
        yield copy


def _zip_members(name: str, disk: IO[bytes]) -> Iterator[Source]:
    size = disk.seek(0, os.SEEK_END)
    with zipfile.ZipFile(disk) as archive:
        members = {member.filename: member for member in archive.infolist() if not member.filename.endswith("/")}
        if "[Content_Types].xml" in members or "mimetype" in members:
            raise UnreadableError("this is an office document; save it as CSV or as plain text")
        chosen = [members[member] for member in _choose(members, name)]
        # zipfile never gives more than the size that a member declares.
        if expands_too_much(size, sum(member.file_size for member in chosen)):
            raise UnreadableError(TOO_DENSE)
        for member in chosen:
            maybe_other = not member.filename.lower().endswith(_RECORD_SUFFIXES)
            yield Source(f"{name}/{member.filename}", partial(_open_member, archive, member), maybe_other)


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, progress: Progress | None) -> IO[bytes]:
    if member.flag_bits & _ZIP_ENCRYPTED:
        raise UnreadableError("the archive needs a password; unpack it first")
    if member.filename.lower().endswith(_ARCHIVE_SUFFIXES):
        raise UnreadableError("an archive inside an archive is not opened; unpack the outer one first")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile unpacks the other methods with no bound on memory.
        raise UnreadableError("the archive uses another compression than deflate; unpack it first")

    def report(count: int) -> None:
        if progress and count:
            progress(count * member.compress_size // member.file_size)

    return _Cursor(archive.open(member), report, shared=False).buffered()


def _open_gzip(disk: IO[bytes], progress: Progress | None) -> IO[bytes]:
    packed = _Cursor(disk, progress)

    def check(_: int) -> None:
        if expands_too_much(packed.position, unpacked.position):
            raise UnreadableError(TOO_DENSE)

    unpacked = _Cursor(cast("IO[bytes]", gzip.GzipFile(fileobj=packed.buffered(), mode="rb")), check, shared=False)
    return unpacked.buffered()


class _Cursor(io.RawIOBase):
    """Reads a stream from its start and reports each count of bytes. Many cursors can read one `shared` stream."""

    def __init__(self, stream: IO[bytes], report: Progress | None, *, shared: bool = True) -> None:
        self.position = 0
        self._stream, self._report, self._shared = stream, report, shared

    def buffered(self) -> IO[bytes]:
        return io.BufferedReader(self, CHUNK)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._shared:
            self._stream.seek(self.position)
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self.position += len(data)
        if self._report:
            self._report(len(data))
        return len(data)

    def close(self) -> None:
        if not self._shared:
            self._stream.close()
        super().close()
