"""The marks with which banks and books tell a debit from a credit, such as `DR` and `CR`."""

import re
from enum import Enum


class Side(Enum):
    DEBIT = "debit"
    CREDIT = "credit"


_DEBIT_MARKS = ("dr", "db", "debit", "débit", "debet", "dbit", "soll", "af", "d", "s")
_CREDIT_MARKS = ("cr", "credit", "crédit", "kredit", "crdt", "haben", "bij", "c", "h")
# These tell the side only in a column of their own.
_DEBIT_WORDS = (
    *("debito", "débito", "dare", "debe", "cargo", "addebito", "belastung", "wn", "obciążenie", "borç", "дебет"),
    *("withdrawal", "out", "uit", "expense", "ausgabe", "支出", "出金", "借"),
)
_CREDIT_WORDS = (
    *("credito", "crédito", "avere", "haber", "abono", "accredito", "gutschrift", "ma", "uznanie", "alacak", "кредит"),
    *("deposit", "in", "income", "einnahme", "收入", "入金", "贷", "k", "a"),
)
_SIDES = {
    **dict.fromkeys((*_DEBIT_MARKS, *_DEBIT_WORDS), Side.DEBIT),
    **dict.fromkeys((*_CREDIT_MARKS, *_CREDIT_WORDS), Side.CREDIT),
}
_MARK = "|".join((*_DEBIT_MARKS, *_CREDIT_MARKS))
_MARK_BEFORE = re.compile(rf"({_MARK})(?![a-z])\.?", re.IGNORECASE)
_MARK_AFTER = re.compile(rf"(?<![a-z])\(?({_MARK})\.?\)?$", re.IGNORECASE)
_CENTS = re.compile(r"\d[.,]\d\d(?![\d.,])")


def side_of(word: object) -> Side | None:
    return _SIDES.get(str(word).lower().rstrip("."))


def split_side(text: str) -> tuple[str, Side] | None:
    """The amount and the side of a text such as `12.50 DR` or `CR 12.50`."""
    if found := _MARK_BEFORE.match(text):
        amount = text[found.end() :]
    elif not text[-1:].isdigit() and (found := _MARK_AFTER.search(text)):
        amount = text[: found.start()]
    else:
        return None
    # Without cents, `12 C` is a temperature or a seat, and `CR1042` is a code.
    may_be_code = len(found[1]) == 1 or (found.start() == 0 and not amount.startswith(" "))
    side = side_of(found[1])
    return (amount.strip(), side) if side and (_CENTS.search(amount) or not may_be_code) else None
