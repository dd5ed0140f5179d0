"""Due dates as people type them. A date is a day on the person's calendar, and never passes through UTC."""

import re
from contextlib import suppress
from datetime import date, datetime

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


def describe_due(due: date, today: date) -> str:
    days = (due - today).days
    if days < 0:
        return f"overdue since {due}"
    return {0: "due today", 1: "due tomorrow"}.get(days, f"due {due}")
