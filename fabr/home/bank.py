"""The data bank: sensitive values, encrypted under a key that is kept with the other credentials."""

import fcntl
import json
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.home import disk
from fabr.home.credentials import Credentials

KEY_NAME = "the data bank's key"


class Bank:
    def __init__(self, file: Path, credentials: Credentials) -> None:
        self._file = file
        self._credentials = credentials

    def values(self) -> dict[str, str]:
        if not self._file.exists():
            return {}
        from cryptography.fernet import Fernet, InvalidToken  # Most commands do without it.

        try:
            return dict(json.loads(Fernet(self._credentials.stored(KEY_NAME) or "").decrypt(self._file.read_bytes())))
        except (InvalidToken, ValueError):
            fix = f"Restore the keyring, or delete {self._file} and set its values again."
            raise FabrError("The data bank cannot be opened with the key on this machine", fix) from None

    def put(self, name: str, value: str | None) -> None:
        from cryptography.fernet import Fernet

        with self._file.with_suffix(".lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            values = {key: held for key, held in (self.values() | {name: value}).items() if held}
            if not (key := self._credentials.stored(KEY_NAME)):
                self._credentials.set(KEY_NAME, key := Fernet.generate_key().decode())
            disk.save_privately(self._file, Fernet(key).encrypt(json.dumps(values).encode()))
