"""When something repeats: five fields as in crontab, or a few words."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fabr.core.dates import WEEKDAYS, weekday_of

LEAST_GAP_MINUTES = 5

_LONGEST_CYCLE_DAYS = 366 * 29  # The calendar repeats within it.
_RANGES = (range(60), range(24), range(1, 32), range(1, 13), range(7))
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMES = {name[:3]: number % 7 for number, name in enumerate(WEEKDAYS, 1)}
_NAMES |= {name: number for number, name in enumerate(_MONTHS, 1)}
_MACROS = {
    "hourly": "0 * * * *",
    "daily": "0 0 * * *",
    "midnight": "0 0 * * *",
    "weekly": "0 0 * * 0",
    "monthly": "0 0 1 * *",
}
_MACROS |= dict.fromkeys(("yearly", "annually"), "0 0 1 1 *")
_ITEM = re.compile(r"(?:\*|(\w+)(?:-(\w+))?)(/\d+)?")
_AT = re.compile(r"(?:^| )(?:at |(?=\d+(?:[:.]\d| ?[ap]m)))(\d{1,2})(?:[:.](\d\d))? ?([ap]m)?$")
_DAY_RANGE = re.compile(r"(\w+)(?: ?[-\u2013\u2014] ?| (?:to|through|thru|until) )(\w+)")
_INTERVAL = re.compile(r"every (\d{1,3} )?(minute|min|hour)s?")


class Cron(NamedTuple):
    text: str
    minutes: tuple[int, ...]
    hours: tuple[int, ...]
    months: tuple[int, ...]
    days: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]  # Days of the month with weekdays. Any pair may match.

    def after(self, moment: datetime) -> Iterator[datetime]:
        """In the moment's time zone. A time that the clocks skip comes just after; one that they repeat comes once."""
        last = moment.timestamp()
        for day in self._days_from(moment.date(), _LONGEST_CYCLE_DAYS):
            for wanted in self._times_on(day, moment.tzinfo):
                if (real := _on_the_clock(wanted)).timestamp() > last:
                    last = real.timestamp()
                    yield real

    def why_not_at(self, due: datetime, last_slot: str, last_started_at: float) -> str | None:
        """Why a firing does not count. A Schedule can fire several times after a sleep, or when the clocks go back."""
        if slot_of(due) == last_slot or (due.fold and slot_of(due) < last_slot):
            return "it has run for that time on the clock."
        if self.is_spurious(due):
            return "it is not one of its times."
        return "a later run has caught up for it." if due.timestamp() < int(last_started_at) else None

    def is_spurious(self, moment: datetime) -> bool:
        """On a day when the clocks change, Temporal can fire at a time that the cron does not name."""
        day, one_day = moment.replace(hour=0, minute=0, second=0, fold=0), timedelta(1)
        if day.utcoffset() == (day + one_day).utcoffset() or moment.second:
            return False
        return moment.time() not in {_on_the_clock(at).time() for at in self._times_on(day, moment.tzinfo)}

    def made_up_for(self, moment: datetime, days: int) -> list[datetime]:
        """The times in these days at which it fires only because the clocks skipped its own."""
        found = set()
        for day in self._days_from(moment.date(), days):
            first, last = (datetime.combine(day + timedelta(shift), time(12), moment.tzinfo) for shift in (-1, 1))
            if first.utcoffset() != last.utcoffset():
                wanted = list(self._times_on(day, moment.tzinfo))
                found |= set(map(_on_the_clock, wanted)) - set(wanted)
        return sorted(found)

    def _days_from(self, first: date, count: int) -> Iterator[date]:
        for day in (first + timedelta(shift) for shift in range(count)):
            weekday = day.isoweekday() % 7
            if day.month in self.months and any(day.day in days and weekday in week for days, week in self.days):
                yield day

    def _times_on(self, day: date, zone: tzinfo | None) -> Iterator[datetime]:
        return (datetime.combine(day, time(hour, minute), zone) for hour in self.hours for minute in self.minutes)


def slot_of(due: datetime) -> str:
    return f"{due:%Y-%m-%dT%H:%M:%S}"


@lru_cache(maxsize=256)
def read_repeat(text: str, due: date | None = None) -> Cron:
    """Raises ValueError with the cause. `weekly`, `monthly` and `yearly` fall on the `due` day, if there is one."""
    words = " ".join(text.lower().split())
    if len(words) > 200:
        raise ValueError("it is over 200 characters")
    if words.startswith("@") and words[1:] in _MACROS:
        return _read_cron(_MACROS[words[1:]])
    return _read_cron(words if re.match(r"[\d*@]|cron_tz", words) else _from_words(words, due))


