"""The tables of categorization.md, subscriptions.md and merchants.md."""

from __future__ import annotations

from types import MappingProxyType
from typing import Any

from ..matching.lexicon import read_entries
from ..model import Memory
from .page import Entry, Page
from .syntax import read_note
from .tables import Row, Tables

_CONFIRMED, _DENIED = "Confirmed Subscriptions", "Not Subscriptions"


def _filled(cell: str, text: str) -> str:
    """Other tools put a dash in an empty cell."""
    return "" if cell in ("-", "–", "—") and not read_note(text) else cell


def _merchant(row: Row, text: str) -> str:
    return _filled(row["merchant"], text) or row["pattern"].strip("*`")


def _merchant_cells(memory: Memory) -> Row:
    return {"pattern": memory.slots["merchant"].upper(), "merchant": memory.slots["merchant"]}


class Categorization(Tables):
    title = "Categorization"
    sections = MappingProxyType({"Learnings": ("Date", "Pattern", "Merchant", "Category", "Subcategory", "Context")})

    def read_row(self, page: Page, text: str, section: str, row: Row) -> Entry:
        slots = {
            "merchant": _merchant(row, text),
            "category": row["category"],
            "subcategory": _filled(row["subcategory"], text),
        }
        slots["wrong_category"] = read_note(text).get("wrong_category", "")
        entry = self.read_entry(page, text, row["date"], "category_correction", slots, trigger=row["context"])
        entry.pattern = row["pattern"]
        return entry

    def write_row(self, memory: Memory) -> tuple[str, Row]:
        return "Learnings", {**memory.slots, **_merchant_cells(memory), "context": memory.trigger}

    def noted(self, memory: Memory) -> dict[str, Any]:
        return {"source": memory.source, "wrong_category": memory.slots.get("wrong_category")}


class Subscriptions(Tables):
    title = "Subscriptions"
    sections = MappingProxyType(
        {
            _CONFIRMED: ("Date", "Pattern", "Merchant", "Frequency", "Note"),
            _DENIED: ("Date", "Pattern", "Merchant", "Reason"),
        }
    )

    def read_row(self, page: Page, text: str, section: str, row: Row) -> Entry:
        frequency = self._frequency(row["frequency"]) if section == _CONFIRMED else read_note(text).get("frequency", "")
        slots = {"merchant": _merchant(row, text), "is_subscription": section == _CONFIRMED, "frequency": frequency}
        reason = row.get("reason", "")
        trigger = reason.removeprefix('User: "').removesuffix('"') if reason.startswith('User: "') else reason
        entry = self.read_entry(page, text, row["date"], "subscription", slots, trigger=trigger)
        entry.pattern = row["pattern"]
        return entry

    def _frequency(self, cell: str) -> str:
        periods = self.meaning.library.settings("frequencies")
        return next((period for period, words in periods.items() if cell.lower() in read_entries(words)), "")

    def write_row(self, memory: Memory) -> tuple[str, Row]:
        if memory.slots["is_subscription"]:
            frequency = memory.slots.get("frequency", "")
            return _CONFIRMED, {**_merchant_cells(memory), "frequency": frequency, "note": "User confirmed"}
        return _DENIED, {**_merchant_cells(memory), "reason": f'User: "{memory.trigger}"'}

    def noted(self, memory: Memory) -> dict[str, Any]:
        if memory.slots["is_subscription"]:
            return {"source": memory.source, "trigger": memory.trigger}
        return {"source": memory.source, "frequency": memory.slots.get("frequency")}


class Merchants(Tables):
    title = "Merchants"
    sections = MappingProxyType({"Aliases": ("Date", "Raw Pattern", "Normalized Name", "Note")})

    def read_row(self, page: Page, text: str, section: str, row: Row) -> Entry:
        slots = {"raw": row["raw pattern"], "name": row["normalized name"]}
        return self.read_entry(page, text, row["date"], "merchant_alias", slots)

    def write_row(self, memory: Memory) -> tuple[str, Row]:
        cells = {"raw pattern": memory.slots["raw"], "normalized name": memory.slots["name"]}
        return "Aliases", {**cells, "note": "User alias"}

    def noted(self, memory: Memory) -> dict[str, Any]:
        return {"source": memory.source, "trigger": memory.trigger}
