"""A repeat as people write it, and the days on which it falls. Todos, routines and checkboxes all count by it."""

import re
from calendar import monthrange
from datetime import date, time, timedelta
from typing import NamedTuple

from fabr.core.dates import MONTHS, WEEKDAYS, in_digits, month_of, read_date, weekday_of
from fabr.core.text import ordinal

LAST = -1
LONGEST_CYCLE_DAYS = 366 * 29  # The calendar repeats within it.

_UNKNOWN = "Fabr knows such repeats as `daily`, `every 2 weeks`, `every other Friday` and `monthly on the 15th at 6pm`"
_FILLERS = {"", "every", "each", "on", "the", "and", "of", "once", "a", "per"}
_SYNONYMS = {
    r"daily|(?:every|each) morning": "every day",
    r"bi-?weekly|fortnight(?:ly)?": "every 2 weeks",
    r"weekly": "every week",
    r"quarter(?:ly)?": "every 3 months",
    r"monthly": "every month",
    r"yearly|annually": "every year",
    r"weekends?": "saturday sunday",
    r"(?:working |work ?|business |week )days?": "weekday",
    r"other|alternate": "2",
    r"first": "1st",
    r"second": "2nd",
    r"third": "3rd",
    r"fourth": "4th",
    r"fifth": "5th",
    r"last day|end(?= of)": "last",
    r"(?<=\d(?:st|nd|rd|th) )day(?= of)": "",
}
_WHEN_DONE = re.compile(r",? (?:when done|after (?:completion|done))\b")
_START = re.compile(r",? (?:from|starting(?: on| from)?) ((?:(?! at ).)*\d{4}(?:-\d\d-\d\d)?)(?= at |$)")
_AT = re.compile(r"(?:^| )(?:at |(?=\d+(?:[:.]\d| ?[ap]m)))(\d{1,2})(?:[:.](\d\d))? ?([ap]m)?$")
_DAY_RANGE = re.compile(r"(\w+)(?: ?[-\u2013\u2014] ?| (?:to|through|thru|until) )(\w+)")
_PERIOD = re.compile(r"\b(?:([1-9]\d{0,2})(?:st|nd|rd|th)? )?(day|week|month|year)s?\b")
_NUMBER = re.compile(r"([1-9]|[12]\d|3[01])(st|nd|rd|th)?")


