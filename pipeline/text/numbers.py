"""Reads numbers and money as people type them. The words come from a language's YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

Number = int | Decimal

_DIGITS = r"\d{1,3}(?: \d{3}(?!\d))+(?:[.,]\d{1,2}(?!\d))?|\d{1,20}(?:[.,']\d{1,6}){0,6}(?!\d)"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}")


def tidy(number: Decimal) -> Number:
    """An int when the number is whole, else a Decimal without trailing zeros."""
    return int(number) if number == number.to_integral_value() else number.normalize()


def read_digits(digits: str, decimal_mark: str = "") -> Decimal | None:
    """Digits with any mix of separators. Three digits after a lone one make it a grouping, unless it is the mark."""
    marks = [character for character in digits if not character.isdecimal()]
    if len(set(marks)) <= 1 and _GROUPED.fullmatch(digits) and marks != [decimal_mark]:
        whole, fraction = digits, ""
    elif marks:
        whole, mark, fraction = digits.rpartition(marks[-1])
        if mark not in ".," or mark in whole or not (whole.isdecimal() or _GROUPED.fullmatch(whole)):
            return None
    else:
        whole, fraction = digits, ""
    return Decimal(f"{re.sub(r'[^0-9]', '', whole) or int(whole)}.{fraction or 0}")


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + ("|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)") + ")"


@dataclass
class NumberGrammar:
    decimal_mark: str = "."
    words: dict[str, Decimal] = field(default_factory=dict)
    scales: dict[str, Decimal] = field(default_factory=dict)
    joiners: list[str] = field(default_factory=list)
    articles: list[str] = field(default_factory=list)
    """Words for one that can only start a number: not the "a" of "five thousand a month"."""
    implied: dict[Decimal, Decimal] = field(default_factory=dict)
    """After this scale, a small remainder is counted in that one."""
    currencies: dict[str, str] = field(default_factory=dict)
    """Form to ISO code. An empty code marks money that names no currency."""
    spaced: bool = True

    @cached_property
    def number_source(self) -> str:
        scale, joiner = _any_of(self.scales), _any_of(self.joiners)
        word = _any_of(self.first_words)
        # "Thousand and two" is rarely one number.
        large = _any_of(name for name, size in self.scales.items() if size >= 1000)
        article = _any_of(self.articles)
        half = _any_of(name.split()[-1] for name, value in self.words.items() if 0 < value < 1)
        in_words = rf"{word}(?:[ -]?(?:(?<!{large} ?){joiner} ?)?(?!{article} (?!{half})){word}){{0,11}}"
        if self.spaced:
            in_words += r"(?!\w)"
            in_digits = rf"(?:{_DIGITS})(?: ?{scale}(?: {large})?(?:(?![^\W\d])|(?={_any_of(self.currencies)})))?"
        else:
            in_digits = rf"(?:{_DIGITS})(?: ?{scale}(?: ?(?:{_DIGITS})? ?{scale}){{0,7}}(?: ?(?:{_DIGITS}))?)?"
        return rf"(?:(?<!\d[.,]?){in_digits}|{in_words})"

    @cached_property
    def money_source(self) -> str:
        currency = _any_of(self.currencies)
        prefix = _any_of(form for form, code in self.currencies.items() if code and len(form) <= 4)
        return rf"(?:(?:{prefix}\.? ?(?=\d))?{self.number_source}(?:(?:\.? ?|\.(?=-)){currency}){{0,2}})"

    @cached_property
    def first_words(self) -> list[str]:
        """What can start a number in words. A short scale such as k stands only after digits."""
        return [*self.words, *(name for name in self.scales if not name.isascii() or len(name) > 2)]

    @cached_property
    def _token(self) -> re.Pattern[str]:
        known = [*self.words, *self.scales, *self.joiners, *self.currencies]
        return re.compile(rf"({_DIGITS})|({_any_of(known)})|([^\W_])")

    def read(self, text: str) -> tuple[Number, str | None] | None:
        """The number in the text and the currency it names, or None if it is not one well-formed number."""
        tokens = self._token.findall(text.lower())
        if any(stray for _, _, stray in tokens):
            return None
        codes = [self.currencies[word] for _, word, _ in tokens if self.currencies.get(word)]
        scaled = any(word in self.scales for _, word, _ in tokens)
        parts: list[Decimal] = []
        joined = counted = False
        for digits, word, _ in tokens:
            if word in self.scales:
                if not _scale_up(parts, self.scales[word], counted):
                    return None
            elif digits or word in self.words:
                value = read_digits(digits, self.decimal_mark if scaled else "") if digits else self.words[word]
                if value is None or (parts and not _may_follow(parts[-1], value, joined)):
                    return None
                parts.append(value)
            joined, counted = word in self.joiners, bool(digits)
        return (tidy(_total(parts, self.implied)), codes[-1] if codes else None) if parts else None


def _scale_up(parts: list[Decimal], scale: Decimal, after_digits: bool) -> bool:
    smaller = [parts.pop()] if after_digits else []
    while parts and parts[-1] < scale:
        smaller.append(parts.pop())
    parts.append((sum(smaller, Decimal(0)) if smaller else 1) * scale)
    return parts[-1] < 10**18


def _may_follow(before: Decimal, value: Decimal, joined: bool) -> bool:
    """Whether two values make one number: twenty five, five-and-twenty, one and a half, but not two three."""
    if value < 1 or (joined and before < 10 and value % 10 == 0):
        return True
    return value < before and before % 10 ** len(str(int(value))) == 0


def _total(parts: list[Decimal], implied: Mapping[Decimal, Decimal]) -> Decimal:
    rest = sum(parts[1:], Decimal(0))
    for scale, unit in implied.items():
        if parts[0] >= scale and rest < unit:
            return parts[0] + rest * unit
    return parts[0] + rest
