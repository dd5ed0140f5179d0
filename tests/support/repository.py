"""A small git repository with a failing test."""

import subprocess

from tests.support.person import put

TESTS = "python3 -m unittest"
FIX = "sed -i 's/a - b/a + b/' tally.py"

_TEST = """import unittest

from tally import add


class Adding(unittest.TestCase):
    def test_add(self):
        self.assertEqual(add(2, 3), 5)
"""


def make_repository(folder):
    put(
        folder,
        {
            "tally.py": "def add(a, b):\n    return a - b\n",
            "test_tally.py": _TEST,
            ".gitignore": ".env\n",
            ".env": "KEY=SECRET",
        },
    )
    git = ["git", "-C", folder, "-c", "user.name=user", "-c", "user.email=user@example.com"]
    for arguments in (["init", "-qb", "trunk"], ["add", "."], ["commit", "-qm", "Add up"]):
        subprocess.run([*git, *arguments], check=True)
