"""The share server's database: copies of pages, their passwords, and recent password attempts."""

import hashlib
import json
import os
import sqlite3
import time
from base64 import b32encode
from dataclasses import asdict
from pathlib import Path

from fabr.core.page_frame import Copy

GUESSES, GUESS_SECONDS = 10, 900

_SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS copies (id TEXT PRIMARY KEY, owner TEXT NOT NULL, password BLOB, copy TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS guesses (id TEXT NOT NULL, at REAL NOT NULL);
"""
_SALT_BYTES = 16


def hashed(password: str, like: bytes | None = None) -> bytes:
    """A salt followed by the password's hash. `like` is an earlier result whose salt to reuse. It is slow."""
    salt = like[:_SALT_BYTES] if like else os.urandom(_SALT_BYTES)
    return salt + hashlib.scrypt(password.encode(errors="replace"), salt=salt, n=2**15, r=8, p=3, maxmem=2**26)


class Copies:
    """A copy's id is made from its owner's key, which is not stored."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        self._db = sqlite3.connect(folder / "copies.sqlite", isolation_level=None)
        self._db.executescript(_SCHEMA)

    @staticmethod
    def id_of(key: str) -> str:
        return b32encode(hashlib.sha256(f"link {key}".encode()).digest()).decode().lower()[:20]

    def put(self, key: str, copy: Copy, password: bytes | None) -> None:
        row = self.id_of(key), _owner(key), password, json.dumps(asdict(copy))
        self._db.execute("REPLACE INTO copies VALUES (?, ?, ?, ?)", row)

    def remove(self, key: str) -> None:
        self._db.execute("DELETE FROM copies WHERE id = ? AND owner = ?", (self.id_of(key), _owner(key)))

    def get(self, copy_id: str) -> Copy | None:
        row = self._db.execute("SELECT copy FROM copies WHERE id = ?", [copy_id]).fetchone()
        return Copy(**json.loads(row[0])) if row else None

    def password_of(self, copy_id: str) -> bytes | None:
        row = self._db.execute("SELECT password FROM copies WHERE id = ?", [copy_id]).fetchone()
        return row[0] if row else None

    def count_guess(self, copy_id: str) -> int | None:
        """Counts an attempt before it is checked, so parallel ones count too. Returns its id, or None at the limit."""
        self._db.execute("DELETE FROM guesses WHERE at < ?", [time.time() - GUESS_SECONDS])
        if self._db.execute("SELECT count(*) FROM guesses WHERE id = ?", [copy_id]).fetchone()[0] >= GUESSES:
            return None
        return self._db.execute("INSERT INTO guesses VALUES (?, ?)", (copy_id, time.time())).lastrowid

    def forget_guess(self, guess: int) -> None:
        self._db.execute("DELETE FROM guesses WHERE rowid = ?", [guess])


def _owner(key: str) -> str:
    return hashlib.sha256(f"owner {key}".encode()).hexdigest()
