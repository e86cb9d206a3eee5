"""noteret and its peers behind one call, each with a store on disk and none with a model or the network."""

import json
import logging
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

from noteret import Interceptor

Send = Callable[[str, str], bool]
"""Takes a message and a user id, and tells whether a memory was saved."""

QUIET_USER = "quiet"
"""Starts the ids that send nothing to save. For any other user, the stand-in for mem0's model extracts a memory."""

_DIMENSIONS = 384


def open_contenders(folder: Path, stack: ExitStack) -> dict[str, Send]:
    with suppress(ImportError):
        import pysqlite3

        sys.modules["sqlite3"] = pysqlite3  # Memvara needs a newer SQLite than some systems have.
    return {"noteret": _noteret(folder, stack), "Memvara": _memvara(folder, stack), "mem0": _mem0(folder, stack)}


def _noteret(folder: Path, stack: ExitStack) -> Send:
    memory = stack.enter_context(Interceptor(folder / "noteret"))
    memory.warm_up()
    return lambda text, user: bool(memory.process(text, user_id=user).saved)


def _memvara(folder: Path, stack: ExitStack) -> Send:
    from memvara import HashingEmbedder, Memvara, NullLLM

    memory = Memvara(str(folder / "memvara.db"), llm=NullLLM(), embedder=HashingEmbedder())
    stack.callback(memory.close)
    return lambda text, user: bool(memory.add(text, user=user).added)


class _InstantModel:
    """Stands in for mem0's language model and embedder, so that only mem0's own work is timed."""

    def __init__(self) -> None:
        self.extracts: list[str] = []

    def generate_response(self, **_: object) -> str:
        return json.dumps({"memory": [{"text": text} for text in self.extracts]})

    def embed(self, text: str, *_: object) -> list[float]:
        vector = [0.0] * _DIMENSIONS
        vector[zlib.crc32(text.encode()) % _DIMENSIONS] = 1.0
        return vector

    def embed_batch(self, texts: list[str], *_: object) -> list[list[float]]:
        return [self.embed(text) for text in texts]


def _mem0(folder: Path, stack: ExitStack) -> Send:
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder / "mem0"))
    logging.getLogger("mem0").setLevel(logging.ERROR)
    from mem0 import Memory

    # mem0 would download a spaCy model; it carries on without one.
    stack.enter_context(patch("mem0.utils.spacy_models._ensure_model_available", side_effect=RuntimeError("offline")))
    stack.enter_context(patch.dict(sys.modules, fastembed=None))
    model = _InstantModel()
    vectors = {"path": str(folder / "mem0" / "vectors"), "embedding_model_dims": _DIMENSIONS, "on_disk": True}
    with (
        patch("mem0.utils.factory.LlmFactory.create", return_value=model),
        patch("mem0.utils.factory.EmbedderFactory.create", return_value=model),
    ):
        memory = Memory.from_config({"vector_store": {"provider": "qdrant", "config": vectors}})
    stack.callback(memory.vector_store.client.close)

    def send(text: str, user: str) -> bool:
        model.extracts = [] if user.startswith(QUIET_USER) else [text]
        return bool(memory.add(text, user_id=user)["results"])

    return send
