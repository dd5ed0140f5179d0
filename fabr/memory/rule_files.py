"""The files that instruct an agent, whether Fabr's or another: AGENTS.md, CLAUDE.md and what they import."""

import asyncio
import posixpath
import re
from contextlib import suppress
from pathlib import Path

from fabr.core import globs, limits
from fabr.core.location import Location
from fabr.files.folder import Kind
from fabr.system.disk import expanded
from fabr.workspace.workspace import Workspace

_NAMES = (globs.RULES_FILE, "CLAUDE.md", "CLAUDE.local.md")
_LOWER_CASE_NAMES = {name.lower() for name in _NAMES}
_IMPORT = re.compile(r"(?<!\w)@((?:\\ |\S)+)")
_PUNCTUATION = ".,;:!?)]>*_`\"'"


def has_rule_name(name: str) -> bool:
    return name.lower() in _LOWER_CASE_NAMES


async def with_imports(workspace: Workspace, folder: Location) -> set[Location]:
    """All those in the folder's workspace or source. It errs towards too many, and an import need not exist yet."""
    files = workspace.folder_of(folder)
    pending = await files.find(has_rule_name, _may_hold_rules)
    for above in folder.lineage:  # These count even if they are links, which `find` passes over.
        pending += [above / name for name in await files.names(above) if has_rule_name(name)]
    if not folder.source:
        pending += await asyncio.to_thread(_imported_from_above, workspace)
    found: set[Location] = set()
    while pending:
        if (file := pending.pop()) in found:
            continue
        found.add(file)
        with suppress(OSError):
            real = await files.resolve(file)
            if real and real != file:
                pending.append(real)
            if real and (entry := await files.stat(real)) and entry.kind is Kind.FILE:
                text = (await files.read(real, limits.FILE_BYTES)).decode(errors="replace")
                pending += _imports(workspace, file.parent.path, file.source, text)
    return found


def _imported_from_above(workspace: Workspace) -> list[Location]:
    """A workspace may be one folder of a project, whose rules are at the project's top."""
    imported = []
    for above in workspace.root.parents:
        for file in (above / name for name in _NAMES):
            with suppress(OSError):
                if file.is_file() and file.stat().st_size <= limits.FILE_BYTES:
                    imported += _imports(workspace, str(above), "", file.read_bytes().decode(errors="replace"))
    return imported


def _may_hold_rules(name: str) -> bool:
    return name == ".claude" or not (name.startswith(".") or name == "node_modules")


def _imports(workspace: Workspace, folder: str, source: str, text: str) -> list[Location]:
    imported = []
    for mention in filter(str.isprintable, _IMPORT.findall(text)):
        for path in {mention, mention.partition("#")[0].rstrip(_PUNCTUATION)}:
            path = path.replace("\\ ", " ")
            if path.startswith("~/") and not source:
                path = str(expanded(Path(path)))
            path = posixpath.normpath(posixpath.join(folder, path))
            if not source:
                path = posixpath.relpath(workspace.root / path, workspace.root)
            if path.split("/")[0] not in ("", ".", ".."):
                imported.append(Location(path, source))
    return imported