def _read_cron(text: str) -> Cron:
    from croniter import CroniterError, croniter  # It is slow to import, and most todos do not repeat.

    fields = text.split()
    if len(fields) != len(_RANGES):
        raise ValueError("crontab has five fields: minute, hour, day, month and weekday")
    plain = [
        ",".join(_plain(item, position == 4) for item in field.split(",")) for position, field in enumerate(fields)
    ]
    try:
        expanded = croniter.expand(" ".join(plain))[0]
    except CroniterError:
        raise ValueError("a field is out of its range") from None
    minutes, hours, days, months, weekdays = (
        tuple(whole) if "*" in values else tuple(sorted(map(int, values)))
        for values, whole in zip(expanded, _RANGES, strict=True)
    )
    either = not fields[2].startswith("*") and not fields[4].startswith("*")
    pairs = ((days, tuple(_RANGES[4])), (tuple(_RANGES[2]), weekdays)) if either else ((days, weekdays),)
    return _checked(Cron(text, minutes, hours, months, pairs))


def _plain(item: str, is_weekday: bool) -> str:
    """Refuses what crontab lacks, and what other schedulers would take in ways of their own."""
    found = _ITEM.fullmatch(item)
    ends = [end for end in found.groups()[:2] if end] if found else []
    if not found or not all((end.isascii() and end.isdecimal()) or end in _NAMES for end in ends):
        raise ValueError(f"`{item}` is not crontab's; it has only numbers, three-letter names, `*`, `-`, `,` and `/`")
    numbers = [_NAMES[end] if end in _NAMES else int(end) for end in ends]
    if numbers != sorted(numbers):
        raise ValueError(f"`{item}` runs backwards; write it as two ranges")
    if is_weekday and len(ends) == 1 and found[3]:
        raise ValueError(f"`{item}` may or may not include Sunday; list the days")
    return ends[0] if len(ends) == 2 and numbers[0] == numbers[1] else item


def _checked(cron: Cron) -> Cron:
    days = list(cron._days_from(date(2000, 1, 1), _LONGEST_CYCLE_DAYS))
    if not days:
        raise ValueError("it never fires")
    times = [hour * 60 + minute for hour in cron.hours for minute in cron.minutes]
    if any((later - day).days == 1 for day, later in pairwise(days)):
        times.append(times[0] + 24 * 60)  # The first time on the next day.
    for earlier, later in pairwise(times):
        if later - earlier < LEAST_GAP_MINUTES:
            gap = f"under {LEAST_GAP_MINUTES} minutes later"
            raise ValueError(f"it fires at :{earlier % 60:02} and again at :{later % 60:02}, {gap}")
    return cron


def _from_words(words: str, due: date | None) -> str:
    if words == "hourly":
        return _MACROS[words]
    if found := _INTERVAL.fullmatch(words):
        count, in_hours = int(found[1] or 1), found[2] == "hour"
        if not count or (24 if in_hours else 60) % count:
            raise ValueError(f"{'a day' if in_hours else 'an hour'} does not divide evenly by {count}")
        return f"0 */{count} * * *" if in_hours else f"*/{count} * * * *"
    at = _AT.search(words)
    hour, minute = (int(at[1]), int(at[2] or 0)) if at else (9, 0)
    if at and at[3]:
        if hour > 12:
            raise ValueError("a field is out of its range")
        hour = hour % 12 + (12 if at[3] == "pm" else 0)
    days = _DAY_RANGE.sub(_each_day, words[: at.start()] if at else words)
    named = [word for word in re.split(r"[ ,&]+", days) if word not in ("", "every", "each", "on", "the", "and")]
    return f"{minute} {hour} {_days_in(named, due)}"


def _each_day(span: re.Match[str]) -> str:
    first, last = weekday_of(span[1]), weekday_of(span[2])
    if first is None or last is None:
        return span[0]
    return " ".join(WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1))


def _days_in(named: list[str], due: date | None) -> str:
    weekdays = [weekday_of(word) for word in named if word not in ("week", "weekly")]
    if weekdays and None not in weekdays:
        return "* * " + ",".join(str((weekday + 1) % 7) for weekday in weekdays if weekday is not None)
    anchor = due or date(2001, 1, 1)  # A Monday.
    match named:
        case ["daily" | "day"]:
            return "* * *"
        case ["weekday" | "weekdays"]:
            return "* * 1-5"
        case ["weekly" | "week"]:
            return f"* * {anchor.isoweekday() % 7}"
        case ["monthly" | "month", day] if found := re.fullmatch(r"([1-9]|1\d|2[0-8])(?:st|nd|rd|th)?", day):
            return f"{found[1]} * *"
        case ["monthly" | "month", day] if found := re.fullmatch(r"(29|3[01])(?:st|th)?", day):
            raise ValueError(f"not every month has a day {found[1]}")
        case ["monthly" | "month"] if anchor.day > 28:
            raise ValueError(f"not every month has a day {anchor.day}, on which it is due")
        case ["monthly" | "month"]:
            return f"{anchor.day} * *"
        case ["yearly" | "annually" | "year"]:
            return f"{anchor.day} {anchor.month} *"
    raise ValueError(
        "Fabr knows hourly, daily, weekdays, weekly, monthly, yearly, and days such as `every Friday at 17:00`"
    )


def _on_the_clock(moment: datetime) -> datetime:
    while moment.astimezone(UTC).astimezone(moment.tzinfo).replace(tzinfo=None) != moment.replace(tzinfo=None):
        moment += timedelta(minutes=1)
    return moment
