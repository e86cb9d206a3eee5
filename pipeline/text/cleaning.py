"""Makes any string safe to match, store and print."""

import re
import unicodedata

BLANK = "█"
"""Stands in for each character of a secret."""

_ODD_BUT_PRINTABLE = re.compile(r"[’‘´]|   ")
_REPLACEMENTS = (
    (re.compile(r"\r\n?|[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]"), "\n"),
    (re.compile(r"\x1b\[[0-?]{0,40}[@-~]"), ""),
    (re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"), ""),
    # A joiner belongs in an emoji sequence; beside a letter or digit it only hides the word.
    (re.compile(r"(?<=\w)\u200d+|\u200d(?=\w)"), ""),
    (re.compile(r"[\ud800-\udfff\ufffe\uffff]"), "\ufffd"),
    (re.compile(r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"), " "),
    (re.compile(r"[’‘´]"), "'"),
    # Long runs of white space mean nothing more than short ones, and make regexes backtrack.
    (re.compile(r"\s{3,}"), lambda run: "\n" * min(run[0].count("\n"), 2) or "  "),
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_FULL_WIDTH_FOUND = re.compile(r"[\uff01-\uff5e]")
_NOT_WORD = re.compile(r"[\W_]+")
_FOLDED_ASCII = bytes(ord(c.lower() if c.isascii() and c.isalnum() else " ") for c in map(chr, range(256)))


def clean(text: str) -> str:
    """The text composed, without control and invisible characters, and with plain spaces and line ends."""
    if text.isascii() and text.isprintable() and "   " not in text:
        return text.strip()
    if not text.isprintable() or _ODD_BUT_PRINTABLE.search(text):
        for pattern, replacement in _REPLACEMENTS:
            text = pattern.sub(replacement, text)
    if _FULL_WIDTH_FOUND.search(text):
        text = text.translate(_FULL_WIDTH)
    return unicodedata.normalize("NFC", text).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """Lower case, with each run of anything but letters and digits as one space."""
    return _NOT_WORD.sub(" ", text.lower())


def words_of(text: str) -> list[str]:
    """The runs of letters and digits, in lower case. Every message comes this way, hence the quick path."""
    if text.isascii():
        return text.encode().translate(_FOLDED_ASCII).decode().split()
    return _NOT_WORD.sub(" ", text.lower()).split()
