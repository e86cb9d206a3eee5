"""All the YAML: the bundled files, then a user's folders. Each language is built at first need."""

from __future__ import annotations

import gc
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from os import PathLike
from pathlib import Path

from ..errors import InputError, PatternError
from ..model import Candidate, Memory, Trace
from .index_cache import IndexCache
from .kinds import Kind, read_kind
from .language import LANGUAGE_KEYS, Language
from .profile import PROFILE_KEYS, Profile, Recogniser
from .schema import Fields, Node, suggestion

FORMAT = 1
_FILE_KEYS = ("format", "language", "profile", "kinds", "settings", "locale", "messages", *LANGUAGE_KEYS)
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}")

Source = tuple[str, bytes]
"""A YAML file's name and content."""


def _bundled(package: str) -> Path:
    return Path(next(iter(import_module(f"{__name__.partition('.')[0]}.{package}").__path__)))


def _sources(folder: Path, pattern: str = "**/*.y*ml") -> Iterator[Source]:
    for path in sorted(folder.glob(pattern)):
        try:
            yield str(path), path.read_bytes()
        except OSError as error:
            raise PatternError(f"{path}: {error.strerror}") from None


def _read(sources: Iterable[Source]) -> list[Fields]:
    files = [Node.parse(data, name).mapping(_FILE_KEYS) for name, data in sources]
    for file in files:
        if file.integer("format", FORMAT) > FORMAT:
            file["format"].fail(f"this noteret reads pattern format {FORMAT}; upgrade it to use this file")
        for key in ("language", "locale"):
            if key in file and not _LANGUAGE_CODE.fullmatch(file.text(key)):
                file[key].fail(f"{key} must be an ISO 639 code such as en")
        for key, needed in (("profile", "language"), ("messages", "locale")):
            if key in file and needed not in file:
                file[key].fail(f"a file with `{key}` must say which `{needed}` it is for")
    return files


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Building a language makes many objects and no garbage, and looking for some takes a fifth of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Library:
    def __init__(self, custom: Sequence[Source] = ()) -> None:
        self._root = _bundled("patterns")
        self._custom, self._custom_files = _read(custom), {name for name, _ in custom}
        self.custom_locales = {file.text("locale") for file in self._custom if "locale" in file}
        self._shared_sources = [*_sources(self._root, "*.yaml"), *_sources(self._root / "shared")]
        self._shared = _read(self._shared_sources)
        self._languages: dict[str, Language] = {}
        self._lock = threading.Lock()
        declared: dict[str, list[Node]] = {}
        for file in (*self._shared, *self._custom):
            for name, node in file.mapping("kinds").items():
                declared.setdefault(name, []).append(node)
        self.kinds: dict[str, Kind] = {
            name: read_kind(name, nodes, bundled=nodes[0].file not in self._custom_files)
            for name, nodes in declared.items()
        }
        profiles: dict[str, Fields] = {}
        for file in (*_read(_sources(self._root, "*/profile.yaml")), *self._custom):
            if "language" in file:
                profiles.setdefault(file.text("language"), Fields()).update(file.mapping("profile", PROFILE_KEYS))
        self.profiles = {code: Profile.read(fields) for code, fields in profiles.items()}
        self.recogniser = Recogniser(self.profiles)
        if self._custom:
            self._check_custom()

    def language(self, code: str) -> Language:
        if code not in self._languages:
            with self._lock, _without_collecting():
                if code not in self._languages:
                    self._languages[code] = self._build(code)
        return self._languages[code]

    def _build(self, code: str) -> Language:
        bundled = list(_sources(self._root / code))
        custom = [file for file in self._custom if file.text("language", code) == code]
        cache = None if self._custom else IndexCache(code, (data for _, data in (*self._shared_sources, *bundled)))
        files = [*self._shared, *_read(bundled), *custom]
        return Language(code, self.profiles[code], files, self.kinds, self._custom_files, cache)

    def languages(self) -> list[Language]:
        return [self.language(code) for code in self.profiles]

    def respell(self, text: str) -> str:
        """Lower-case text with the stand-ins of every language."""
        for profile in self.profiles.values():
            text = profile.spelling.respell(text)
        return text

    def kind(self, name: str) -> Kind:
        """A kind that can be stored. Raises InputError for any other name."""
        known = [kind.name for kind in self.kinds.values() if kind.family != "forgetting"]
        if name not in known:
            raise InputError(f"unknown kind {name!r}{suggestion(str(name), known)}")
        return self.kinds[name]

    def kind_of(self, thing: Candidate | Memory | Trace) -> Kind:
        """Its kind, or the variant of it that its slots name."""
        return self.kinds[thing.kind].variant_for(thing.slots)

    def settings(self, name: str) -> Fields:
        """One group under `settings:`, with a user's values in place of the bundled ones."""
        groups = [file.mapping("settings").mapping(name) for file in (*self._shared, *self._custom)]
        return Fields({key: node for group in groups for key, node in group.items()})

    def messages(self, code: str) -> dict[str, Node]:
        """A locale's sentences by name. Empty if there is no such locale."""
        bundled = _read(_sources(_bundled("locales") / code)) if _LANGUAGE_CODE.fullmatch(code) else []
        files = [file for file in (*bundled, *self._custom) if file.text("locale") == code]
        return {name: node for file in files for name, node in file.mapping("messages").items()}

    def _check_custom(self) -> None:
        """A fault in a user's file must show when it is loaded, not in the middle of a chat."""
        touched = [file for file in self._custom if not set(LANGUAGE_KEYS).isdisjoint(file)]
        for code in self.profiles:
            if any(file.text("language", code) == code for file in touched):
                self.language(code).compile(self._custom_files)
        known = {name: set(node.mapping()) for file in self._shared for name, node in file.mapping("settings").items()}
        for file in self._custom:
            for name, node in file.mapping("settings", known).items():
                node.mapping(known[name])


def read_folders(folders: Iterable[str | PathLike[str]]) -> tuple[Source, ...]:
    sources: list[Source] = []
    for folder in map(Path, folders):
        found = list(_sources(folder.parent, folder.name) if folder.is_file() else _sources(folder))
        if not found:
            raise PatternError(f"{folder}: {'holds no .yaml file' if folder.exists() else 'no such folder'}")
        sources += found
    return tuple(sources)


@lru_cache(maxsize=8)
def load_library(custom: tuple[Source, ...] = ()) -> Library:
    """Built once a process for each content of the user's files."""
    return Library(custom)
