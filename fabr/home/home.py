"""FABR_HOME: the one folder whose contents Fabr trusts."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from fabr.core.errors import FabrError
from fabr.home.bank import Bank
from fabr.home.credentials import Credentials
from fabr.home.disk_reserve import Reserve
from fabr.ledger.ledger import Ledger
from fabr.system.trials import require_working_locks

if TYPE_CHECKING:
    from fabr.home.blobs import Blobs
    from fabr.home.settings import Settings


class Home:
    def __init__(self, path: Path, environ: Mapping[str, str] = os.environ) -> None:
        self.environ = environ
        self.path = path.expanduser().resolve()
        self.settings_file = self.path / "settings.env"
        self._settings: tuple[list[int], Settings] | None = None

    @classmethod
    def default(cls) -> "Home":
        return cls(Path(os.environ.get("FABR_HOME") or platformdirs.user_data_path("fabr")))

    def seen_with(self, environ: Mapping[str, str]) -> "Home":
        """The same home, with the settings that a process with these variables has."""
        other = Home(self.path, environ)
        other.ledger = self.ledger
        return other

    def folder(self, *parts: str) -> Path:
        """A folder in the home, made on first use."""
        folder = self._private_root.joinpath(*parts)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @cached_property
    def ledger(self) -> Ledger:
        self.reserve.release_if_needed()
        return Ledger(self.folder() / "ledger.sqlite")

    @cached_property
    def blobs(self) -> "Blobs":
        from fabr.home.blobs import Blobs  # Plain todo commands do without Zstandard.

        return Blobs(self.folder("blobs"))

    @cached_property
    def reserve(self) -> Reserve:
        return Reserve(self.folder() / "reserve")

    @cached_property
    def credentials(self) -> Credentials:
        return Credentials(self.folder() / "credentials.json", self.settings_file, self.environ)

    @cached_property
    def bank(self) -> Bank:
        return Bank(self.folder() / "bank", self.credentials)

    def close(self) -> None:
        """Closes the ledger, if it was opened."""
        if ledger := vars(self).pop("ledger", None):
            ledger.file.close()

    def lock(self, name: str) -> Path:
        return self._locks / name

    @property
    def settings(self) -> "Settings":
        """Read again when the file changes, so that a running worker picks up a corrected key."""
        from fabr.home.settings import load  # Plain todo commands do without pydantic-settings.

        stamp = [file.stat().st_mtime_ns for file in (self.settings_file, self.credentials.file) if file.exists()]
        if not self._settings or self._settings[0] != stamp:
            self._settings = stamp, load(self.settings_file, self.credentials.stored, self.environ)
        return self._settings[1]

    @cached_property
    def _locks(self) -> Path:
        return self.folder("locks")

    @cached_property
    def _private_root(self) -> Path:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self.path.chmod(0o700)
        except OSError as error:
            cause = f"Fabr cannot keep its state in {self.path} ({error.strerror})"
            raise FabrError(cause, "Set FABR_HOME to a folder of your own.") from None
        require_working_locks(self.path, "Set FABR_HOME to a folder on a local disk, or in Docker to a named volume.")
        return self.path
