"""The values that pass between the caller and the child process."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

DecimalMark = Literal[".", ","]
DateOrder = Literal["day-first", "month-first", "year-first"]
CellInput = bool | float | str | None


@dataclass(frozen=True)
class Picture:
    media_type: str
    data: bytes
    pages: int
    taken: str = ""


@dataclass(frozen=True)
class Gap:
    """A part of a document that its text lacks. A reader yields it among its lines, where the part would be."""

    why: str  # A whole sentence, such as "Page 2 is mostly a picture."
    page: int | None = None  # Viewing this page shows the part.
    is_the_rest: bool = False  # The text was cut here, because of its length.


@dataclass(frozen=True)
class Document:
    text: str  # Each gap is in it too, in square brackets.
    gaps: Sequence[Gap]


@dataclass(frozen=True)
class Member:
    """A file in a zip, or an attachment of a mail."""

    path: str
    size: int
    why_closed: str  # If it cannot be unpacked, the rest of a sentence that starts with its name.


@dataclass(frozen=True)
class Packed:
    """A member as its container's reader yields it, in the child."""

    path: str
    size: int
    read: Callable[[], bytes]
    why_closed: str = ""


@dataclass(frozen=True)
class Hints:
    """The options with which the model says how to read an ambiguous table. docs/documents.md explains them."""

    decimal_mark: DecimalMark | None = None
    date_order: DateOrder | None = None
    header_row: int | None = None
    text_columns: Sequence[str] = ()
    skip_unreadable: bool = False
    keep_totals: bool = False


@dataclass(frozen=True)
class Selected:
    """All that a statement gives. NULL is empty text."""

    names: list[str]
    rows: list[list[str]]
    summary: str  # How the tables were read.


@dataclass(frozen=True)
class SheetEdit:
    sheet: str
    is_new: bool
    delete_rows: Sequence[int]
    rows: Sequence[Sequence[CellInput]]
    at_row: int  # With 0, `rows` go to the end of the list.
    cells: Mapping[str, CellInput]
    tables_read: list[bytes]  # A cell that is copied from one of these CSV files never becomes a formula.
    has_secrets: bool  # If so, the child reports the texts that the edit touches, because it is not told the secrets.
