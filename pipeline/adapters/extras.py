"""Tells whoever imports an adapter without its library how to get it."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import NoteretError


class MissingExtraError(NoteretError, ImportError):
    """An optional library is absent or too old."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(f'{error}. Install the extra with: pip install "noteret[{extra}]"') from error
