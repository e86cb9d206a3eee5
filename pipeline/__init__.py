"""Memory for chatbots without a language model, in English, Danish and Korean."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError, NoteretError, PatternError, StoreError
from .families.workflows import Assessment
from .interceptor import Interceptor
from .model import Candidate, Decision, Memory, Question, Refusal, Result, Trace
from .retrieval.merchants import Merchant

if TYPE_CHECKING:
    from .evaluation import Evaluation, evaluate
    from .replaying import ReplayEvent, ReplaySummary, replay
    from .tools import Tools

__all__ = [
    "Assessment",
    "Candidate",
    "Decision",
    "Evaluation",
    "InputError",
    "Interceptor",
    "Memory",
    "Merchant",
    "NoteretError",
    "PatternError",
    "Question",
    "Refusal",
    "ReplayEvent",
    "ReplaySummary",
    "Result",
    "StoreError",
    "Tools",
    "Trace",
    "evaluate",
    "replay",
]

# Imported at first use, to keep `import noteret` quick.
_LAZY = {
    "Evaluation": "evaluation",
    "ReplayEvent": "replaying",
    "ReplaySummary": "replaying",
    "Tools": "tools",
    "evaluate": "evaluation",
    "replay": "replaying",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_LAZY[name]}", __name__), name)
