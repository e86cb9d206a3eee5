"""Tells whoever imports an adapter without its library how to get it."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import missing_extra


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise missing_extra(extra) from error
