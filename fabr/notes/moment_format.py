"""Dates in the format of Moment.js, in which Obsidian's settings and templates give them. Names are in English."""

import re
from datetime import datetime, timedelta

from fabr.core.text import ordinal

_LONG_FORMS = {"LT": "h:mm A", "LTS": "h:mm:ss A", "L": "MM/DD/YYYY", "LL": "MMMM D, YYYY", "l": "M/D/YYYY"}
_LONG_FORMS |= {"LLL": "LL LT", "LLLL": "dddd, LL LT", "ll": "MMM D, YYYY", "lll": "ll LT", "llll": "ddd, ll LT"}


def formatted(moment: datetime, pattern: str) -> str:
    values = _values(moment)
    tokens = "|".join(sorted([*values, *_LONG_FORMS], key=len, reverse=True))

    def spelled(found: re.Match[str]) -> str:
        if not (token := found["token"]):
            return found[1] or found[2] or ""
        return formatted(moment, _LONG_FORMS[token]) if token in _LONG_FORMS else str(values[token])

    return re.sub(rf"\[([^\]]*)\]|\\(.)|(?P<token>{tokens})", spelled, pattern)


def _values(moment: datetime) -> dict[str, object]:
    weekday, iso, offset = moment.isoweekday() % 7, moment.isocalendar(), f"{moment.astimezone():%z}"
    saturday = moment + timedelta(days=6 - weekday)  # In English, week 1 runs from Sunday and holds 1 January.
    month, day = f"{moment:%B}", f"{moment:%A}"
    dates = {"M": moment.month, "D": moment.day, "W": iso.week, "w": (saturday.timetuple().tm_yday + 6) // 7}
    times = {"H": moment.hour, "h": moment.hour % 12 or 12, "k": moment.hour or 24, "m": moment.minute}
    padded = dates | times | {"s": moment.second}
    counted = dates | {"Q": (moment.month + 2) // 3, "DDD": moment.timetuple().tm_yday, "d": weekday}
    years = {"Y": moment.year, "g": saturday.year, "G": iso.year}
    return {
        **padded,
        **counted,
        **{token * 2: f"{number:02}" for token, number in padded.items()},
        **{f"{token}o": ordinal(number) for token, number in counted.items()},
        **{token * 4: year for token, year in years.items()},
        **{token * 2: f"{year % 100:02}" for token, year in years.items()},
        **{"S" * digits: f"{moment:%f}"[:digits] for digits in (1, 2, 3)},
        "Y": moment.year,
        "MMMM": month,
        "MMM": month[:3],
        "dddd": day,
        "ddd": day[:3],
        "dd": day[:2],
        "DDDD": f"{moment:%j}",
        "e": weekday,
        "E": iso.weekday,
        "Z": f"{offset[:3]}:{offset[3:5]}",
        "ZZ": offset,
        "X": int(moment.timestamp()),
        "x": int(1000 * moment.timestamp()),
        "A": "PM" if moment.hour > 11 else "AM",
        "a": "pm" if moment.hour > 11 else "am",
    }
