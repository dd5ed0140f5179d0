"""Saying a crontab line in the words that people type for it."""

from contextlib import suppress

from fabr.core.cron import Cron, read_repeat
from fabr.core.dates import WEEKDAYS
from fabr.core.text import ordinal

_MONDAY_TO_FRIDAY = (1, 2, 3, 4, 5)


def in_words(cron: Cron) -> str:
    """The words read as the very same times. Where Fabr has none that do, it is the cron's own text."""
    words = _likely_words(cron)
    with suppress(ValueError):
        if read_repeat(words)._replace(text=cron.text) == cron:
            return words
    return cron.text


def _likely_words(cron: Cron) -> str:
    if len(cron.minutes) > 1:
        return f"every {60 // len(cron.minutes)} minutes"
    if len(cron.hours) == 24:
        return "every hour"
    if len(cron.hours) > 1:
        return f"every {24 // len(cron.hours)} hours"
    return f"{_days_in_words(*cron.days[0])} at {cron.hours[0]:02}:{cron.minutes[0]:02}"


def _days_in_words(days: tuple[int, ...], weekdays: tuple[int, ...]) -> str:
    if len(days) < 31:
        return "monthly on the " + " and ".join(map(ordinal, days))
    if len(weekdays) == 7:
        return "every day"
    if weekdays == _MONDAY_TO_FRIDAY:
        return "weekdays"
    from_monday = sorted((weekday - 1) % 7 for weekday in weekdays)  # Crontab counts from Sunday.
    return "every " + " and ".join(WEEKDAYS[weekday].title() for weekday in from_monday)
