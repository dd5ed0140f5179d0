"""Sources: folders and files outside a task's own, which it may use by naming them.

A source's files in the workspace may have come with a clone. So nothing that they point to is touched until the
ledger holds an approval of that very place.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fabr.core import limits, privacy
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.record import Record
from fabr.core.sources import SLUG, SOURCES, Config, config_of, guide_of, mentions
from fabr.core.text import printable
from fabr.folders.boundary import Mount
from fabr.folders.folder import Kind
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class Source:
    slug: str
    format: str
    target: Path
    mount: Mount


async def slugs(workspace: Workspace) -> list[str]:
    folder = workspace.folder_of(SOURCES)
    entry = await folder.stat(SOURCES)
    entries = await folder.entries(SOURCES) if entry and entry.kind is Kind.FOLDER else []
    names = [
        entry.location.name for entry in entries if entry.kind is Kind.FOLDER and SLUG.fullmatch(entry.location.name)
    ]
    return [slug for slug in names if await folder.stat(config_of(slug))]


async def config(workspace: Workspace, slug: str) -> Config:
    if slug not in await slugs(workspace):
        raise FabrError(f"There is no source named @{slug}", f"Add it with `fabr source add {slug} PATH`.")
    return Config.decode(slug, await _read(workspace, config_of(slug)))


async def guide(workspace: Workspace, slug: str) -> str:
    try:
        data = (
            await _read(workspace, guide_of(slug)) if await workspace.folder_of(SOURCES).stat(guide_of(slug)) else b""
        )
        return printable(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise FabrError(f"{guide_of(slug)} is not UTF-8 text", "Save it as UTF-8.") from None


async def named_in(workspace: Workspace, record: Record) -> list[str]:
    """An `@word` that names no source is only text."""
    named = mentions(f"{record.title}\n{record.notes}")
    known = await slugs(workspace) if named else []
    return [slug for slug in named if slug in known]


async def opened(workspace: Workspace, names: Iterable[str]) -> list[Source]:
    return [await _opened(workspace, slug) for slug in names]


async def _opened(workspace: Workspace, slug: str) -> Source:
    found = await config(workspace, slug)
    if found.type != "local":
        raise FabrError(f"The source @{slug} is of the type `{found.type}`", "This Fabr opens only `local` ones.")
    if not found.enabled:
        raise FabrError(f"The source @{slug} is switched off", f"Set `enabled` to true in {config_of(slug)}.")
    approval, target = workspace.ledger.sources.get(workspace.id, slug), target_of(workspace, found.path)
    if not approval or not approval.holds or approval.target != target:
        cause = f"The source @{slug} points to {portable(target)}, which you have not approved on this machine"
        raise FabrError(
            cause, f"If that is right, run `fabr source approve {slug}`, and `fabr resume` a task that waits."
        )
    require_fit(workspace, target)
    return Source(slug, found.format, target, mount_of(workspace, slug, target))


def mount_of(workspace: Workspace, slug: str, target: Path) -> Mount:
    folder = target.parent if target.is_file() else target
    inside = workspace.location_of(folder) if folder.is_relative_to(workspace.root) else None
    return Mount(Location(target.name if target.is_file() else "", slug), inside)


def target_of(workspace: Workspace, path: str) -> Path:
    """Where a path in a config leads, with `~`, variables and links followed."""
    expanded = os.path.expandvars(path.replace("~\\", "~/", 1))
    if printable(expanded) != expanded or "\n" in expanded:
        raise FabrError("A source's path holds a control character", "In JSON, a backslash must be doubled.")
    return Path(os.path.realpath(workspace.root / os.path.expanduser(expanded)))  # noqa: PTH111 - It never raises.


def portable(target: Path) -> str:
    home = Path.home().resolve()
    return str("~" / target.relative_to(home) if target.is_relative_to(home) else target)


def require_fit(workspace: Workspace, target: Path) -> None:
    if target.is_relative_to(workspace.home.path) or privacy.is_hidden(Location(str(target).lstrip("/"))):
        raise FabrError(f"{portable(target)} is private, and cannot be a source", "Choose another folder.")
    if not (target.is_dir() or target.is_file()):
        raise FabrError(
            f"There is no folder or file at {portable(target)}", "Check the path, and that its disk is there."
        )


async def _read(workspace: Workspace, location: Location) -> bytes:
    folder = workspace.folder_of(location)
    if await folder.resolve(location) != location:
        raise FabrError(f"{location} is a link", "Put a plain file in its place.")
    if len(data := await folder.read(location, limits.RULES_BYTES + 1)) > limits.RULES_BYTES:
        raise FabrError(f"{location} is over {limits.RULES_BYTES:,} bytes", "Shorten it.")
    return data
