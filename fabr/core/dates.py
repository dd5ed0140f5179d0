"""Due dates as people type them. A date is a day on the person's calendar, and never passes through UTC."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from fabr.core.errors import FabrError

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_DAYS_AHEAD = {"today": 0, "tomorrow": 1}
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*$")
_DECORATION = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=sep)t\b")
_FORMS = ("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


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
        raise ValueError(f"`{text}` could be {' or '.join(map(str, sorted(readings)))}")
    if not readings:
        raise ValueError(f"`{text}` is not a date")
    return readings.pop()


def read_day(text: str, today: date) -> date:
    """Also reads `tomorrow` or `10 Jan`. A file cannot hold those, because their meaning changes with the day."""
    words = " ".join(text.lower().split())
    if words in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[words])
    if found := re.fullmatch(r"in (\d{1,4}|an?) (day|week)s?", words):
        count = int(found[1]) if found[1].isdigit() else 1
        return today + (timedelta(weeks=count) if found[2] == "week" else timedelta(days=count))
    first, _, rest = words.rpartition(" ")
    if first in ("", "on", "this", "next") and (weekday := weekday_of(rest)) is not None:
        coming = today + timedelta((weekday - today.weekday()) % 7)
        if first == "next" and coming == today:
            return coming + timedelta(7)
        if (first == "next" and weekday > today.weekday()) or (first != "this" and coming == today):
            raise ValueError(f"`{text}` could be {coming} or {coming + timedelta(7)}")
        return coming
    if len(re.findall(r"\d+", words)) == 1 and re.search("[a-z]{3}", words):
        for year in range(today.year, today.year + 9):
            with suppress(ValueError):
                if (day := read_date(f"{words} {year}")) >= today:
                    return day
    return read_date(text)


def checked_due(day: date) -> date:
    """A browser's date field takes a typed `27` for the year 27."""
    if day.year < 1900:
        raise FabrError(f"{day} is in the year {day.year}", "Give all four digits of the year.")
    return day


def weekday_of(word: str) -> int | None:
    """Monday is 0."""
    stem = word.removesuffix("s")
    return next((number for number, name in enumerate(WEEKDAYS) if len(stem) > 2 and name.startswith(stem)), None)


def describe_due(due: date, today: date) -> str:
    days = (due - today).days
    if days < 0:
        return f"overdue since {due}"
    return {0: "due today", 1: "due tomorrow"}.get(days, f"due {due}")
