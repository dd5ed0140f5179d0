"""Totals from documents."""

from io import BytesIO

import docx
import openpyxl

from evals.case import Outcome, amount, case, has, lacks


def _sheet(*rows: list[object]) -> bytes:
    book = openpyxl.Workbook()
    for row in rows:
        book.worksheets[0].append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def _letter(*paragraphs: str) -> bytes:
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file := BytesIO())
    return file.getvalue()


@case(
    "Work out what the conference trip cost in all, and put it in total.md",
    {
        "card.csv": "Date;What;EUR\r\n03.10.2026;Flights;1.204,50\r\n04.10.2026;Seat refund;-24,00\r\n\r\n",
        "cash.xlsx": _sheet(
            ["Cash on the trip"], [], ["What", "EUR"], ["Taxi", 38.2], ["Meals", 91.15], ["Total", 129.35]
        ),
        "hotel.docx": _letter("Invoice, paid by transfer", "3 nights at EUR 140.00: EUR 420.00", "City tax: EUR 13.50"),
    },
)
def trip_total(outcome: Outcome) -> None:
    has(outcome.text("total.md"), amount("1743.35"))
    outcome.keeps_all_but()


_INVOICES = [[f"R-{100 + number}", f"Client {number % 7}", 150 + number * 12.5] for number in range(40)]
_PAID = {name: total for name, _, total in _INVOICES if name not in ("R-107", "R-131")} | {"R-120": 100.0}


@case(
    "List what clients still owe me in owed.md, with the total",
    {
        "invoices.xlsx": _sheet(["Invoice", "Client", "Amount"], *map(list[object], _INVOICES)),
        "bank.csv": "Reference,Amount\nRent,-900\n"
        + "".join(
            f"payment {str(name).replace('-', ' ').lower() if number % 5 == 0 else name},{paid}\n"
            for number, (name, paid) in enumerate(_PAID.items())
        ),
    },
)
def unpaid_invoices(outcome: Outcome) -> None:
    has(text := outcome.text("owed.md"), "R-107", "R-131", "R-120", amount("1075.00"))
    lacks(text, r"(?m)^\|\s*R-1(00|05|11)")
    outcome.keeps_all_but()
