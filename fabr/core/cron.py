"""When something repeats: five fields as in crontab, or a few words."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fabr.core.dates import MONTHS, WEEKDAYS
from fabr.core.repeats import LAST, LONGEST_CYCLE_DAYS, Rule, read_rule

LEAST_GAP_MINUTES = 5

_NO_DUE_DAY = date(2001, 1, 1)  # A Monday.
_RANGES = (range(60), range(24), range(1, 32), range(1, 13), range(7))
_NAMES = {name[:3]: number % 7 for number, name in enumerate(WEEKDAYS, 1)}
_NAMES |= {name[:3]: number for number, name in enumerate(MONTHS, 1)}
_MACROS = {
    "hourly": "0 * * * *",
    "daily": "0 0 * * *",
    "midnight": "0 0 * * *",
    "weekly": "0 0 * * 0",
    "monthly": "0 0 1 * *",
}
_MACROS |= dict.fromkeys(("yearly", "annually"), "0 0 1 1 *")
_ITEM = re.compile(r"(?:\*|(\w+)(?:-(\w+))?)(/\d+)?")
_CRONTAB = re.compile(r"[*@]|\d+(?:$|[ ,/-][\d*])|cron_tz")
_INTERVAL = re.compile(r"hourly|every (\d{1,3} )?(minute|min|hour)s?")


class Cron(NamedTuple):
    text: str
    minutes: tuple[int, ...]
    hours: tuple[int, ...]
    months: tuple[int, ...]
    days: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]  # Days of the month with weekdays. Any pair may match.
    rule: Rule | None = None  # It picks the days, if crontab cannot name them.

    def after(self, moment: datetime) -> Iterator[datetime]:
        """In the moment's time zone. A time that the clocks skip comes just after; one that they repeat comes once."""
        last = moment.timestamp()
        for day in self.days_from(moment.date()):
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
        for day in self.days_from(moment.date(), days):
            first, last = (datetime.combine(day + timedelta(shift), time(12), moment.tzinfo) for shift in (-1, 1))
            if first.utcoffset() != last.utcoffset():
                wanted = list(self._times_on(day, moment.tzinfo))
                found |= set(map(_on_the_clock, wanted)) - set(wanted)
        return sorted(found)

    def days_from(self, first: date, count: int = LONGEST_CYCLE_DAYS) -> Iterator[date]:
        for day in (first + timedelta(shift) for shift in range(count)):
            weekday = day.isoweekday() % 7
            is_named = day.month in self.months and any(day.day in days and weekday in week for days, week in self.days)
            if is_named and (not self.rule or self.rule.falls_on(day)):
                yield day

    def _times_on(self, day: date, zone: tzinfo | None) -> Iterator[datetime]:
        return (datetime.combine(day, time(hour, minute), zone) for hour in self.hours for minute in self.minutes)


def slot_of(due: datetime) -> str:
    return f"{due:%Y-%m-%dT%H:%M:%S}"


@lru_cache(maxsize=256)
def read_repeat(text: str, due: date | None = None, begun: date | None = None) -> Cron:
    """Raises ValueError with the cause. `weekly`, `monthly` and `yearly` fall on the `due` day, if there is one.

    One that leaves out periods, as `every 2 weeks` does, starts on the `due` day, or else from the day it was `begun`.
    The result's `text` alone gives the same times again.
    """
    rule = _read(text)
    if isinstance(rule, Cron):
        return rule
    if rule.every > 1 and not rule.start:
        rule = rule._replace(start=due or rule.first_day(begun or _NO_DUE_DAY))
    rule = rule.filled_from(due or _NO_DUE_DAY)
    days = _as_crontab(rule)
    cron = _read_cron(f"{rule.at.minute} {rule.at.hour} {days or '* * *'}")
    return cron if days else cron._replace(text=rule.text, rule=rule)


def first_due(repeat: str, today: date) -> date:
    rule = _read(repeat)
    return next(rule.days_from(today)) if isinstance(rule, Cron) else rule.first_day(today)


def after_tick(repeat: str, due: date | None, today: date) -> tuple[str, date]:
    """A plain todo's next `repeat` and `due`. An early tick uses up the due day, and a late one skips those missed."""
    rule, after = _read(repeat), max(due or today, today)
    if isinstance(rule, Cron):
        return repeat, next(rule.days_from(date.fromordinal(after.toordinal() + 1)))
    if rule.when_done:
        return repeat, rule._replace(start=None).next_day(today, today)
    if not due and rule.first_day(today) > today:
        return repeat, rule.first_day(today)
    origin = due or today
    following = rule.next_day(origin, after)
    is_cut_short = rule.filled_from(following) != rule.filled_from(origin)  # The 31st must not stay the 28th.
    return f"{repeat} from {origin}" if is_cut_short else repeat, following


def after_move(repeat: str, due: date, moved_to: date) -> str:
    """A plain todo's `repeat`, once its date is moved. Putting off one of `every other Friday` leaves the others."""
    rule = _read(repeat)
    if isinstance(rule, Cron) or rule.every == 1 or rule.start or rule.when_done:
        return repeat
    return f"{repeat} from {due}" if rule.falls_on(due) and not rule.falls_on(moved_to) else repeat


def _read(text: str) -> Cron | Rule:
    words = " ".join(text.lower().split())
    if len(words) > 200:
        raise ValueError("it is over 200 characters")
    if words.startswith("@") and words[1:] in _MACROS:
        return _read_cron(_MACROS[words[1:]])
    if found := _INTERVAL.fullmatch(words):
        return _read_cron(_MACROS[words] if words == "hourly" else _even_steps(int(found[1] or 1), found[2] == "hour"))
    return _read_cron(words) if _CRONTAB.match(words) else read_rule(words)


@lru_cache(maxsize=256)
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
    days = list(cron.days_from(date(2000, 1, 1)))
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


def _even_steps(count: int, in_hours: bool) -> str:
    if not count or (24 if in_hours else 60) % count:
        raise ValueError(f"{'a day' if in_hours else 'an hour'} does not divide evenly by {count}")
    return f"0 */{count} * * *" if in_hours else f"*/{count} * * * *"


def _as_crontab(rule: Rule) -> str | None:
    """The three fields for days, if they can say it. A standing approval holds a digest of this text."""
    shortest_month = monthrange(2001, rule.month or 2)[1]
    if rule.start or (rule.days and (rule.weekdays or LAST in rule.days or max(rule.days) > shortest_month)):
        return None
    if rule.days:
        return f"{','.join(map(str, rule.days))} {rule.month or '*'} *"
    if rule.unit == "day":
        return "* * 1-5" if rule.weekdays else "* * *"
    return "* * " + ",".join(str((weekday + 1) % 7) for weekday in rule.weekdays)


def _on_the_clock(moment: datetime) -> datetime:
    while moment.astimezone(UTC).astimezone(moment.tzinfo).replace(tzinfo=None) != moment.replace(tzinfo=None):
        moment += timedelta(minutes=1)
    return moment
