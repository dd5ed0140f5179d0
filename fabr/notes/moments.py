"""Dates in the format of Moment.js, in which Obsidian's settings and templates give them. Names are in English."""

import re
from datetime import datetime, timedelta

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
_TOKEN = re.compile(r"\[([^\]]*)\]|YYYY|YY|gggg|GGGG|M{1,4}|DDDD|DDD|Do|DD?|d{1,4}|ww?|WW?|HH?|hh?|mm?|ss?|[QEAaX]")


def formatted(moment: datetime, pattern: str) -> str:
    weekday, iso = moment.isoweekday() % 7, moment.isocalendar()
    saturday = moment + timedelta(days=6 - weekday)  # In English, week 1 runs from Sunday and holds 1 January.
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[weekday]
    ordinal = "th" if 10 < moment.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(moment.day % 10, "th")
    numbers = {"M": moment.month, "D": moment.day, "W": iso.week, "w": (saturday.timetuple().tm_yday + 6) // 7}
    numbers |= {"H": moment.hour, "h": moment.hour % 12 or 12, "m": moment.minute, "s": moment.second}
    values: dict[str, object] = {**numbers, **{token * 2: f"{number:02}" for token, number in numbers.items()}}
    values |= {"YYYY": moment.year, "YY": f"{moment.year % 100:02}", "gggg": saturday.year, "GGGG": iso.year}
    values |= {"MMMM": month, "MMM": month[:3], "dddd": day, "ddd": day[:3], "dd": day[:2], "d": weekday}
    values |= {"DDDD": f"{moment:%j}", "DDD": moment.timetuple().tm_yday, "Do": f"{moment.day}{ordinal}"}
    values |= {"Q": (moment.month + 2) // 3, "E": iso.weekday, "X": int(moment.timestamp())}
    values |= {"A": "AP"[moment.hour > 11] + "M", "a": "ap"[moment.hour > 11] + "m"}
    return _TOKEN.sub(lambda found: str(values[found[0]]) if found[1] is None else found[1], pattern)
