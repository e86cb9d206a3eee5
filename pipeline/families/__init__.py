"""The families of memory, by the name that a kind gives as its `family`."""

from .base import Family
from .facts import Facts
from .forgetting import Forgetting
from .rules import Rules
from .workflows import Workflows

FAMILIES: dict[str, Family] = {
    "learnings": Family(),
    "rules": Rules(),
    "facts": Facts(),
    "workflows": Workflows(),
    "forgetting": Forgetting(),
}
