"""Scores noteret on labelled corpora."""

from .results import Evaluation
from .runner import evaluate

__all__ = ["Evaluation", "evaluate"]
