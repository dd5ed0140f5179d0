"""Keys: in the system's keyring, or in a private file on a machine that has none."""

import json
import os
from collections.abc import Mapping
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any

from fabr.core.errors import FabrError
from fabr.system import disk
from fabr.system.locks import locked_blocking

UNMASKED = " (a value)"  # It ends the name of what is kept like a key only because it might be one.


class Credentials:
    """The file lists every name, because a keyring cannot list them. It holds a value only if there is no keyring."""

    def __init__(self, file: Path, settings_file: Path, environ: Mapping[str, str] = os.environ) -> None:
        self._environ = environ
        self.file = file
        self._settings_file = settings_file
        self._service = f"fabr:{file.parent}"
        self._fetched: dict[tuple[str, str], str | None] = {}

    def get(self, name: str) -> str | None:
        """The environment wins, and then the settings file."""
        return self._environ.get(name, "").strip() or self.from_settings().get(name) or self.stored(name)

    def stored(self, name: str) -> str | None:
        """Where there is no keyring, as in a container, a key that was put in one counts as not set."""
        entry = self._entries().get(name)
        if not entry or "value" in entry:
            return entry["value"] if entry else None
        if (key := (name, entry["version"])) not in self._fetched:
            self._fetched[key] = self._ask_keyring("get_password", name) if _has_keyring() else None
        return self._fetched[key]

    def places(self) -> dict[str, str]:
        return {name: "file" if "value" in entry else "keyring" for name, entry in sorted(self._entries().items())}

    def set(self, name: str, value: str) -> None:
        in_keyring = _has_keyring()
        if in_keyring:
            self._ask_keyring("set_password", name, value)
        self._update(name, {"version": os.urandom(8).hex()} if in_keyring else {"value": value})

    def remove(self, name: str) -> None:
        if self.places().get(name) == "keyring" and self.stored(name) is not None:
            self._ask_keyring("delete_password", name)
        self._update(name, None)

    def from_settings(self) -> dict[str, str]:
        return _settings_in(self._settings_file.read_bytes()) if self._settings_file.exists() else {}

    def _entries(self) -> dict[str, dict[str, str]]:
        try:
            return dict(json.loads(self.file.read_bytes())) if self.file.exists() else {}
        except ValueError:
            raise FabrError(f"{self.file} is damaged", "Restore it from a backup, or delete it.") from None

    def _update(self, name: str, entry: dict[str, str] | None) -> None:
        with locked_blocking(self.file.with_suffix(".lock")):
            entries = {key: value for key, value in (self._entries() | {name: entry}).items() if value}
            disk.save_privately(self.file, json.dumps(entries).encode())

    def _ask_keyring(self, method: str, *arguments: str) -> Any:
        import keyring

        try:
            return getattr(keyring, method)(self._service, *arguments)
        except Exception as error:  # Its backends share no class of error.
            fix = "Unlock it, or set PYTHON_KEYRING_BACKEND=keyring.backends.null.Keyring to use a file."
            raise FabrError(f"The system's keyring cannot be used ({type(error).__name__})", fix) from None


def _has_keyring() -> bool:
    import keyring  # Most commands do without it.

    return keyring.get_keyring().priority > 0


@lru_cache(maxsize=1)
def _settings_in(data: bytes) -> dict[str, str]:
    from dotenv import dotenv_values

    pairs = dotenv_values(stream=StringIO(data.decode("utf-8-sig", errors="replace"))).items()
    return {name.upper(): value.strip() for name, value in pairs if value}
