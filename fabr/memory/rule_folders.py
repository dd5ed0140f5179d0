"""Keeping each remembered rule with its folder when that is renamed or moved."""

import asyncio
import os
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from fabr.memory import stated_log
from fabr.system.identity import born_together, find_folder, identity_of
from fabr.workspace.workspace import Workspace

_SEARCHED_FOLDERS = 100_000


async def follow(workspace: Workspace, folders: Collection[str]) -> bool:
    """`folders` are those that have rules. Returns whether the log was changed."""
    known = workspace.known_folders
    moves = await asyncio.to_thread(_moves, workspace, {folder: known.get(folder) for folder in _local(folders)})
    if moves:
        # A new folder under the old name keeps the rule too, because the person may have meant the name.
        await stated_log.move_rules(workspace, moves, stay={old for old in moves if (workspace.root / old).is_dir()})
    for folder in _local([*folders, *moves.values()]):
        known.put(folder, identity_of(workspace.root / folder))
    return bool(moves)


def lost(workspace: Workspace, folders: Iterable[str]) -> set[str]:
    """The folders that are gone, and were not found under another name."""
    return {folder for folder in _local(folders) if not os.path.lexists(workspace.root / folder)}


def _moves(workspace: Workspace, identities: dict[str, str]) -> dict[str, str]:
    moves = {}
    for folder, identity in identities.items():
        if not identity or born_together(identity, identity_of(workspace.root / folder)):
            continue
        if found := find_folder(workspace.root, partial(_has, identity), _SEARCHED_FOLDERS):
            moves[folder] = str(found.relative_to(workspace.root))
    return moves


def _has(identity: str, folder: Path) -> bool:
    return identity_of(folder) == identity


def _local(folders: Iterable[str]) -> list[str]:
    """Only the folders below the workspace's root, because anyone may have edited the log."""
    plain = (folder for folder in folders if folder and folder.isprintable() and ".." not in folder.split("/"))
    return [folder for folder in plain if not folder.startswith("@")]
