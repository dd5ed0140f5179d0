"""Moving a checkbox that repeats on to its next dates, by the rules of the Tasks plugin."""

from datetime import date, timedelta

from fabr.core.errors import FabrError
from fabr.core.repeats import read_rule
from fabr.notes.checkbox_fields import DAY, Fields

_DATES = ("due", "scheduled", "start")  # The first that it has is the one that the rule is about.


def comes_back(fields: Fields) -> bool:
    return bool(fields.value("repeat")) and any(map(fields.value, _DATES))


def moved_on(line: str, today: date) -> str:
    """As in the plugin, a late tick skips no date, and `on the 31st` skips the months that have none."""
    fields = Fields.of(line)
    words, last = fields.value("repeat"), next(iter(_days_of(fields).values()))
    try:
        rule = read_rule(words)
        origin = today if rule.when_done else last
        return moved_by(line, rule._replace(skips_short_months=bool(rule.days)).next_day(origin, origin) - last)
    except (OverflowError, ValueError):
        cause = f"Fabr cannot work out the next date for `{words}`"
        raise FabrError(cause, "Tick it in Obsidian, or edit its note.") from None


def moved_by(line: str, shift: timedelta) -> str:
    """All of its dates move by the same number of days."""
    fields = Fields.of(line)
    for name, day in _days_of(fields).items():
        start, end = fields.written[name].span()
        line = line[:start] + DAY.sub((day + shift).isoformat(), line[start:end], count=1) + line[end:]
    return line


def _days_of(fields: Fields) -> dict[str, date]:
    days = {}
    for name in filter(fields.value, _DATES):
        if not (day := fields.day(name)):
            raise FabrError(f"Its dates must move, and {fields.value(name)} is not a date", "Correct it in the note.")
        days[name] = day
    return days
