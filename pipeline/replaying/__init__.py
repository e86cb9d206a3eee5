"""Replays transcripts into a store: sift every message, sort what is left by user and time, then keep it."""

from .report import ReplayEvent, ReplaySummary
from .runner import replay

__all__ = ["ReplayEvent", "ReplaySummary", "replay"]
