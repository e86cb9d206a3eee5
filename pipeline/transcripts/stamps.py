"""The spellings of a date and time. Which number is the day is left to `clock`."""

from __future__ import annotations

import re
from datetime import timedelta, timezone
from functools import cache, lru_cache
from typing import NamedTuple
from unicodedata import normalize

from .words import any_of, words

DAY, MONTH, YEAR = "day", "month", "year"

_MAX_CHARS = 80
_TIME_AMONG_WORDS = re.compile(r"\D{0,20}\d\d?(?:[:.]\d\d){1,2}\D{0,20}")


class Stamp(NamedTuple):
    """A date's three numbers as written, the `orders` that its spelling allows, and the time of day."""

    numbers: tuple[int, int, int]
    orders: tuple[str, ...]
    dotted: bool
    time: tuple[int, int, int, int] | None
    zone: timezone | None


class _Grammar:
    def __init__(self) -> None:
        names = words("dates")
        unit = {name: any_of(spellings) for name, spellings in names["units"].items()}
        self.months = {name: number for number, month in enumerate(names["months"], 1) for name in month}
        self.zones, self.pm, self.night = names["zones"], names["pm"], names["night"]
        self.weekday = re.compile(rf"\b{any_of(names['weekdays'])}\b")
        self.noise = re.compile(
            rf"\([^()]*\)|\b{any_of(names['weekdays'] + names['fillers'])}\b\.?|(?<=\d){any_of(names['ordinals'])}\b"
            r"|,(?!\d{3,}(?:$|[z+]))|[\u200e\u200f]"
        )
        month = rf"(?P<month>{any_of(self.months)})\.?"
        self.year_last = re.compile(r"^(\D+ \d\d?) (\d\d?:\d\d.*) (\d{4})$")
        self.numeric = re.compile(r"(\d{1,4})([./-])( ?)(\d\d?)\2 ?(\d{4}|\d\d?)(?!\d)(\.?)")
        self.worded = [
            re.compile(
                rf"(?P<year>\d{{4}}|\d\d) ?{unit[YEAR]} ?(?P<month>\d\d?) ?{unit[MONTH]} ?(?P<day>\d\d?) ?{unit[DAY]}"
            ),
            re.compile(rf"(?P<day>\d\d?)[./ -]*{month}[/ -]*(?P<year>\d{{4}}|\d\d)(?![\d:])"),
            re.compile(rf"{month}[/ -]*(?P<day>\d\d?)[./ -]+(?P<year>\d{{4}}|\d\d)(?![\d:])"),
            re.compile(rf"(?P<year>\d{{4}})[./ -]*{month}[/ -]*(?P<day>\d\d?)(?![\d:])"),
        ]
        half = any_of(names["am"] + self.pm + self.night)
        self.time = re.compile(
            rf"(?P<before>{half})? ?(?P<hour>\d\d?)(?=[:.]\d| ?{half}|{unit['hour']}){unit['hour']}?"
            rf"(?:[:. ]?(?P<minute>\d\d?){unit['minute']}?"
            rf"(?:[:. ](?P<second>\d\d?){unit['second']}?(?:[.,](?P<fraction>\d+))?)?)? ?(?P<after>{half})?"
            rf" ?(?P<zone>{any_of(self.zones)})? ?(?:(?P<sign>[+-])(?P<hours>[01]?\d):?(?P<minutes>[0-5]\d)?)?"
        )


_grammar = cache(_Grammar)


def parse_stamp(text: str) -> Stamp | None:
    """The parts of a text that is a date, with or without a time, and nothing else."""
    return _parse(text) if len(text) <= _MAX_CHARS else None


def has_time(text: str) -> bool:
    """Whether the text is a date with a time of day."""
    stamp = parse_stamp(text)
    return stamp is not None and stamp.time is not None


def resembles_time(text: str) -> bool:
    """Whether the text is a date and a time of day, even if a word beside the time is unknown."""
    split = _split(text) if len(text) <= _MAX_CHARS else None
    return split is not None and (has_time(text) or _TIME_AMONG_WORDS.fullmatch(split[1]) is not None)


def is_time_of_day(text: str) -> bool:
    return _grammar().time.fullmatch(_tidy(text)) is not None


def names_weekday(text: str) -> bool:
    return _grammar().weekday.search(normalize("NFKC", text).casefold()) is not None


def _tidy(text: str) -> str:
    return " ".join(_grammar().noise.sub(" ", normalize("NFKC", text).casefold()).split())


@lru_cache(maxsize=1024)
def _parse(text: str) -> Stamp | None:
    if (split := _split(text)) is None:
        return None
    date, rest = split
    if not rest:
        return date
    time = _grammar().time.fullmatch(rest)
    return time and date._replace(time=_time_of_day(time), zone=_zone(time))


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[Stamp, str] | None:
    """The date in the text, and the rest of it."""
    grammar = _grammar()
    text = grammar.year_last.sub(r"\1 \3 \2", _tidy(text))
    dotted = False
    orders: tuple[str, ...] = (YEAR,)
    if date := next(filter(None, (pattern.search(text) for pattern in grammar.worded)), None):
        numbers = int(date["year"]), grammar.months.get(date["month"]) or int(date["month"]), int(date["day"])
    elif date := grammar.numeric.match(text) or _after_time(text):
        first, separator, space, second, third, full_stop = date.groups()
        numbers = int(first), int(second), int(third)
        # "26. 9. 3." is the Korean way to write a short year first.
        if len(first) <= 2 and not (space and full_stop and len(third) <= 2):
            dotted = separator == "."
            orders = (DAY, MONTH, YEAR) if len(first) == 2 and len(third) <= 2 else (DAY, MONTH)
    else:
        return None
    rest = (text[: date.start()] + text[date.end() :]).strip(" -_").removeprefix("t")
    return Stamp(numbers, orders, dotted, None, None), rest


def _after_time(text: str) -> re.Match[str] | None:
    return _grammar().numeric.match(text, text.rfind(" ") + 1)


def _time_of_day(time: re.Match[str]) -> tuple[int, int, int, int]:
    hour = int(time["hour"])
    if (half := time["before"] or time["after"]) and hour <= 12:
        hour %= 12
        if half in _grammar().pm or (half in _grammar().night and hour >= 6):
            hour += 12
    return hour, int(time["minute"] or 0), int(time["second"] or 0), int((time["fraction"] or "").ljust(6, "0")[:6])


def _zone(time: re.Match[str]) -> timezone | None:
    if time["sign"]:
        offset = timedelta(hours=int(time["hours"]), minutes=int(time["minutes"] or 0))
        return timezone(-offset if time["sign"] == "-" else offset)
    return timezone(timedelta(hours=int(_grammar().zones[time["zone"]]))) if time["zone"] else None
