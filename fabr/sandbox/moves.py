"""Telling which of a command's new files are old ones under another name."""

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Mapping

from fabr.sandbox import files
from fabr.sandbox.copies import Given, kind_of, parents

Differing = Mapping[str, os.stat_result | None]  # By path, what is there now in place of what the command was given.


def file_moves(given: Mapping[str, Given], differing: Differing, digest: Callable[[str], str]) -> dict[str, str]:
    """Each new path with its old one, in an order in which the moves can be made.

    A move keeps a file's bytes and its time. If the old name holds a new file, as after `sed -i.bak`, that is an edit
    and a copy, and not a move.
    """
    alike: dict[str, list[str]] = defaultdict(list)
    sought = {files.size_and_time(given[path].copy) for path in differing if path in given and given[path].digest}
    by_inode = {}
    for path, status in sorted(differing.items(), reverse=True):
        if status and stat.S_ISREG(status.st_mode):
            signature = files.signature(status)
            if files.size_and_time(signature) in sought:
                likeness = f"{files.size_and_time(signature)} {digest(path)}"
                if path not in given or likeness != _likeness(given[path]):
                    alike[likeness].append(path)
                    by_inode[likeness, files.inode(signature)] = path

    moves: dict[str, str] = {}
    free = [path for path, status in sorted(differing.items()) if status is None and given[path].digest]
    # Among equal files, those that kept their inodes choose first.
    free.sort(key=lambda path: (_likeness(given[path]), files.inode(given[path].copy)) not in by_inode)
    for origin in free:
        likeness = _likeness(given[origin])
        destination = by_inode.get((likeness, files.inode(given[origin].copy)))
        while (destination is None or destination in moves) and alike[likeness]:
            destination = alike[likeness].pop()
        if destination is not None and destination not in moves:
            moves[destination] = origin
            if destination in given and given[destination].digest:  # What it held may have been moved on, too.
                free.append(destination)
    return dict(reversed(moves.items()))


def folder_moves(given: Mapping[str, Given], differing: Differing, moves: Mapping[str, str]) -> dict[str, str]:
    """Each new folder that holds just what a folder which is gone held, with that folder's path."""
    below: dict[str, set[str]] = defaultdict(set)
    for path in differing:
        for folder in parents(path):
            below[folder].add(path[len(folder) :])

    def is_same(old: str, new: str) -> bool:
        status = differing[new]
        if not status or kind_of(status) != given[old].kind:
            return False
        if given[old].kind == "other":
            return files.inode(files.signature(status)) == files.inode(given[old].copy)
        return given[old].kind == "folder" or moves.get(new) == old

    found: dict[str, str] = {}
    tried = set()
    for destination, origin in moves.items():
        pairs = []
        while destination.rpartition("/")[2] == origin.rpartition("/")[2] and "/" in destination and "/" in origin:
            destination, origin = destination.rpartition("/")[0], origin.rpartition("/")[0]
            pairs.append((destination, origin))
        for new, old in pairs:
            if (new, old) in tried or new in given or old not in differing or differing[old]:
                continue
            tried.add((new, old))
            if below[new] == below[old] and all(is_same(old + rest, new + rest) for rest in below[old]):
                found[new] = old
    return {new: old for new, old in found.items() if found.keys().isdisjoint(parents(new))}


def _likeness(given: Given) -> str:
    return f"{files.size_and_time(given.copy)} {given.digest}"
