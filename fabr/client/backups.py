"""Backing up a home while the engine runs, and restoring one.

A backup is a folder laid out like a home. Its grants and approvals end as it is made, so it is safe however it is put
back.
"""

import asyncio
import json
import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from fabr.core.errors import FabrError
from fabr.core.privacy import DRAFT_PREFIX
from fabr.core.protocol import TaskRef
from fabr.engine import engine, histories, webapp, workers
from fabr.files.locks import versions_lock
from fabr.home.home import Home
from fabr.ledger.ledger import Ledger
from fabr.sandbox import files
from fabr.system import disk
from fabr.system.locks import locked
from fabr.tasks import restoration
from fabr.workspace import known, secrets
from fabr.workspace.workspace import Workspace

_MANIFEST, _LEDGER, _SETTINGS, _KEYS, _BANK = "backup.json", "ledger.sqlite", "settings.env", "credentials.json", "bank"
_VERSIONS = "blobs"
RESTORING = "restoring"  # The folder in the home that a restore works in.
_PLAIN_FOLDERS = ("folders", "removed-pages")
_DERIVED_FOLDERS = ("sandboxes", "streams", "refresh-requests")  # They would be ahead of the restored ledger.
_MARKED_FOLDERS = ("auto-approve", "sources-on")  # No backup has them. A restore ends them with the other approvals.
_SECRET_NAME = re.compile("KEY|TOKEN(?!S)|SECRET|PASSWORD")


@dataclass(frozen=True)
class Backup:
    path: str
    made_at: str
    has_keys: bool
    versions: int  # How many files of versions it has.
    to_approve: list[str] = field(default_factory=list)  # The lasting approvals that there were when it was made.


async def make(home: Home, target: Path, with_keys: bool) -> Backup:
    target = target.resolve()
    if not (home.path / _LEDGER).exists():
        raise FabrError(f"There is nothing to back up in {home.path}", "Check FABR_HOME.")
    if target.exists() and not (target.is_dir() and not any(target.iterdir())):
        raise FabrError(f"{target} is there already", "Name a new folder.")
    if target.is_relative_to(home.path) or any(target.is_relative_to(root) for root in home.ledger.workspaces.roots()):
        raise FabrError(f"{target} is inside the home or a workspace", "Choose a place that no task can read.")
    made_at = datetime.now().astimezone().isoformat(timespec="seconds")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f"{target.name}.unfinished-", dir=target.parent) as folder:
        (draft := Path(folder, "backup")).mkdir(0o700)
        async with versions_lock(home):  # The ledger comes first, so that the copy has every version that it names.
            home.ledger.file.copy_to(draft / _LEDGER)
            await home.blobs.copy_to(draft / _VERSIONS)
        copy = Ledger(draft / _LEDGER)
        restoration.void_grants(copy, made_at)
        restoration.end_approvals(copy)
        copy.file.close()
        _copy_folders(home.path, draft)
        _copy_settings(home, draft, with_keys)
        ended = [one for workspace in known.everything(home) for one in restoration.lasting_approvals(workspace)]
        manifest = {"made_at": made_at, "has_keys": with_keys, "versions": _count_versions(draft), "to_approve": ended}
        disk.save(draft / _MANIFEST, json.dumps(manifest).encode())
        os.sync()
        draft.rename(target)
    disk.flush_folder(target.parent)
    return read(target)


