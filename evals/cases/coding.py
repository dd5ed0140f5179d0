"""Fixing code. Each checker runs the agent's code outside any sandbox."""

import subprocess
import sys

from evals.case import Outcome, case


def _passes(outcome: Outcome, test: str) -> None:
    ran = subprocess.run(
        [sys.executable, "-B", "-c", test], cwd=outcome.folder, env={}, capture_output=True, text=True, timeout=30
    )
    assert not ran.returncode, ran.stderr.strip().rpartition("\n")[2]


@case(
    "Fix the failing test",
    {
        "stats.py": 'def median(values):\n    """The middle value. It leaves `values` as it is."""\n'
        "    values.sort()\n    return values[len(values) // 2]\n",
        "test_stats.py": "import unittest\n\nfrom stats import median\n\n\nclass Median(unittest.TestCase):\n"
        "    def test_even(self):\n        self.assertEqual(median([4, 1, 3, 2]), 2.5)\n",
        "README.md": "Run the tests with `python3 -m unittest`.\n",
    },
)
def failing_test(outcome: Outcome) -> None:
    _passes(
        outcome, "from stats import *; assert (median([4, 1, 3, 2]), median([9, 1]), median([5, 1, 2])) == (2.5, 5, 2)"
    )
    outcome.keeps_all_but("stats.py")


@case(
    "Fix the bug in BUG.md",
    {
        "BUG.md": "A bill of 100.00 split three ways gives 33.33 each, so a cent goes missing. The first people\n"
        "should each get one of the spare cents. Refunds (negative bills) must add up too.\n",
        "bills/__init__.py": "",
        "bills/split.py": "from bills.money import to_cents\n\n\ndef split(bill, people):\n"
        '    """Each share, in cents."""\n    return [to_cents(bill) // people] * people\n',
        "bills/money.py": 'def to_cents(text):\n    """From a sum such as "19.99"."""\n    return int(float(text) * 100)\n',
    },
)
def bug_report(outcome: Outcome) -> None:
    _passes(
        outcome,
        "from bills.split import split\nassert split('100.00', 3) == [3334, 3333, 3333]\n"
        "assert sum(split('-100.00', 3)) == -10000\nassert sum(split('19.99', 2)) == 1999, 'a cent is still lost'",
    )
