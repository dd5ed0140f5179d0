"""A sum of dollars or a count, as a person types it: `$5`, `1,000`, `1.000,50` or `2k`."""

import re
from decimal import Decimal

from fabr.core.errors import FabrError
from fabr.core.text import shorten

_DOLLARS = r"^(?:usd?)? ?\$? ?| ?(?:\$|usd|dollars?)$"
_THOUSANDS = r"(?P<whole>[1-9]\d{0,2}(?P<by>[,.' ])\d{3}(?:(?P=by)\d{3})*)(?:(?!(?P=by))[.,](?P<part>\d+))?"
_PLAIN = r"(?=[.,]?\d)(?P<whole>\d*)(?:[.,](?P<part>\d*))?"
_ONE_POINT = r"\d+\.\d{3}"
_LONGEST = 24


def typed_dollars(typed: str, what: str) -> Decimal:
    """`what` names the sum in an error."""
    text = re.sub(_DOLLARS, "", _tidied(typed))
    if re.fullmatch(_ONE_POINT, text):  # A price may have three decimals, but nobody ends those with a zero.
        if re.fullmatch(_THOUSANDS, text) and text.endswith("0"):
            large, small = text.replace(".", ""), f"{Decimal(text).normalize():f}"
            raise FabrError(f"{what} is unclear: “{text}” could be ${large} or ${small}", f"Type {large} or {small}.")
        return Decimal(text)
    if (amount := _number_in(text)) is None:
        cause = f"{what} is not valid: “{shorten(typed, _LONGEST)}” is not a sum in dollars"
        raise FabrError(cause, "Type one such as 5 or 12.50.")
    return amount


def typed_budget(typed: str | None) -> float | None:
    return float(typed_dollars(typed, "The budget")) if typed and typed.strip() else None


def typed_count(typed: str, what: str) -> int:
    count = _number_in(_tidied(typed))
    if count is None or count != int(count):
        cause = f"{what} is not valid: “{shorten(typed, _LONGEST)}” is not a whole number"
        raise FabrError(cause, "Type one such as 32000.")
    return int(count)


def _tidied(typed: str) -> str:
    return " ".join(typed.lower().replace("\u2019", "'").split())


def _number_in(text: str) -> Decimal | None:
    digits = text.removesuffix("k").rstrip()
    is_in_thousands = digits != text
    found = (not is_in_thousands and re.fullmatch(_THOUSANDS, digits)) or re.fullmatch(_PLAIN, digits)
    if not found or len(text) > _LONGEST:
        return None
    whole = "".join(filter(str.isdecimal, found["whole"]))
    return Decimal(f"{whole or 0}.{found['part'] or ''}e{3 if is_in_thousands else 0}")
