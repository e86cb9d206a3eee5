"""A locale's sentences, with numbers, money, dates and plurals formatted by Babel."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING

from ..matching.library import Library
from ..matching.schema import Node
from ..model import Value
from ..text.numbers import Number

if TYPE_CHECKING:
    import babel

FALLBACK = "en"
GAP = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_PLURALS = ("zero", "one", "two", "few", "many", "other")


class Locale:
    """A sentence is a text, a list of which the first whose gaps can all be filled is used, or plural forms."""

    def __init__(self, library: Library, code: str) -> None:
        import babel

        self.library, self.code = library, code
        self.own = library.messages(code)
        self._messages = library.messages(FALLBACK) | self.own
        self._babel: babel.Locale = babel.Locale(code if babel.localedata.exists(code) else FALLBACK)

    def has(self, name: str) -> bool:
        return name in self._messages

    def has_gap(self, name: str, gap: str) -> bool:
        return any(f"{{{gap}" in text for text in self.wordings(self._messages[name]))

    def wordings(self, node: Node, count: Number | None = None) -> Iterator[str]:
        for item in node.items():
            if not item.is_mapping:
                yield item.text()
                continue
            forms = item.mapping(_PLURALS, required=["other"])
            yield forms.get("other" if count is None else self._babel.plural_form(count), forms["other"]).text()

    def say(self, name: str, values: Mapping[str, Value] | None = None, count: Number | None = None) -> str:
        """Empty if there is no such sentence, or no wording whose gaps can be filled."""
        given = values or {}

        def filled(gap: re.Match[str]) -> str:
            text = self.value(given[gap[1]])
            return text + self._agreeing(text, gap[2].split("/")) if gap[2] else text

        numbers = (value for value in given.values() if isinstance(value, int | Decimal))
        count = next(numbers, None) if count is None else count
        for text in self.wordings(self._messages[name], count) if name in self._messages else ():
            if all(gap in given for gap, _ in GAP.findall(text)):
                return re.sub(r"(?<!\.)\.\.$", ".", GAP.sub(filled, text))
        return ""

    def value(self, value: Value) -> str:
        from babel.dates import format_date
        from babel.lists import format_list

        if isinstance(value, tuple):
            return format_list(value, "or", locale=self._babel)
        if isinstance(value, date):
            return format_date(value, "long", locale=self._babel)
        if isinstance(value, bool):  # To Python it is a number, but not to Babel.
            return str(value).lower()
        return self.number(value) if isinstance(value, int | Decimal) else value

    def number(self, number: Number) -> str:
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self._babel, decimal_quantization=False)

    def money(self, amount: Number, currency: str | None) -> str:
        from babel.numbers import format_currency, format_decimal

        pattern = "#,##0" if amount == int(amount) else "#,##0.00"
        number = self._in_units(amount) or format_decimal(amount, pattern, locale=self._babel)
        if currency is None:
            return number
        if f"money.{currency}" in self.own:
            return self.say(f"money.{currency}", {"number": number, "space": "" if number[-1].isdigit() else " "})
        standard = re.sub(r"#,##0(?:\.0+)?", pattern, self._babel.currency_formats["standard"].pattern)
        text = format_currency(amount, currency, standard, locale=self._babel, currency_digits=False)
        return re.sub(r"(?<=[A-Za-z])(?=\d)|\s", " ", text)

    def language_name(self, code: str) -> str:
        return str(self._babel.languages.get(code, code))

    def _in_units(self, amount: Number) -> str:
        """For a locale that counts in units of its own, such as ten thousands."""
        parts = []
        for unit in self.own["money.units"].texts() if "money.units" in self.own else ():
            size, _, word = unit.partition(" ")
            whole, amount = divmod(amount, int(size))
            parts += [f"{self.number(whole)}{word}"] if whole else []
        return " ".join([*parts, self.number(amount)] if parts and amount else parts)

    def _agreeing(self, word: str, forms: list[str]) -> str:
        """Of the forms after a gap, the one whose `agree.<position>` regex matches the word; else the second."""
        sounds = unicodedata.normalize("NFD", word.rstrip("\"')]”.!"))
        for position in (3, 1):
            test = self.own.get(f"agree.{position}")
            if test and position <= len(forms) and re.search(test.text(), sounds, re.IGNORECASE):
                return forms[position - 1]
        return forms[min(1, len(forms) - 1)]


@lru_cache(maxsize=64)
def find_locale(library: Library, wanted: tuple[str, ...]) -> Locale:
    """The first of the wanted languages that has sentences."""
    if len(wanted) == 1 and (wanted[0] == FALLBACK or library.messages(wanted[0])):
        return Locale(library, wanted[0])
    return find_locale(library, (next((code for code in wanted if library.messages(code)), FALLBACK),))
