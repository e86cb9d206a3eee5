"""Memory for chatbots without a language model, in English, Danish and Korean."""

from .errors import InputError, NoteretError, PatternError, StoreError
from .interceptor import Interceptor
from .model import Candidate, Decision, Memory, Question, Refusal, Result, Trace
from .retrieval.merchants import Merchant

__all__ = [
    "Candidate",
    "Decision",
    "InputError",
    "Interceptor",
    "Memory",
    "Merchant",
    "NoteretError",
    "PatternError",
    "Question",
    "Refusal",
    "Result",
    "StoreError",
    "Trace",
]
