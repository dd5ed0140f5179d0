"""Making sources of the MCP servers that the person has set up for Claude. Its files are only read."""

import asyncio
import os
import shlex
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from fabr.client import sources as source_commands
from fabr.connectors.services import claude_configs, guide_text, settings
from fabr.connectors.services.claude_configs import BLOCK_FIELDS, PROJECT_FILE, Server
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from fabr.core.names import new_id
from fabr.core.source_config import Service, config_of, nearest_slug, new_config
from fabr.core.text import shorten
from fabr.workspace import server_code, sources
from fabr.workspace.workspace import Workspace

State = Literal["new", "changed", "unchanged", "added", "skipped"]


@dataclass(frozen=True)
class Offer:
    """What the person is shown. It holds nothing that looks like a key."""

    file: str
    name: str | None  # None if the whole file is skipped.
    state: State
    slug: str | None = None
    runs: str | None = None
    cwd: str | None = None
    connects_to: str | None = None
    env: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)
    variables: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    changed_by_tasks: list[str] = field(default_factory=list)
    problem: str | None = None


@dataclass(frozen=True)
class Candidate:
    offer: Offer
    server: Server | None = None
    service: Service | None = None  # As it will be approved.


def usual_files(workspace: Workspace, here: Location) -> list[Path]:
    """`.mcp.json` from `here` up to the workspace's root, and Claude Desktop's config."""
    folders = [workspace.root / folder.path for folder in here.lineage]
    project = [folder / PROJECT_FILE for folder in sorted({workspace.root, *folders}, reverse=True)]
    return [file for file in (*project, *claude_configs.desktop_files()) if os.path.lexists(file)]


async def survey(workspace: Workspace, files: list[Path]) -> list[Candidate]:
    """Changes nothing, starts nothing and connects to nothing."""
    found: list[Candidate] = []
    for file in files:
        file = file.parent.resolve() / file.name
        top = workspace.root if file.is_relative_to(workspace.root) else file.parent
        try:
            if top == workspace.root and not Path(os.path.realpath(file)).is_relative_to(top):
                raise FabrError(f"{file} is a link that leads outside the workspace", "Name the file itself.")
            entries = await asyncio.to_thread(claude_configs.entries_in, file)
        except FabrError as error:
            found.append(Candidate(Offer(str(file), None, "skipped", problem=str(error))))
            continue
        for name, entry in entries.items():
            try:
                server = claude_configs.server_of(entry, file, top)
                if not _is_repeated(_slug_of(name), server, found):
                    found.append(await _candidate(workspace, file, name, server))
            except FabrError as error:
                found.append(Candidate(Offer(str(file), shorten(name, 100), "skipped", problem=str(error))))
    return found


def chosen(candidates: list[Candidate], names: list[str]) -> list[Candidate]:
    """All of them if no name is given. A file that could not be read stays, as it may hold a named one."""
    wanted = {name.removeprefix("@").lower() for name in names}

    def names_of(offer: Offer) -> set[str]:
        return {name.lower() for name in (offer.name, offer.slug) if name}

    missing = wanted.difference(*(names_of(one.offer) for one in candidates))
    if missing and all(one.offer.name is not None for one in candidates):
        raise FabrError(f"There is no server named {min(missing)}", "See them all with `fabr source import`.")
    return [one for one in candidates if not wanted or one.offer.name is None or wanted & names_of(one.offer)]


async def add(workspace: Workspace, candidate: Candidate) -> str | None:
    """Adds and approves a server, and starts it to write its guide. Returns why that failed, if it did."""
    server, service = candidate.server, candidate.service
    assert server and service
    slug, place = service.slug, settings.read(service)
    if await _existing(workspace, slug) != (None if candidate.offer.state == "new" else service):
        raise Outdated(f"@{slug} has changed since you read it", "Import again.")
    for name, value in (server.keys | server.values).items():
        workspace.home.credentials.set(place.named_keys[name], value)
    if candidate.offer.state == "new" and await guide_text.asks_for_login(service, workspace.home.credentials):
        service = replace(service, settings=server.block | {"authType": "oauth"})  # Claude finds this out likewise.
    target = sources.target_of_service(service)
    if candidate.offer.state == "new":
        await source_commands.create(
            workspace, slug, {config_of(slug): new_config(slug, new_id(), "mcp", service.settings)}
        )
    sources.approve(workspace, slug, target, await sources.approved_patterns(workspace, slug))
    return await source_commands.first_guide(workspace, slug)


async def _candidate(workspace: Workspace, file: Path, name: str, server: Server) -> Candidate:
    slug, block, shown, stored = _slug_of(name), server.block, server.shown, server.keys | server.values
    existing = await _existing(workspace, slug)
    if existing and any((existing.settings.get(key) or None) != block.get(key) for key in BLOCK_FIELDS):
        raise _taken(slug)
    service = existing or Service(slug, "mcp", block, workspace.id)
    place = settings.read(service, where="Its ")
    credentials, approval = workspace.home.credentials, workspace.ledger.sources.get(workspace.id, slug)
    if isinstance(place, settings.Endpoint):
        place.filled(stored)
    has_keys = all(credentials.stored(place.named_keys[key]) == value for key, value in stored.items())
    is_approved = approval and approval.holds and approval.target == sources.target_of_service(service)
    changed = server_code.changed_by_tasks(workspace, service)
    offer = Offer(
        str(file),
        shorten(name, 100),
        "new" if not existing else "unchanged" if has_keys and is_approved and not changed else "changed",
        slug,
        shlex.join([shown["command"], *shown.get("args", [])]) if "command" in shown else None,
        shown.get("cwd"),
        shown.get("url"),
        shown.get("env", {}),
        shown.get("headers", {}),
        list(server.keys),
        server.variables,
        server.ignored,
        changed,
    )
    return Candidate(offer, server, service)


async def _existing(workspace: Workspace, slug: str) -> Service | None:
    if slug not in await sources.slugs(workspace):
        return None
    config = await sources.config(workspace, slug)
    if config.type != "mcp":
        raise _taken(slug)
    return config.service


def _is_repeated(slug: str, server: Server, earlier: list[Candidate]) -> bool:
    other = next((one.server for one in earlier if one.offer.slug == slug), None)
    if other and (other.shown, other.keys) != (server.shown, server.keys):
        raise FabrError(f"Another server above is named @{slug} too", "Rename one of them.")
    return other is not None


def _slug_of(name: str) -> str:
    if slug := nearest_slug(name):
        return slug
    raise FabrError("Its name has none of a-z and 0-9, of which a source's name is made", "Rename it.")


def _taken(slug: str) -> FabrError:
    return FabrError(f"There is a different source named @{slug}", f"To replace it, run `fabr source remove {slug}`.")
