"""The data bank: sensitive values, encrypted under a key that is kept with the other credentials."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.names import new_id
from fabr.home.credentials import Credentials
from fabr.system import disk
from fabr.system.locks import locked_blocking

KEY_NAME = "the data bank's key"
_FORMER = " former "  # No name that a person gives has a space.


class Bank:
    def __init__(self, file: Path, credentials: Credentials) -> None:
        self._file = file
        self._credentials = credentials

    def values(self) -> dict[str, str]:
        return {name: value for name, value in self._entries().items() if _FORMER not in name}

    def former_values(self) -> dict[str, str]:
        """Each value that was removed or replaced, with the name that it had. Files may hold it still."""
        return {value: name.partition(_FORMER)[0] for name, value in self._entries().items() if _FORMER in name}

    def put(self, name: str, value: str | None) -> None:
        with self._changing() as entries:
            if (old := entries.pop(name, None)) and old != value:
                entries[f"{name}{_FORMER}{new_id()}"] = old
            if value:
                entries[name] = value

    def erase(self, name: str) -> None:
        """Removes the value, and its former values too."""
        with self._changing() as entries:
            for key in [key for key in entries if key.partition(_FORMER)[0] == name]:
                del entries[key]

    def _entries(self) -> dict[str, str]:
        if not self._file.exists():
            return {}
        from cryptography.fernet import Fernet, InvalidToken  # Most commands do without it.

        try:
            return dict(json.loads(Fernet(self._credentials.stored(KEY_NAME) or "").decrypt(self._file.read_bytes())))
        except (InvalidToken, ValueError):
            fix = f"Restore the keyring, or delete {self._file} and set its values again."
            raise FabrError("The data bank cannot be opened with the key on this machine", fix) from None

    @contextmanager
    def _changing(self) -> Iterator[dict[str, str]]:
        from cryptography.fernet import Fernet

        with locked_blocking(self._file.with_suffix(".lock")):
            entries = self._entries()
            yield entries
            if not (key := self._credentials.stored(KEY_NAME)):
                self._credentials.set(KEY_NAME, key := Fernet.generate_key().decode())
            disk.save_privately(self._file, Fernet(key).encrypt(json.dumps(entries).encode()))
