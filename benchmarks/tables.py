"""`query` over a bank's CSV of 50,000 and of 500,000 rows: `python -m benchmarks.tables`."""

import csv
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from benchmarks.report import Report, run
from benchmarks.rig import timed
from benchmarks.rivals import sqlite
from fabr.documents import reader

RUNS = 9
SQL = "SELECT sum(Amount) FROM data"

_PYTHON_PEER = f"""import csv, sqlite3, sys
rows, connection = csv.reader(open(sys.argv[1], encoding="utf-8", newline="")), sqlite3.connect(":memory:")
names = next(rows)
connection.execute(f"CREATE TABLE data ({{','.join(names)}})")
connection.executemany(f"INSERT INTO data VALUES ({{','.join('?' * len(names))}})", rows)
print(connection.execute({SQL!r}).fetchone()[0])"""

# What the child process does, in a fresh one, so that its peak is that of one query.
_PEAK = f"""import pathlib, sys
from fabr.documents.sql import answer
from fabr.documents.values import Hints
answer({{"bank.csv": pathlib.Path(sys.argv[1]).read_bytes()}}, [], {SQL!r}, Hints())
print(pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])"""


def plant(path: Path, count: int) -> Decimal:
    """Each row has its own reference. Some payees have accents, commas or `Total` in their names. Returns the sum."""
    chance = random.Random(1)
    names = ["Corner", "City", "Green", "Müller", "Royal", "North", "Smith, Jones", "Total", "Summer", "Harbour"]
    trades = ["Bakery", "Books", "Garage", "Market", "Café", "Fuel", "Rail", "Dental"]
    payees = [f"{name} {trade} {branch}" for name in names for trade in trades for branch in range(50)]
    kinds = ["Card", "Direct debit", "Standing order", "Transfer", "Balance transfer"]
    total = Decimal()
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Date", "Reference", "Payee", "Kind", "Amount", "Currency"])
        for number in range(count):
            day = date(2021, 1, 1) + timedelta(2_000 * number // count)
            amount = Decimal(f"{chance.lognormvariate(3.5, 1.3) * chance.choice([-1, -1, -1, 1]):.2f}")
            total += amount
            reference = f"TX-{chance.randrange(10**10):010}"
            writer.writerow([f"{day:%d/%m/%Y}", reference, chance.choice(payees), chance.choice(kinds), amount, "EUR"])
    return total


async def queried(path: Path, sql: str, holds: str) -> float:
    """In milliseconds, from reading the file to the result."""
    started = time.perf_counter()
    result = await reader.query({path.name: path.read_bytes()}, sql)
    assert holds in result, result
    return 1000 * (time.perf_counter() - started)


async def measure(path: Path, count: int) -> dict[str, float]:
    total, program = plant(path, count), await sqlite()
    exact, whole = f"\n{total.normalize():f}\n", str(int(total))
    await queried(path, SQL, exact)  # This starts the child process.
    rounds = [
        (
            await queried(path, SQL, exact),
            timed(program, ":memory:", f".import --csv {path} data", SQL, holds=whole),
            timed(sys.executable, "-c", _PYTHON_PEER, path, holds=whole),
            await queried(path, "SELECT substr(Date, 1, 7), Kind, sum(Amount) FROM data GROUP BY 1, 2", "2021-01 |"),
        )
        for _ in range(RUNS)
    ]
    names = ("query", "the sqlite3 program", "Python's csv and sqlite3", "query by month and kind")
    times = dict(zip(names, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    return times | {"memory": int(subprocess.check_output([sys.executable, "-c", _PEAK, path])) / 1000}


async def main(report: Report) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = [await measure(Path(scratch, "bank.csv"), count) for count in (50_000, 500_000)]
    for name, value in large.items():
        unit = "MB" if name == "memory" else "ms"
        report.figure(f"{name}: 50,000 rows {small[name]:.0f} {unit}, and 500,000", value, unit)
    report.figure("Against the sqlite3 program", large["query"] / large["the sqlite3 program"], "times", 3)
    report.figure("Against Python's csv and sqlite3", large["query"] / large["Python's csv and sqlite3"], "times")
    report.figure("Ten times the rows, in time", large["query"] / small["query"], "times", 12)
    report.figure("Ten times the rows, in memory", large["memory"] / small["memory"], "times", 12)


if __name__ == "__main__":
    run(main)
