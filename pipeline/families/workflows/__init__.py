"""Documents for complex or repeated tasks."""

from .assessing import assess
from .family import Workflows
from .scoring import Assessment

__all__ = ["Assessment", "Workflows", "assess"]
