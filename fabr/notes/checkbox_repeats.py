"""Moving a checkbox that repeats on to its next dates, by the rules of the Tasks plugin."""

import re
from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from fabr.core.dates import weekday_of
from fabr.core.errors import FabrError
from fabr.notes.checkbox_fields import DAY, Fields

_DATES = ("due", "scheduled", "start")  # The first that it has is the one that the rule is about.
_RULE = re.compile(r"every (?:(?P<count>[1-9]\d{0,2}) )?(?P<unit>day|week|month|year)s?(?: on (?P<on>.+))?")
_IN_MONTH = re.compile(r"the (?:(?P<number>[1-9]\d?)(?:st|nd|rd|th)|last)(?: (?P<weekday>[a-z]+day))?")
_WHEN_DONE = " when done"
_FARTHEST_DAYS = 10 * 366


def comes_back(fields: Fields) -> bool:
    return bool(fields.value("repeat")) and any(map(fields.value, _DATES))


def moved_on(line: str, today: date) -> str:
    """All of its dates move by the same number of days."""
    fields = Fields.of(line)
    rule, names = " ".join(fields.value("repeat").lower().split()), list(filter(fields.value, _DATES))
    days = {name: day for name in names if (day := fields.day(name))}
    if bad := next((name for name in names if name not in days), None):
        raise FabrError(f"It repeats, and {fields.value(bad)} is not a date", "Correct it in the note.")
    with suppress(OverflowError, ValueError):  # It would be after the year 9999.
        if following := _next_day(rule.removesuffix(_WHEN_DONE), today if _WHEN_DONE in rule else days[names[0]]):
            for name, day in days.items():
                start, end = fields.written[name].span()
                new = day + (following - days[names[0]])
                line = line[:start] + DAY.sub(new.isoformat(), line[start:end], count=1) + line[end:]
            return line
    raise FabrError(f"Fabr cannot work out the next date for `{rule}`", "Tick it in Obsidian, or edit its note.")


def _next_day(rule: str, last: date) -> date | None:
    rule = rule.replace("every weekday", "every week on mon, tue, wed, thu, fri").replace("every other ", "every 2 ")
    if not (found := _RULE.fullmatch(rule) or _RULE.fullmatch(rule.replace("every ", "every week on "))):
        return None
    count, unit = int(found["count"] or 1), found["unit"]
    if not found["on"]:
        if unit in ("day", "week"):
            return last + timedelta(count * (7 if unit == "week" else 1))
        year, month = divmod(_period(last, "month") + count * (12 if unit == "year" else 1), 12)
        return date(year, month + 1, min(last.day, monthrange(year, month + 1)[1]))
    if not (fits := _test_for(unit, found["on"])):
        return None
    ahead = (last + timedelta(days) for days in range(1, _FARTHEST_DAYS))
    return next((day for day in ahead if fits(day) and (_period(day, unit) - _period(last, unit)) % count == 0), None)


def _period(day: date, unit: str) -> int:
    """The number of its month, or of its week. Weeks start on Monday."""
    return day.year * 12 + day.month - 1 if unit == "month" else (day.toordinal() - 1) // 7


def _test_for(unit: str, on: str) -> Callable[[date], bool] | None:
    if unit == "week":
        weekdays = {weekday_of(word) for word in re.split(r",? and |, ?", on)}
        return None if None in weekdays else lambda day: day.weekday() in weekdays
    if unit != "month" or not (found := _IN_MONTH.fullmatch(on)):
        return None
    step = 7 if found["weekday"] else 1

    def fits(day: date) -> bool:
        if found["weekday"] and day.weekday() != weekday_of(found["weekday"]):
            return False
        if found["number"]:
            return (day.day - 1) // step + 1 == int(found["number"])
        return (day + timedelta(step)).month != day.month

    return fits
