"""Logging through structlog, silent unless the host has configured structlog or the `logging` module."""

from __future__ import annotations

import logging
import os
import sys

_STANDARD = logging.getLogger("noteret")


def logs_text() -> bool:
    """Whether slot values may be logged."""
    return os.environ.get("NOTERET_LOG_TEXT") == "1"


def log(level: int, event: str, **fields: object) -> None:
    configured = "structlog" in sys.modules and sys.modules["structlog"].is_configured()
    if not configured and not (_STANDARD.isEnabledFor(level) and _STANDARD.hasHandlers()):
        return
    import structlog

    if configured:
        structlog.get_logger("noteret").log(level, event, **fields)
    else:
        renderer = structlog.processors.KeyValueRenderer(key_order=["event"])
        structlog.wrap_logger(_STANDARD, processors=[renderer]).log(level, event, **fields)
