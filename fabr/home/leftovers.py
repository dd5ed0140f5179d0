"""The home's logs, lock files and scratch files, and how long each stays."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fabr.core import limits
from fabr.home.home import Home
from fabr.system.locks import try_lock

_EARLIER = ".old"
# What a killed process leaves, the databases that Temporal could not start on, and a cache that is made again.
_SCRATCH = ("streams/*", "page-runs/*", "refresh-requests/*", "engine/broken-*", "index/*")


def sweep(home: Home) -> None:
    for log in home.path.glob("logs/*"):
        with suppress(FileNotFoundError):
            rotate(log)
    for log in _older_than(limits.LOG_DAYS, home, "logs/*"):
        if _is_earlier(log):
            log.unlink(missing_ok=True)
        else:
            os.truncate(log, 0)  # A quiet process may still have it open.
    for lock in _older_than(limits.LOCK_DAYS, home, "locks/*"):
        if (descriptor := try_lock(lock)) is not None:
            lock.unlink(missing_ok=True)
            os.close(descriptor)
    for pattern in _SCRATCH:
        for path in _older_than(limits.KEPT_DAYS, home, pattern):
            if path.is_dir():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)


def rotate(log: Path) -> None:
    """A full log takes the place of the one before it."""
    if _is_earlier(log) or not log.is_file() or log.stat().st_size <= limits.LOG_BYTES:
        return
    earlier = log.with_suffix(f"{_EARLIER}{log.suffix}")
    if log.suffix == ".log":  # It is a process's output, which would follow a rename.
        shutil.copyfile(log, earlier)
        os.truncate(log, 0)
    else:
        log.replace(earlier)


def _is_earlier(log: Path) -> bool:
    return log.stem.endswith(_EARLIER)


def _older_than(days: int, home: Home, pattern: str) -> Iterator[Path]:
    for path in home.path.glob(pattern):
        with suppress(FileNotFoundError):
            if path.lstat().st_mtime < time.time() - days * limits.DAY_SECONDS:
                yield path
