"""Dates in tables. One cell may allow several readings, and its column decides between them."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from fabr.core.dates import read_date

ORDERS = ("day-first", "month-first", "year-first")

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]* ?(?:Z|UTC|[-+][\d:]+)|[T ]\d\d:\d\d:\d\d\.\d+)")
_TIME = re.compile(r"(?:,? +|T)(\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?$", re.IGNORECASE)
_NUMERIC = re.compile(r"(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)")
_MONTH_NAME = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.IGNORECASE)
_SHORT_YEAR = re.compile(r"(\d\d?[- /][A-Za-z]{3,9}[- /])(\d\d)")
_JOINED_NAME = re.compile(r"(\d\d?)([A-Za-z]{3})(\d{4}|\d\d)")
_COMPACT = re.compile(r"(\d{5,8})(?:[T ]?(\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?Z?)?")
_COMPACT_YEARS = range(1900, 2100)
_LONGEST = 48


def read_dates(cell: str | float) -> dict[str, str]:
    """The cell in ISO form, for each order of day, month and year that makes it a date."""
    if isinstance(cell, float) or not 6 <= len(cell) <= _LONGEST:
        return {}
    if _ISO.fullmatch(cell):
        return dict.fromkeys(ORDERS, cell)
    clock = _TIME.search(cell)
    days = _days(cell[: clock.start()] if clock else cell)
    try:
        return {order: str(datetime.combine(day, _time(clock)) if clock else day) for order, day in days.items()}
    except ValueError:
        return {}


def read_compact_dates(text: str) -> dict[str, str]:
    """As `read_dates`, for digits with nothing between them, such as 20260301. Its column says if it is a date."""
    found = _COMPACT.fullmatch(text)
    if not found or (found[2] and len(found[1]) < 8):
        return {}
    digits = found[1].zfill(6 if len(found[1]) <= 6 else 8)  # A spreadsheet drops the zero of 01032026.
    days = _numeric_days(digits[:2], "", digits[2:4], digits[4:])
    if len(digits) == 8:
        with suppress(ValueError):
            days["year-first"] = date(int(digits[:4]), int(digits[4:6]), int(digits[6:]))
    try:
        clock = f" {time(int(found[2]), int(found[3]), int(found[4] or 0))}" if found[2] else ""
    except ValueError:
        return {}
    return {order: f"{day}{clock}" for order, day in days.items() if day.year in _COMPACT_YEARS}


def _time(clock: re.Match[str]) -> time:
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4].lower() == "pm" else 0)
    return time(hour, int(clock[2]), int(clock[3] or 0))


def _days(text: str) -> dict[str, date]:
    if found := _NUMERIC.fullmatch(text):
        return _numeric_days(*found.groups())
    if joined := _JOINED_NAME.fullmatch(text):
        text = " ".join(joined.groups())
    if short := _SHORT_YEAR.fullmatch(text):
        text = f"{short[1]}{_year(short[2])}"
    if _MONTH_NAME.search(text) and re.search(r"\d{4}", text):
        with suppress(ValueError):
            return dict.fromkeys(ORDERS, read_date(text))
    return {}


def _numeric_days(first: str, mark: str, second: str, third: str) -> dict[str, date]:
    if len(first) == 4:
        layouts = dict.fromkeys(ORDERS, (first, second, third))
    elif len(third) == 1 or (mark == "." and len(first + second + third) < 6):
        return {}  # A version or a section, such as 1.2.10.
    else:
        layouts = {"day-first": (third, second, first), "month-first": (third, first, second)}
        if len(first) == len(third) == 2:
            layouts["year-first"] = (first, second, third)
    days = {}
    for order, (year, month, day) in layouts.items():
        with suppress(ValueError):
            days[order] = date(_year(year), int(month), int(day))
    return days


def _year(digits: str) -> int:
    return int(digits) if len(digits) == 4 else int(digits) + (2000 if int(digits) < 69 else 1900)
