"""Listing many remote folders in one command, with what SFTP leaves out: inodes and times of change."""

import os
import stat
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

# Each record starts with `//`, which no path holds, so a name may have newlines in it.
SCRIPT = """
for program in date find stat xargs; do
  command -v $program >/dev/null || { echo "$program is not installed, and a snapshot needs it" >&2; exit 1; }
done
date +%s.%N
if stat -c %i . >/dev/null 2>&1; then flag=-c format='//%f %s %Y %i %.9Z %n'
elif stat -f %i . >/dev/null 2>&1; then flag=-f format='//%Xp %z %m %i %Fc %N'
else echo 'stat is of a kind that Fabr does not know' >&2; exit 1
fi
export flag format
xargs -0 sh -c '
  find "$@" -mindepth 1 -maxdepth 1 -exec stat "$flag" "$format" {} + 2>/dev/null
  [ $? -le 1 ]' sh
"""

# A file that is changed twice within one tick of its file system's clock looks as if it were changed once.
_FINE_TICK_SECONDS = 0.05
_COARSE_TICK_SECONDS = 2


class Item(NamedTuple):
    path: str  # From the source's root.
    mode: int
    size: int
    modified: int
    stamp: str  # Differs after any change. Empty if the file was changed too lately for that to be sure.

    @property
    def is_file(self) -> bool:
        return stat.S_ISREG(self.mode)

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)


Listings = dict[str, dict[str, Item]]  # For each folder, its items by name.


def arguments(paths: Iterable[str]) -> bytes:
    """For `xargs -0`. With a dot in front, no name passes for an option."""
    return os.fsencode("".join(f"./{path}\0" if path else ".\0" for path in paths))


def parse(output: bytes, folders: Iterable[str]) -> Listings:
    clock, *records = os.fsdecode(output).removesuffix("\n").split("\n//")
    seconds, _, fraction = clock.partition(".")
    now = float(clock if len(fraction) == 9 and fraction.isdigit() else seconds)
    found: Listings = defaultdict(dict)
    for record in records:
        mode, size, modified, inode, changed, path = record.split(" ", 5)
        when = float(changed)
        is_settled = now - when > (_FINE_TICK_SECONDS if when % 1 else _COARSE_TICK_SECONDS)
        stamp = f"{mode} {size} {modified} {inode} {changed}" if is_settled else ""
        folder, _, name = path[2:].rpartition("/")
        if name not in ("", ".", ".."):
            found[folder][name] = Item(path[2:], int(mode, 16), int(size), int(modified), stamp)
    return {folder: found[folder] for folder in folders}
