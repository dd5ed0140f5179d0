"""Sources: folders and files outside a task's own, which it may use by naming them.

A source's files in the workspace may have come with a clone. So nothing that they point to is touched until the
ledger holds an approval of that very place.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fabr.core import limits, privacy
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.source_config import (
    RETIRED,
    SLUG,
    SOURCES,
    Config,
    Service,
    Target,
    config_of,
    guide_of,
    mentions,
    remote_in,
)
from fabr.core.text import one_line, printable, shorten
from fabr.core.typed_paths import typed_path
from fabr.files import keynote
from fabr.files.folder import Kind, Mount
from fabr.files.ignore import Fabrignores
from fabr.files.local import LocalFolder
from fabr.workspace import moved_sources, server_code
from fabr.workspace.workspace import Workspace


class Source(NamedTuple):
    slug: str
    format: str
    target: Target
    mount: Mount | None = None  # A source has either this or a service.
    service: Service | None = None


async def slugs(workspace: Workspace) -> list[str]:
    folder = workspace.folder_of(SOURCES)
    entry = await folder.stat(SOURCES)
    entries = await folder.entries(SOURCES) if entry and entry.kind is Kind.FOLDER else []
    names = [
        entry.location.name for entry in entries if entry.kind is Kind.FOLDER and SLUG.fullmatch(entry.location.name)
    ]
    return [slug for slug in names if await folder.stat(config_of(slug))]


async def config(workspace: Workspace, slug: str) -> Config:
    if RETIRED in slug and (old := workspace.ledger.sources.get(workspace.id, slug)):
        cause = f"The source @{slug.partition(RETIRED)[0]} no longer points to {portable(old.target)}"
        raise FabrError(cause, "Point it there again and approve it, or cancel the task.")
    if slug not in await slugs(workspace):
        raise FabrError(f"There is no source named @{slug}", f"Add it with `fabr source add {slug} PATH`.")
    return Config.decode(slug, await _read(workspace, config_of(slug)), workspace.id)


async def guide(workspace: Workspace, slug: str) -> str:
    try:
        return printable((await _read(workspace, guide_of(slug))).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise FabrError(f"{guide_of(slug)} is not UTF-8 text", "Save it as UTF-8.") from None


async def named_in(workspace: Workspace, words: str) -> list[str]:
    """An `@word` that names no source is only text."""
    named = mentions(words)
    known = await slugs(workspace) if named else []
    return [slug for slug in named if slug in known]


async def opened(workspace: Workspace, names: Iterable[str]) -> list[Source]:
    return [await _opened(workspace, slug) for slug in names]


async def _opened(workspace: Workspace, slug: str) -> Source:
    found = await config(workspace, slug)
    if not (found.is_folder or found.service):
        raise FabrError(f"The source @{slug} is of the type `{found.type}`", "Make it `local`, `ssh`, `api` or `mcp`.")
    if not found.enabled:
        raise FabrError(f"The source @{slug} is switched off", f"Set `enabled` to true in {config_of(slug)}.")
    approval, target = workspace.ledger.sources.get(workspace.id, slug), target_in(workspace, found)
    if not approval or not approval.holds or moved_sources.follow(workspace, slug, approval) != target:
        cause = f"The source @{slug} points to {portable(target)}, which you have not approved on this machine"
        fix = f"If that is right, run `fabr source approve {slug}`."
        raise FabrError(cause, fix, in_app="If that is right, approve it under Sources.")
    if found.service:
        if changed := server_code.changed_by_tasks(workspace, found.service):
            cause = f"@{slug} runs outside the sandbox, and a task has changed what it could run: "
            fix = f"If you have read the change and trust it, run `fabr source approve {slug}`."
            in_app = "If you have read the change and trust it, approve the source again under Sources."
            raise FabrError(cause + shorten(", ".join(changed), 300), fix, in_app=in_app)
        return Source(slug, found.type, target, service=found.service)
    if not target.host:
        await require_fit(workspace, target)
    return Source(slug, found.format, target, mount_of(workspace, slug, target))


def approve(workspace: Workspace, slug: str, target: Target, patterns: list[str]) -> None:
    moved_sources.before_approving(workspace, slug, target)
    workspace.ledger.sources.approve(workspace.id, slug, target, is_file(target), patterns)
    if target.service:
        server_code.note_approval(workspace, slug)


async def revoke_changed_servers(workspace: Workspace) -> None:
    """For when the journal is about to lose what tasks have changed."""
    for slug in workspace.ledger.sources.services(workspace.id):
        try:
            service = (await config(workspace, slug)).service
            holds = service and not server_code.changed_by_tasks(workspace, service)
        except (FabrError, OSError):
            holds = False
        if not holds:
            workspace.ledger.sources.revoke(workspace.id, slug)


async def patterns(workspace: Workspace, slug: str) -> list[str]:
    """The patterns of commands that `permissions.json` lists, whether or not they are approved."""
    import regex  # Listing todos does without it.

    location = SOURCES / slug / "permissions.json"
    try:
        data = await _read(workspace, location, if_absent=b"{}")
        listed = json.loads(data.decode("utf-8-sig")).get("allowedBashPatterns", [])
        found = [item if isinstance(item, str) else item["pattern"] for item in [*listed]]
        return [regex.compile(pattern).pattern for pattern in found]
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, regex.error) as error:
        fix = 'Write it as {"allowedBashPatterns": [{"pattern": "git log.*"}]}, in UTF-8.'
        raise FabrError(f"{location} cannot be read ({shorten(str(error), 100)})", fix) from None


async def approved_patterns(workspace: Workspace, slug: str) -> list[str]:
    approval = workspace.ledger.sources.get(workspace.id, slug)
    listed = await patterns(workspace, slug) if approval and approval.patterns else []
    return [pattern for pattern in listed if approval and pattern in approval.patterns]


def is_file(target: Target) -> bool:
    return not (target.host or target.service) and target.path.is_file()


def mount_of(workspace: Workspace, slug: str, target: Target) -> Mount:
    folder = target.path.parent if is_file(target) else target.path
    inside = workspace.location_of(folder) if not target.host and folder.is_relative_to(workspace.root) else None
    return Mount(Location(target.path.name if is_file(target) else "", slug), inside)


def target_in(workspace: Workspace, found: Config) -> Target:
    if found.service:
        return target_of_service(found.service)
    return _checked(Target(Path(found.path), found.host)) if found.host else _local(workspace.root, found.path)


def target_of_service(service: Service) -> Target:
    from fabr.connectors.services.settings import Program, read  # Plain todo commands do not need it.

    digest = hashlib.sha256(json.dumps([service.type, service.settings], sort_keys=True).encode()).hexdigest()
    place = read(service)
    # Where the address does not say all that runs, two configs with the same short digest could be made in minutes.
    length = 32 if isinstance(place, Program) and (place.env or place.cwd) else 12
    return Target(Path(), service=f"{one_line(place.address)} ({service.type}, {digest[:length]})")


def target_of(text: str, here: Path) -> Target:
    """Reads a path or a `host:path` as it was typed."""
    if not text.strip():
        raise FabrError("The source's path is empty", "For this folder, give `.`.")
    if not os.path.lexists(here / text):
        text = typed_path(text)
    remote = remote_in(text)
    return _checked(remote) if remote and not os.path.lexists(here / text) else _local(here, text)


def portable(target: Target) -> str:
    path, home = target.path, Path.home().resolve()
    if target.host or target.service:
        return target.service or f"{target.host}:{path}"
    return str("~" / path.relative_to(home) if path.is_relative_to(home) else path)


async def require_fit(workspace: Workspace, target: Target) -> None:
    if target.service:
        return
    if await _is_private(workspace, target):
        raise FabrError(f"{portable(target)} is private, and cannot be a source", "Choose another folder.")
    if target.host:
        await workspace.remote_folder(target, "").check()
    elif not (target.path.is_dir() or target.path.is_file()):
        cause = f"There is no folder or file at {portable(target)}"
        raise FabrError(cause, "Check the path, and that its disk is there.")


async def _is_private(workspace: Workspace, target: Target) -> bool:
    place = Location(str(target.path).lstrip("/"))
    if target.host:
        return privacy.is_hidden(place)
    disk = LocalFolder(Path("/"), workspace.home.path)
    if target.path.is_relative_to(workspace.home.path) or await keynote.is_hidden(disk, place):
        return True
    above = await LocalFolder(target.path, workspace.home.path).ignore_files_above()
    return Fabrignores(above).hide("", target.path.is_dir())


def _local(here: Path, path: str) -> Target:
    """Expands `~` and variables, and follows links."""
    expanded = _checked(Target(Path(os.path.expandvars(path.replace("~\\", "~/", 1))))).path
    return Target(Path(os.path.realpath(here / os.path.expanduser(expanded))))  # noqa: PTH111 - It never raises.


def _checked(target: Target) -> Target:
    if printable(text := f"{target.host}{target.path}") != text or "\n" in text:
        raise FabrError("A source's path holds a control character", "In JSON, a backslash must be doubled.")
    return target


async def _read(workspace: Workspace, location: Location, if_absent: bytes = b"") -> bytes:
    folder = workspace.folder_of(location)
    if not await folder.stat(location):
        return if_absent
    if await folder.resolve(location) != location:
        raise FabrError(f"{location} is a link", "Put a plain file in its place.")
    if len(data := await folder.read(location, limits.RULES_BYTES + 1)) > limits.RULES_BYTES:
        raise FabrError(f"{location} is over {limits.RULES_BYTES:,} bytes", "Shorten it.")
    return data
