"""The errors that noteret raises on purpose."""


class NoteretError(Exception):
    """The base of every error that noteret raises."""


class InputError(NoteretError, ValueError):
    """An argument or an input file cannot be used as given."""


class PatternError(NoteretError):
    """A pattern or locale file is wrong. The message names the file, the line and the cause."""


class StoreError(NoteretError):
    """The store cannot be read or written, so nothing was confirmed."""


class MissingExtra(NoteretError, ImportError):
    """An optional integration is not installed."""


def missing_extra(extra: str) -> MissingExtra:
    return MissingExtra(f"this needs the {extra} extra: run `pip install '.[{extra}]'` in noteret's source folder")
