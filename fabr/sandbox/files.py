"""Handling files that a command may have left in any state. No link is ever followed."""

import os
import stat
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path

CLOCK_TICK_SECONDS = 0.02

_COARSE_TICK_SECONDS = 2  # Of a file system that keeps only whole seconds.
_BYTES_OF_AN_ENTRY = 4096  # So that a flood of empty files counts too.


def signature(status: os.stat_result) -> str:
    """Differs after any change to a file, since no program can set the ctime. A folder's never changes."""
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return f"{status.st_ino} {status.st_mode} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def is_settled(status: os.stat_result) -> bool:
    """Whether a change from now on would alter its ctime. A second one in the same tick of the clock would not."""
    tick = CLOCK_TICK_SECONDS if status.st_ctime_ns % 1_000_000_000 else _COARSE_TICK_SECONDS
    return abs(time.time() - status.st_ctime) > tick


def inode(signature: str) -> str:
    return signature.partition(" ")[0]


def size(signature: str) -> int:
    return int(signature.split()[2])


def modified_ns(signature: str) -> int:
    return int(signature.split()[3])


def size_and_time(signature: str) -> str:
    """The part of a file's signature that a move keeps, even to another disk."""
    return " ".join(signature.split()[2:4])


def is_real_folder(path: Path) -> bool:
    return not path.is_symlink() and path.is_dir()


def open_regular(path: Path) -> BufferedReader:
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise FileNotFoundError(f"{path} is not a regular file")
    return os.fdopen(descriptor, "rb")


def copy_link(original: Path, copy: Path) -> None:
    copy.symlink_to(os.readlink(original))  # noqa: PTH115 - a Path would tidy the target's spelling.


def unlock(folder: Path) -> None:
    """Only for a folder of ours, while no command runs."""
    if (mode := folder.lstat().st_mode) & 0o700 != 0o700:
        folder.chmod(mode & 0o777 | 0o700)


def children(folder: Path) -> list[tuple[str, os.stat_result]]:
    """Unlocks the folder first."""
    unlock(folder)
    with os.scandir(folder) as entries:
        return [(entry.name, entry.stat(follow_symlinks=False)) for entry in entries]


def remove(path: Path) -> None:
    """Unlike `rmtree`, copes with any mode and any depth, by moving each subfolder up to the top."""
    if not is_real_folder(path):
        path.unlink(missing_ok=True)
        return
    pending = [path]
    while pending:
        folder = pending.pop()
        for name, status in children(folder):
            if stat.S_ISDIR(status.st_mode):
                (folder / name).chmod(0o700)
                pending.append((folder / name).rename(path / uuid.uuid4().hex))
            else:
                (folder / name).unlink()
        if folder != path:
            folder.rmdir()
    path.rmdir()


def make_empty(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def has_changed_since(folder: Path, time_ns: int) -> bool:
    """Whether anything below it has. Only for a folder of ours, while no command runs."""
    pending = [folder]
    for current in pending:
        for name, status in children(current):
            if status.st_ctime_ns >= time_ns:
                return True
            if stat.S_ISDIR(status.st_mode):
                pending.append(current / name)
    return False


def sizes(folders: list[Path]) -> Iterator[int]:
    """Of all that is below the folders. It changes nothing, so a command may be running."""
    pending = list(map(str, folders))
    while pending:
        with suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                with suppress(OSError):
                    status = entry.stat(follow_symlinks=False)
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(entry.path)
                    yield _BYTES_OF_AN_ENTRY + (status.st_size if stat.S_ISREG(status.st_mode) else 0)
