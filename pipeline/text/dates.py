"""Works out the day that a date expression names, relative to the message's time."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal

from ..model import Value

DATE_PARTS = ("days", "weeks", "months", "years", "weekday", "day", "month", "absolute")

Parts = Mapping[str, Value]


def resolve_date(expressions: Iterable[Parts], now: datetime, language: str) -> date | None:
    """The day of the first expression that names a real one. Each is given as some of DATE_PARTS."""
    for parts in expressions:
        try:
            if "absolute" in parts:
                found = _absolute(str(parts["absolute"]), now, language)
            else:
                found = _relative({name: int(Decimal(str(value))) for name, value in parts.items()}, now.date())
        except (ValueError, ArithmeticError):
            continue
        if found and found.year < date.max.year:
            return found
    return None


def _absolute(words: str, now: datetime, language: str) -> date | None:
    """A date with a month, such as "3 March". dateparser invents dates in running text, so it gets only this."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", words):
        return date.fromisoformat(words)
    import dateparser

    midnight = datetime(now.year, now.month, now.day) - timedelta(seconds=1)
    parsed = dateparser.parse(
        words,
        languages=[language],
        settings={"RELATIVE_BASE": midnight, "PREFER_DATES_FROM": "future", "PREFER_DAY_OF_MONTH": "first"},
    )
    return parsed.date() if parsed else None


def _relative(parts: Mapping[str, int], today: date) -> date:
    """What dateparser lacks. Weeks start on Monday, weekday 1; with no offset, the next such day is meant."""
    months = 12 * parts.get("years", 0) + parts.get("months", 0)
    day = _months_on(today, months) + timedelta(days=parts.get("days", 0), weeks=parts.get("weeks", 0))
    if "weekday" in parts:
        ahead = parts["weekday"] - day.isoweekday()
        return day + timedelta(days=ahead if "weeks" in parts else (ahead - 1) % 7 + 1)
    if "month" in parts:
        day = date(day.year, parts["month"], parts.get("day", 1))
        return day if day >= today or "years" in parts else _months_on(day, 12)
    if "day" in parts:
        passed = "months" not in parts and parts["day"] < today.day
        return _months_on(day, passed, parts["day"])
    return day


def _months_on(start: date, months: int, day: int | None = None) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(day or start.day, monthrange(year, month + 1)[1]))
