"""Looks into a store, and edits it as a person would, whichever kind it is."""

from contextlib import closing
from pathlib import Path

from noteret.stores import open_store
from noteret.stores.copying import documents


def files_of(store, user=None):
    if "://" not in str(store) and user is None:  # Straight from the disk, so that leftovers show too.
        found = [path for path in sorted(Path(store).rglob("*")) if path.is_file()]
        return {path.relative_to(store).as_posix(): path.read_bytes().decode(errors="replace") for path in found}
    with closing(open_store(store)) as opened, opened.files(user) as files:
        return {path: data.decode() for path, data in documents(files).items()}


def put(store, path, content):
    data = content.encode() if isinstance(content, str) else content
    if "://" not in str(store):
        Path(store, path).parent.mkdir(parents=True, exist_ok=True)
        Path(store, path).write_bytes(data)
        return
    with closing(open_store(store)) as opened, opened.transaction(None) as files:
        files.commit({path: data})


def slots_of(memory, **options):
    return [dict(found.slots) for found in memory.recall(**options)]
