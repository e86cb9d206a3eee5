"""One file's timestamps as instants."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cached_property

from .records import UnreadableError
from .stamps import DAY, MONTH, YEAR, Stamp, parse_stamp
from .words import words

DATE_ORDERS = (DAY, MONTH, YEAR)

_YEARS = range(1980, 2100)
_NUMBER = re.compile(r"\d{5,19}(?:[.,]\d+)?")
_BASIC_ISO = re.compile(r"^(\d{4})(\d\d)(\d\d)[T _-](\d\d)(\d\d)(\d\d)")
_COMPACT_LENGTHS = (8, 12, 14)
_EXCEL_DAY_ZERO = datetime(1899, 12, 30)
_EXCEL_DAYS = 100_000
_EPOCH_SECONDS = 1e10


class BadStampError(ValueError):
    """A value is no date and time."""


class Clock:
    """Reads timestamps. The first one that could be day or month first makes it look through `all_stamps`."""

    def __init__(
        self, zone: tzinfo, given: str | None, all_stamps: Callable[[], Iterable[object]], orders: Iterable[str]
    ) -> None:
        self._zone, self._given, self._all_stamps = zone, given, all_stamps
        self._orders = {*orders, given}

    def read(self, value: object) -> datetime | None:
        """The aware time, or None if the value is empty."""
        if value is None:
            return None
        if isinstance(value, str):
            try:
                # Python also takes bare digits for a date, and "10.05" for a fraction of ten o'clock.
                at = datetime.fromisoformat(value) if value[4:5] == "-" and value[13:14] != "." else self._text(value)
            except ValueError:
                at = self._text(value)
            if at is None:
                return None
        else:
            at = _number(value)
        if at.year not in _YEARS:
            raise BadStampError
        return at if at.tzinfo else at.replace(tzinfo=self._zone)

    def read_or_none(self, value: object) -> datetime | None:
        try:
            return self.read(value)
        except BadStampError:
            return None

    def _text(self, text: str) -> datetime | None:
        text = text.strip()
        if _NUMBER.fullmatch(text):
            return _number(int(text) if text.isdigit() else float(text.replace(",", ".")))
        if _BASIC_ISO.match(text):
            text = _BASIC_ISO.sub(r"\1-\2-\3 \4:\5:\6", text)
        if is_missing(text):
            return None
        stamp = parse_stamp(text)
        if stamp is None or not _readings(stamp):
            raise BadStampError
        day = _date(stamp, self._order if len(stamp.orders) > 1 else stamp.orders[0])
        if day is None:
            raise BadStampError
        try:
            return datetime(day.year, day.month, day.day, *(stamp.time or (0, 0, 0, 0)), tzinfo=stamp.zone)
        except ValueError:
            raise BadStampError from None

    @cached_property
    def _order(self) -> str:
        stamps = (parse_stamp(value.strip()) for value in self._all_stamps() if isinstance(value, str))
        unsettled = {stamp._replace(time=None, zone=None) for stamp in stamps if stamp and len(stamp.orders) > 1}
        dates = {stamp: readings for stamp in unsettled if (readings := _readings(stamp))}
        spans = {
            order: _span([readings[order] for readings in dates.values()])
            for order in DATE_ORDERS
            if all(order in readings for readings in dates.values())
        }
        # An order that the format seldom uses is in the running only if it brings the dates closer together.
        usual = min((span for order, span in spans.items() if order in self._orders), default=timedelta())
        possible = {order for order, span in spans.items() if order in self._orders or span < usual}
        matters = any(len({readings[order] for order in possible}) > 1 for readings in dates.values())
        if len(possible) == 1 or (possible and not matters):
            return min(possible)
        if self._given:
            return self._given
        if DAY in possible and all(stamp.dotted for stamp in dates):
            return DAY
        flags = " or ".join(f"--date-order {order}" for order in sorted(possible or (DAY, MONTH)))
        if possible:
            raise UnreadableError(f"the dates do not show if {' or '.join(sorted(possible))} comes first; pass {flags}")
        raise UnreadableError(f"some dates have the day first and some the month; pass {flags}")


def is_missing(value: object) -> bool:
    if isinstance(value, str):
        return not value[:1].isdigit() and value.strip().lower() in ("", *words("dates")["missing"])
    return value is None


def _readings(stamp: Stamp) -> dict[str, date]:
    return {order: day for order in stamp.orders if (day := _date(stamp, order))}


def _span(days: list[date]) -> timedelta:
    return max(days) - min(days) if days else timedelta()


def _date(stamp: Stamp, order: str) -> date | None:
    first, second, third = stamp.numbers
    year, month, day = {DAY: (third, second, first), MONTH: (third, first, second), YEAR: stamp.numbers}[order]
    try:
        return date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        return None


def _number(value: object) -> datetime:
    """An Excel day number, yyyymmdd[hhmm[ss]], or seconds, milliseconds or finer since 1970: their ranges differ."""
    if not isinstance(value, int | float) or not 0 < value < 1e19:
        raise BadStampError
    if value < _EXCEL_DAYS:
        return _EXCEL_DAY_ZERO + timedelta(seconds=round(value * 86_400))
    if isinstance(value, int) and len(digits := str(value)) in _COMPACT_LENGTHS and digits.startswith("20"):
        try:
            return datetime.strptime(digits.ljust(14, "0"), "%Y%m%d%H%M%S")
        except ValueError:
            raise BadStampError from None
    while value >= _EPOCH_SECONDS:
        value /= 1000
    return datetime.fromtimestamp(value, UTC)
