"""What a number format, such as `#,##0.00 [$€-407]` or `00000`, says about a number."""

import locale
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from cellrune import CellRuneError, format_display_text

from fabr.documents.cells import AmountFormat, Cell, Formatted, tidy
from fabr.documents.numbers import is_currency

SHARED_SYMBOLS = ("$", "¥", "￥", "kr", "kr.")  # Each stands for several currencies.

# A workbook gives these formats by number alone. Those that only round or group digits are left out.
BUILT_IN = {
    **dict.fromkeys((5, 6, 42), "$0"),
    **dict.fromkeys((7, 8, 44), "$0.00"),
    9: "0%",
    10: "0.00%",
    **dict.fromkeys((*range(14, 18), 22, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys((*range(18, 22), *range(32, 36), 45, 47), "hh:mm:ss"),
    46: "[h]:mm:ss",
}

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|(?i:general)|(?i:s)\.0+|.')
_CURRENCY_TAG = re.compile(r"\[\$([^-\]]*)(?:-([^\]]*))?\]")
_DIGITS = {"0", "#", "?", "general"}


@dataclass(frozen=True)
class NumberFormat:
    amount: AmountFormat | None = None
    identifier: str = ""  # The format, if it writes a postcode, a phone number or the like.
    is_date: bool = False
    is_duration: bool = False

    @property
    def adds_meaning(self) -> bool:
        return bool(self.amount or self.identifier)

    def applied_to(self, value: float) -> Cell:
        if self.amount:
            cell = Formatted(value)
            cell.format = self.amount
            # Accounting programs put the side of the account in the format. As text, it is read as in a CSV.
            return cell.text if self.amount.unit.upper() in ("DR", "CR") else cell
        if self.identifier and value.is_integer() and value >= 0:
            with suppress(CellRuneError):
                text = tidy(format_display_text({"kind": "number", "value": value}, self.identifier))
                if not text.startswith(("-", ".")):  # Else it is too short for its pattern, and would seem negative.
                    return text
        return value


def number_formats(codes: Iterable[str]) -> list[NumberFormat]:
    """The formats of one workbook. If it has the dollars of several countries, each gets its country's letters."""
    codes = list(codes)
    countries = defaultdict(set)
    for symbol, language in _CURRENCY_TAG.findall("".join(codes)):
        if symbol in SHARED_SYMBOLS and _country(language):
            countries[symbol].add(_country(language))

    def with_country(tag: re.Match[str]) -> str:
        return f"[${_country(tag[2] or '')}{tag[1]}]" if len(countries[tag[1]]) > 1 else tag[0]

    return [number_format(_CURRENCY_TAG.sub(with_country, code)) for code in codes]


def _country(language: str) -> str:
    """From a language as Excel gives it: `en-AU`, or its number `C09`."""
    with suppress(ValueError):
        language = locale.windows_locale.get(int(language, 16) & 0xFFFF, "")
    return language[-2:] if re.search(r"[-_][A-Z]{2}$", language) else ""


@lru_cache(maxsize=1_000)
def number_format(code: str) -> NumberFormat:
    sections: list[list[str]] = [[]]  # For positive numbers, negative numbers, zero and text.
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    tokens = sections[0]
    before, digits, after = _split(tokens)
    if not digits:
        is_duration = any(re.fullmatch(r"(?i)\[[hms]+\]", token) for token in tokens)
        return NumberFormat(is_date=any(token[0] in "dmyhsDMYHS" for token in tokens), is_duration=is_duration)
    decimals = len(found[1]) if (found := re.search(r"\.(0+)", digits)) else 0
    if "%" in tokens:
        return NumberFormat(AmountFormat("%", "", "%", decimals))
    amount = _amount(before, after, decimals)
    if _is_identifier(digits) and not (amount and _only_currency(amount)):
        return NumberFormat(identifier=code)
    # A comma after the digits shows thousands, and then the K beside them is no unit of the full value.
    is_scaled = after.startswith(",")
    negative_before, negative_digits, negative_after = _split(sections[1] if len(sections) > 1 else [])
    negative = _amount(negative_before, negative_after, decimals) if negative_digits else amount
    if amount and (is_scaled or not negative or negative.unit != amount.unit):
        amount = _only_currency(amount)
    return NumberFormat(amount)


def _split(tokens: list[str]) -> tuple[str, str, str]:
    """What a section shows before its digits, the digits' pattern, and what it shows after them."""
    places = [index for index, token in enumerate(tokens) if token.lower() in _DIGITS]
    if not places:
        return "", "", ""
    start, end = places[0], places[-1] + 1
    if tokens[start - 1 : start] == ["."]:
        start -= 1
    shown = [_shown(token) for token in tokens]
    return "".join(shown[:start]), "".join(shown[start:end]), "".join(shown[end:]).removeprefix(".")


def _shown(token: str) -> str:
    if currency := _CURRENCY_TAG.fullmatch(token):
        return currency[1]
    if token[0] in "[_*":  # A colour, a condition or padding.
        return ""
    return token[1:].removesuffix('"') if token[0] in '"\\' else token


def _is_identifier(digits: str) -> bool:
    """Whether the digits are padded with zeros, or split in a way that no amount is."""
    if re.search(r"[eE][-+]|\?/|(?i:general)", digits) or digits.count(".") == 1:
        return False
    return bool(re.match(r"0[0#]", digits) or re.search(r"[^0#?,'\u2019\s]", digits))


def _amount(before: str, after: str, decimals: int) -> AmountFormat | None:
    before = re.sub(r"^[-+\s]+|[()\u200e\u200f]", "", before).replace("\xa0", " ").lstrip()
    after = re.sub(r"[-+\s]+$|[()\u200e\u200f]", "", after).replace("\xa0", " ").rstrip()
    unit = f"{before.strip()} {after.strip()}".strip()
    if unit == "%":  # The sign is only a label here, and the value is not a fraction.
        unit = "percent"
    return AmountFormat(unit, before, after, decimals) if unit else None


def _only_currency(amount: AmountFormat) -> AmountFormat | None:
    for word in amount.unit.split():
        signs = "".join(letter for letter in word if unicodedata.category(letter) == "Sc")
        if currency := word if is_currency(word) else signs:
            if currency in amount.before:
                return replace(amount, unit=currency, before=currency, after="")
            return replace(amount, unit=currency, before="", after=f" {currency}")
    return None
