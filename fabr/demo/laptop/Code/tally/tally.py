"""Add up one column of a CSV file, grouped by another."""

import csv
import sys
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path


def tally(lines: Iterable[str], group: str, amount: str) -> dict[str, Decimal]:
    totals: dict[str, Decimal] = {}
    for row in csv.DictReader(lines):
        totals[row[group]] = totals.get(row[group], Decimal(0)) + Decimal(row[amount])
    return totals


def main(path: str, group: str, amount: str) -> None:
    with Path(path).open(newline="", encoding="utf-8") as lines:
        for name, total in sorted(tally(lines, group, amount).items()):
            print(f"{name:<20}{total:>10.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit("usage: tally.py FILE GROUP_COLUMN AMOUNT_COLUMN")
    main(*sys.argv[1:])
