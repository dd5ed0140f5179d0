"""Due dates as people type them. A date is a day on the person's calendar, and never passes through UTC."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from fabr.core.errors import FabrError

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_LEAD = re.compile(r"^(?:due )?(?:on |by |at )?(?:the )?")
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*$")
_DECORATION = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=sep)t\b")
_FORMS = ("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


class TwoDays(ValueError):
    def __init__(self, text: str, days: Iterable[date]) -> None:
        self.days = sorted(days)
        super().__init__(f"`{text}` could be {' or '.join(map(str, self.days))}")


def read_date(text: str) -> date:
    """Raises ValueError with the cause if the text is no date, or could be two."""
    with suppress(ValueError):
        return date.fromisoformat(text)
    words = re.findall(r"[^\W_]+", _DECORATION.sub("", _TIME_OF_DAY.sub("", text).lower()))
    readings = set()
    for form in _FORMS:
        with suppress(ValueError):
            readings.add(datetime.strptime(" ".join(words), form).date())
    if len(readings) > 1:
        raise TwoDays(text, readings)
    if not readings:
        raise ValueError(f"`{text}` is not a date")
    return readings.pop()


def read_day(text: str, today: date) -> date:
    """Also reads `tomorrow` or `10 Jan`. A file cannot hold those, because their meaning changes with the day."""
    words = _LEAD.sub("", in_digits(text.lower()))
    if words in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[words])
    if found := re.fullmatch(r"in (\d{1,4}|an?) (day|week|month|year)s?", words):
        return _later(today, int(found[1]) if found[1].isdigit() else 1, found[2])
    if words == "next week":
        return today + timedelta(7 - today.weekday())
    if words == "next month":
        return _later(today.replace(day=1), 1, "month")
    if words in ("end of the month", "end of month"):
        return today.replace(day=monthrange(today.year, today.month)[1])
    if words == "this weekend":
        return today + timedelta(max(5 - today.weekday(), 0))
    first, _, rest = words.rpartition(" ")
    if first in ("", "this", "next") and (weekday := weekday_of(rest)) is not None:
        coming = today + timedelta((weekday - today.weekday()) % 7)
        if first == "next" and coming == today:
            return coming + timedelta(7)
        if (first == "next" and weekday > today.weekday()) or (first != "this" and coming == today):
            raise TwoDays(text, (coming, coming + timedelta(7)))
        return coming
    if found := re.fullmatch(r"([1-9]|[12]\d|3[01])(?:st|nd|rd|th)", words):
        return next(day for ahead in range(62) if (day := today + timedelta(ahead)).day == int(found[1]))
    words = words.replace(" of ", " ")
    if len(re.findall(r"\d+", words)) == 1 and re.search("[a-z]{3}", words):
        for year in range(today.year, today.year + 9):
            with suppress(ValueError):
                if (day := read_date(f"{words} {year}")) >= today:
                    return day
    with suppress(ValueError):
        return read_date(words)
    return read_date(text.strip())


def _later(day: date, count: int, unit: str) -> date:
    if unit in ("day", "week"):
        return day + timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def checked_due(day: date) -> date:
    """A browser's date field takes a typed `27` for the year 27."""
    if day.year < 1900:
        raise FabrError(f"{day} is in the year {day.year}", "Give all four digits of the year.")
    return day


def weekday_of(word: str) -> int | None:
    """Monday is 0."""
    stem = word.removesuffix("s")
    return next((number for number, name in enumerate(WEEKDAYS) if len(stem) > 2 and name.startswith(stem)), None)


def month_of(word: str) -> int | None:
    """January is 1."""
    return next((number for number, name in enumerate(MONTHS, 1) if len(word) > 2 and name.startswith(word)), None)


def in_digits(words: str) -> str:
    return " ".join(str(_NUMBERS.index(word) + 1) if word in _NUMBERS else word for word in words.split())


def describe_due(due: date, today: date) -> str:
    days = (due - today).days
    if days < 0:
        return f"overdue since {due}"
    return {0: "due today", 1: "due tomorrow"}.get(days, f"due {due}")