def read(source: Path) -> Backup:
    try:
        return Backup(str(source.resolve()), **json.loads((source / _MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise FabrError(f"{source} is not a backup", "Name a folder that `fabr backup` made.") from None


def would_replace(home: Home, backup: Backup) -> bool:
    """Whether the home holds anything that a restore would replace. A ledger that cannot be read counts."""
    if backup.has_keys and (home.path / _KEYS).exists():
        return True
    with suppress(FabrError, sqlite3.DatabaseError):
        return (home.path / _LEDGER).exists() and bool(home.ledger.workspaces.ids())
    return True


async def restore(home: Home, backup: Backup, say: engine.Say) -> Home:
    """Stops the engine, and returns the home as it then is. If it is cut short, it can be run again."""
    source, staged = Path(backup.path), home.folder() / RESTORING
    if source.is_relative_to(home.path):
        raise FabrError(f"{source} is in the home", "Move it out first.")
    if _count_versions(source) < backup.versions:
        raise FabrError(f"Some versions of files are missing from {source}", "Restore a whole copy of the backup.")
    if any(not process.is_ours for process in (*workers.living(home), *webapp.living(home))):
        raise FabrError("A worker or a web app that Fabr did not start is using this home", "Stop it first.")
    shutil.rmtree(staged, ignore_errors=True)
    try:
        under_way = _stage(source, staged)
        await engine.stop(home, say)
        async with locked(home.folder("engine") / "lock"), versions_lock(home, to_free=True):
            await histories.stop_server(home)
            _restore_settings(home, source, backup.has_keys)
            # Temporal's workflows are ahead of the backup. They start again from its ledger.
            await histories.delete_outside(home, under_way)
            histories.remove_databases(home)
            _swap_in(staged, home.path)
    finally:
        await asyncio.to_thread(files.remove, staged)
    restored = Home(home.path)
    for root in restored.ledger.workspaces.roots():
        with suppress(FabrError):  # It may be away.
            await restoration.catch_up(Workspace(root, restored))
    return restored


def _count_versions(folder: Path) -> int:
    return len(list(folder.glob(f"{_VERSIONS}/*")))


def _stage(source: Path, staged: Path) -> list[TaskRef]:
    """Copies and checks the backup before anything is replaced. Returns its tasks that are under way."""
    shutil.copytree(source / _VERSIONS, staged / _VERSIONS)
    _copy_folders(source, staged)
    shutil.copyfile(source / _LEDGER, staged / _LEDGER)
    ledger = Ledger(staged / _LEDGER)
    with closing(ledger.file):
        if not (ledger.file.is_sound() and (source / _LEDGER).stat().st_size):
            raise FabrError(f"The ledger in {source} is damaged", "Restore another backup.")
        restoration.end_approvals(ledger)  # The backups of an earlier Fabr have them.
        states = ledger.tasks.all_unfinished()
    os.sync()
    return [state.ref for state in states if state.status.has_workflow]


def _swap_in(staged: Path, home: Path) -> None:
    """What it replaces goes into `staged`."""
    (old := staged / "old").mkdir()
    folders = (*_DERIVED_FOLDERS, *_MARKED_FOLDERS, *_PLAIN_FOLDERS, _VERSIONS)
    for name in (*folders, f"{_LEDGER}-wal", f"{_LEDGER}-shm", _LEDGER):
        with suppress(FileNotFoundError):
            (home / name).rename(old / name)
        with suppress(FileNotFoundError):
            (staged / name).rename(home / name)
    disk.flush_folder(home)


def _copy_folders(source: Path, target: Path) -> None:
    for name in _PLAIN_FOLDERS:
        if (source / name).is_dir():
            shutil.copytree(
                source / name, target / name, symlinks=True, ignore=shutil.ignore_patterns(f"{DRAFT_PREFIX}*")
            )


def _copy_settings(home: Home, draft: Path, with_keys: bool) -> None:
    from dotenv import set_key

    mask = secrets.mask_of(home)
    disk.save_privately(draft / _SETTINGS, b"")
    for name, value in home.credentials.from_settings().items():
        if with_keys or not (_SECRET_NAME.search(name) or mask(value) != value):
            set_key(draft / _SETTINGS, name, value)
    if with_keys:  # Those in the keyring too, because another machine has another keyring.
        stored = {name: home.credentials.stored(name) for name in home.credentials.places()}
        entries = {name: {"value": value} for name, value in stored.items() if value}
        disk.save_privately(draft / _KEYS, json.dumps(entries).encode())
        if (home.path / _BANK).exists():
            disk.save_privately(draft / _BANK, (home.path / _BANK).read_bytes())


def _restore_settings(home: Home, source: Path, has_keys: bool) -> None:
    """A home keeps the settings that it has, because they fit this machine and may hold its keys."""
    if not home.settings_file.exists():
        disk.save_privately(home.settings_file, (source / _SETTINGS).read_bytes())
    if has_keys:
        for name, entry in json.loads((source / _KEYS).read_bytes()).items():
            home.credentials.set(name, entry["value"])
        if (source / _BANK).exists():
            disk.save_privately(home.path / _BANK, (source / _BANK).read_bytes())
