"""Prints the data of the page `kitchen-spending`, from expenses.csv beside it."""

import csv
import json
import sys
from datetime import date
from pathlib import Path


def expense_in(row: list[str]) -> dict[str, object]:
    day, shop, item, category, eur = (cell.strip() for cell in row)
    return {"date": str(date.fromisoformat(day)), "shop": shop, "item": item, "category": category, "eur": float(eur)}


with Path(__file__).with_name("expenses.csv").open(encoding="utf-8-sig", newline="") as lines:
    rows = csv.reader(lines)
    filled = (row for row in rows if "".join(row).strip())
    try:
        if [name.strip().lower() for name in next(filled, [])] != ["date", "shop", "item", "category", "eur"]:
            sys.exit("expenses.csv must start with the line `date,shop,item,category,eur`.")
        expenses = [expense_in(row) for row in filled]
    except ValueError:
        sys.exit(f"Line {rows.line_num} of expenses.csv is not like `2026-10-17,shop,item,category,39.90`.")

print(json.dumps({"set": {"expenses": sorted(expenses, key=lambda expense: expense["date"])}}))
