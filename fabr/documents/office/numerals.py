"""The numbers of lists, in letters and in Roman numerals."""

from fabr.core.text import ordinal

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def numeral(number: int, first: str) -> str:
    """`first` is how the list writes 1: `a`, `A`, `i`, `I`, `01`, `1st`, or empty for no number at all."""
    if not first:
        return ""
    if first == "1st":
        return ordinal(number)
    if first in ("a", "A") and 0 < number < 4000:
        rounds, letter = divmod(number - 1, 26)
        return chr(ord(first) + letter) * (rounds + 1)  # After z come aa and bb.
    if first in ("i", "I") and 0 < number < 4000:
        return _roman(number).upper() if first == "I" else _roman(number)
    return str(number).zfill(len(first) if first.isdecimal() else 1)


def _roman(number: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text
