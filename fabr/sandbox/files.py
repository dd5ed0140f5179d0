"""Handling files that a command may have left in any state. No link is ever followed."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path

_BYTES_OF_AN_ENTRY = 4096  # So that a flood of empty files counts too.


def signature(status: os.stat_result) -> str:
    """Differs after any change to a file, since no program can set the ctime. A folder's never changes."""
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return f"{status.st_ino} {status.st_mode} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def inode(signature: str) -> str:
    return signature.partition(" ")[0]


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


def children(folder: Path) -> list[tuple[str, os.stat_result]]:
    """Unlocks the folder first. Only for a folder of ours, while no command runs."""
    if (mode := folder.lstat().st_mode) & 0o700 != 0o700:
        folder.chmod(mode & 0o777 | 0o700)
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
