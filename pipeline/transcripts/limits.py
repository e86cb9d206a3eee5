"""The sizes at which input is refused. docs/transcript-formats.md lists them."""

MAX_RECORD_CHARS = 32_000_000
MAX_JSON_DEPTH = 100
MAX_EXPANSION = 200
EXPANSION_FREE_BYTES = 32_000_000
MAX_OPEN_CONVERSATIONS = 50_000
MAX_PARTICIPANTS = 10_000

TOO_LONG = f"the record is longer than the limit of {MAX_RECORD_CHARS:,} characters"
TOO_DEEP = f"the JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels"
TOO_DENSE = f"the archive unpacks to more than the limit of {MAX_EXPANSION} times its size; if you trust it, unpack it"


def expands_too_much(packed: int, unpacked: int) -> bool:
    return unpacked > max(EXPANSION_FREE_BYTES, packed * MAX_EXPANSION)