class Rule(NamedTuple):
    unit: str  # day, week, month or year
    every: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0.
    days: tuple[int, ...] = ()  # Of the month. With `weekdays`, 2 is the month's second such weekday.
    month: int = 0
    at: time = time(9)
    start: date | None = None  # Its periods count from here, and it falls on no earlier day.
    when_done: bool = False  # It counts from the day of the tick.
    skips_short_months: bool = False  # Otherwise the 31st is a short month's last day.

    @property
    def text(self) -> str:
        """Words that read as the same days and time."""
        days = ["last" if day == LAST else ordinal(day) for day in self.days]
        named = [*days, *(WEEKDAYS[day] for day in self.weekdays), MONTHS[self.month - 1] if self.month else ""]
        period = "weekdays" if self.unit == "day" and self.weekdays else f"{self.every} {self.unit}s {' '.join(named)}"
        return f"every {period.strip()} at {self.at:%H:%M}" + (f" from {self.start}" if self.start else "")

    def filled_from(self, day: date) -> "Rule":
        """What it leaves open comes from that day, so that `weekly` falls on its weekday."""
        day = self.start or day
        if self.weekdays or self.days or self.unit == "day":
            return self
        if self.unit == "week":
            return self._replace(weekdays=(day.weekday(),))
        return self._replace(days=(day.day,), month=day.month if self.unit == "year" else 0)

    def first_day(self, today: date) -> date:
        """Where it begins if no day is given: `every other Friday` on the coming Friday."""
        rule = self if self.start else self._replace(every=1)
        return rule.next_day(today, today - timedelta(1))

    def next_day(self, origin: date, after: date) -> date:
        """Its periods count from `origin`, unless it has a start. Raises ValueError if there is no such day."""
        rule = self.filled_from(origin)._replace(start=self.start or origin)
        first = max(after.toordinal() + 1, (self.start or origin).toordinal())
        for number in range(first, first + LONGEST_CYCLE_DAYS + 366 * self.every):
            if rule.falls_on(day := date.fromordinal(number)):
                return day
        raise ValueError("it never fires")

    def falls_on(self, day: date) -> bool:
        if self.start and (day < self.start or (self._period(day) - self._period(self.start)) % self.every):
            return False
        if (self.weekdays and day.weekday() not in self.weekdays) or self.month not in (0, day.month):
            return False
        return not self.days or any(self._is_numbered(day, number) for number in self.days)

    def _is_numbered(self, day: date, number: int) -> bool:
        length, step = monthrange(day.year, day.month)[1], 7 if self.weekdays else 1
        if number == LAST or (number > length and not self.skips_short_months):
            return day.day + step > length
        return (day.day - 1) // step + 1 == number

    def _period(self, day: date) -> int:
        """Weeks start on Monday."""
        number = day.toordinal() - 1
        return {"day": number, "week": number // 7, "month": day.year * 12 + day.month, "year": day.year}[self.unit]


def read_rule(text: str) -> Rule:
    """Raises ValueError with the cause."""
    words, when_done = _WHEN_DONE.subn("", " ".join(text.lower().split()))
    start = _START.search(words)
    words = _START.sub("", words)
    at = _AT.search(words)
    rule = _read_days(words[: at.start()] if at else words)
    rule = rule._replace(start=read_date(start[1]) if start else None, when_done=bool(when_done))
    return rule._replace(at=_time_of(at)) if at else rule


def _time_of(at: re.Match[str]) -> time:
    hour, minute = int(at[1]), int(at[2] or 0)
    if hour > (12 if at[3] else 23) or minute > 59:
        raise ValueError("the time is out of its range")
    return time(hour % 12 + (12 if at[3] == "pm" else 0) if at[3] else hour, minute)


def _read_days(words: str) -> Rule:
    words = _DAY_RANGE.sub(_each_day, in_digits(words))
    for pattern, meaning in _SYNONYMS.items():
        words = re.sub(rf"\b(?:{pattern})\b", meaning, words)
    periods = {(unit, int(count or 1)) for count, unit in _PERIOD.findall(words)}
    unit, every = min(periods, default=("", 1))
    named = [word for word in re.split(r"[ ,&/]+", _PERIOD.sub("", words)) if word not in _FILLERS]
    if len(periods) > 1:
        raise ValueError(_UNKNOWN)
    if named in (["weekday"], ["weekdays"]) and unit in ("", "week") and every == 1:
        return Rule("day", weekdays=(0, 1, 2, 3, 4))

    weekdays = tuple(day for day in map(weekday_of, named) if day is not None)
    months = [month for month in map(month_of, named) if month]
    numbers = [word for word in named if word == "last" or _NUMBER.fullmatch(word)]
    days = tuple(LAST if word == "last" else int(word.rstrip("stndrh")) for word in numbers)
    if len(weekdays) + len(months) + len(days) < len(named):
        raise ValueError(_UNKNOWN)
    if not unit and weekdays and numbers == named[:1] and numbers[0].isdigit():  # As in `every other Friday`.
        return Rule("week", days[0], weekdays)
    if not unit and weekdays and not months and len(days) == 1 and days[0] > 1:
        day = WEEKDAYS[weekdays[0]].title()
        raise ValueError(f"it could be `every {days[0]} weeks on {day}` or `the {numbers[0]} {day} of every month`")
    if not unit and (months or weekdays or any(not word.isdigit() for word in numbers)):
        unit = "year" if months else "month" if days else "week"
    return _checked(Rule(unit, every, weekdays, days, months[0] if months else 0), len(months))


def _checked(rule: Rule, months: int) -> Rule:
    is_bare = not (rule.weekdays or rule.days or months)
    has_days = bool(rule.days) and (not rule.weekdays or max(rule.days) <= 5)
    makes_sense = {
        "day": is_bare,
        "week": not (rule.days or months),
        "month": is_bare or (has_days and not months),
        "year": is_bare or (has_days and months == 1),
    }
    if not makes_sense.get(rule.unit):
        raise ValueError(_UNKNOWN)
    if rule.month and max(rule.days) > monthrange(2000, rule.month)[1]:
        raise ValueError(f"{MONTHS[rule.month - 1].title()} has no day {max(rule.days)}")
    return rule


def _each_day(span: re.Match[str]) -> str:
    first, last = weekday_of(span[1]), weekday_of(span[2])
    if first is None or last is None:
        return span[0]
    return " ".join(WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1))
