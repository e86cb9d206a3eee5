"""Keeps the prefilters' indexes of the bundled patterns between processes, where and when Python keeps bytecode."""

from __future__ import annotations

import hashlib
import marshal
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import TypeVar, cast

_Index = TypeVar("_Index")
_MODULES = sorted(path for folder in ("matching", "text") for path in Path(__file__).parents[1].glob(f"{folder}/*.py"))
_CODE = hashlib.blake2b(b"\0".join(map(Path.read_bytes, _MODULES))).digest()
"""Taken at import, since an upgrade may replace the files under a running process."""


class IndexCache:
    """An index is used only if the YAML and the code that made it are the same, byte for byte."""

    def __init__(self, language: str, sources: Iterable[bytes]) -> None:
        self._language = language
        self._key = hashlib.blake2b(b"\0".join([*sources, _CODE])).digest()

    def get(self, name: str, work_out: Callable[[], _Index]) -> _Index:
        path = Path(cache_from_source(__file__)).with_suffix(f".{self._language}-{name}")
        with suppress(OSError):
            seal, _, data = path.read_bytes().partition(b"\n")
            if seal == self._seal(data):
                return cast(_Index, marshal.loads(data))
        index = work_out()
        if not sys.dont_write_bytecode:
            data, unfinished = marshal.dumps(index), path.with_name(f"{path.name}.{os.getpid()}")  # type: ignore[arg-type]
            with suppress(OSError):
                unfinished.write_bytes(self._seal(data) + b"\n" + data)
                unfinished.replace(path)
        return index

    def _seal(self, data: bytes) -> bytes:
        return hashlib.blake2b(data, key=self._key).hexdigest().encode()
