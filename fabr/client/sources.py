"""Adding, approving, describing and removing sources."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Literal

from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from fabr.core.merge import merge
from fabr.core.names import new_id
from fabr.core.privacy import draft_name
from fabr.core.source_config import (
    SOURCES,
    Config,
    Service,
    Target,
    checked_slug,
    config_of,
    folder_block,
    guide_of,
    new_config,
)
from fabr.core.text import BOM, saved_like
from fabr.engine.engine import Say
from fabr.files.folder import ChangedMeanwhile, Kind
from fabr.ssh.hosts import HostKey
from fabr.workspace import folder_sources, server_code, source_guides, source_setup, sources
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class SourceView:
    slug: str
    name: str | None = None
    type: str | None = None
    path: str | None = None
    format: str | None = None
    approved: bool = False
    patterns: list[str] = field(default_factory=list)
    patterns_approved: bool = True
    login: Literal["key", "oauth"] | None = None
    on_for: list[str] = field(default_factory=list)  # Folders whose todos need not name it. The root is empty.
    env: dict[str, str] = field(default_factory=dict)  # These three are for an MCP server that is a command.
    cwd: str | None = None
    changed_by_tasks: list[str] = field(default_factory=list)  # Files that it could run.
    problem: str | None = None  # Why no task can use it now.


_logins: dict[tuple[str, str], asyncio.Task[SourceView]] = {}


async def everything(workspace: Workspace) -> list[SourceView]:
    return await asyncio.gather(*[view(workspace, slug) for slug in await sources.slugs(workspace)])


async def view(workspace: Workspace, slug: str) -> SourceView:
    # Filled in step by step, so that a failure still shows what was learned before it.
    known = SourceView(slug, on_for=[folder.path for folder in folder_sources.folders_of(workspace, slug)])
    try:
        config = await sources.config(workspace, slug)
        known = replace(known, name=config.name, type=config.type, path=_place_of(config), format=config.format)
        approval, target = workspace.ledger.sources.get(workspace.id, slug), sources.target_in(workspace, config)
        approved = bool(approval and approval.holds and approval.target == target)
        known = replace(known, path=_place_of(config, target), approved=approved)
        if config.service:
            from fabr.connectors.services.settings import Program, read  # Late, so todo commands start quickly.

            place = read(config.service)
            known = replace(known, format=None, login=place.login)
            if isinstance(place, Program):
                changed = server_code.changed_by_tasks(workspace, config.service)
                known = replace(known, env=dict(place.env), cwd=place.cwd or None, changed_by_tasks=changed)
                known = replace(known, approved=approved and not changed)
        listed, allowed = await sources.patterns(workspace, slug), await sources.approved_patterns(workspace, slug)
        known = replace(known, patterns=listed, patterns_approved=listed == allowed)
        await sources.opened(workspace, [slug])
        await sources.require_fit(workspace, target)
    except (FabrError, OSError) as error:
        return replace(known, problem=str(error))
    return known


def _place_of(config: Config, target: Target | None = None) -> str:
    if target and target.service:
        return target.service
    return f"{config.host}:{config.path}" if config.host else config.path


async def add(
    workspace: Workspace, slug: str, path: str | Path, format: str = "", here: Path | None = None
) -> SourceView:
    """Adds and approves a folder. If the source is there already, as after a git clone, this approves it."""
    slug, target = checked_slug(slug), sources.target_of(str(path), here or Path.cwd())
    if slug in await sources.slugs(workspace):
        config = await sources.config(workspace, slug)
        if (old := sources.target_in(workspace, config)) != target:
            fix = f"Choose another name, or edit {config_of(slug)} and run `fabr source approve {slug}`."
            raise FabrError(f"@{slug} points to {sources.portable(old)} already", fix, in_app="Choose another name.")
        if format.strip() not in ("", config.format):
            raise FabrError(f"@{slug} has another format already", f"Change it in {config_of(slug)}.")
        return await approve(workspace, slug)
    await create(workspace, slug, await source_setup.approve_new(workspace, slug, target, format))
    return await view(workspace, slug)


async def add_service(workspace: Workspace, slug: str, kind: str, address: str, auth: str, say: Say) -> SourceView:
    from fabr.connectors.services.settings import block_for, read  # Late, so todo commands start quickly.

    if (slug := checked_slug(slug)) in await sources.slugs(workspace):
        raise FabrError(f"There is a source named @{slug} already", "Choose another name, or remove that one first.")
    block = block_for(kind, address, auth)
    has_blanks = "oauth" in block
    needs_key = not has_blanks and read(Service(slug, kind, block)).login == "key"  # Raises if it is not valid.
    await create(workspace, slug, {config_of(slug): new_config(slug, new_id(), kind, block)})
    if has_blanks:
        say(f"Fill in `api.oauth` in {config_of(slug)}. Then approve the source, and log in to it.")
        return await view(workspace, slug)
    approved = await approve(workspace, slug)
    if needs_key:
        say(f"Give it its key with `fabr key set @{slug}`.")
    if problem := await first_guide(workspace, slug):
        say(problem)
    return approved


async def first_guide(workspace: Workspace, slug: str) -> str | None:
    """Returns what to tell the person if the guide cannot be written yet."""
    try:
        await guide(workspace, slug, again=True)
    except FabrError as error:
        return f"Its guide is not written yet. {error} Then run `fabr source guide {slug} --again`."
    return None


async def switch(workspace: Workspace, slug: str, folder: Location, on: bool) -> SourceView:
    """Turns a source on or off for the todos in and below a folder."""
    await _require(workspace, slug := checked_slug(slug))
    await folder_sources.switch(workspace, slug, folder, on)
    return await view(workspace, slug)


async def _require(workspace: Workspace, slug: str) -> None:
    if slug not in await sources.slugs(workspace):
        raise FabrError(f"There is no source named @{slug}", "See them with `fabr source list`.")


async def log_in(workspace: Workspace, slug: str, show_url: Say) -> SourceView:
    from fabr.connectors.services import oauth  # Late, so todo commands start quickly.

    [source] = await sources.opened(workspace, [checked_slug(slug)])
    if not source.service:
        raise FabrError(f"@{source.slug} is a folder, and has no login", "See `fabr source list`.")
    await oauth.log_in(source.service, workspace.home.credentials, show_url)
    await guide(workspace, source.slug, again=True)
    return await view(workspace, source.slug)


async def begin_login(workspace: Workspace, slug: str) -> str:
    """Starts a login in the background, and returns the address to open. `finish_login` waits for its result."""
    address = asyncio.get_running_loop().create_future()
    if earlier := _logins.get((workspace.id, slug)):
        earlier.cancel()
        await asyncio.wait([earlier])
    login = _logins[workspace.id, slug] = asyncio.create_task(log_in(workspace, slug, address.set_result))
    await asyncio.wait([address, login], return_when=asyncio.FIRST_COMPLETED)
    return str(address.result() if address.done() else login.result())


async def finish_login(workspace: Workspace, slug: str) -> SourceView:
    if login := _logins.get((workspace.id, slug)):
        await asyncio.wait([login])
    if not login or login.cancelled():
        raise FabrError(f"That login to @{slug} was replaced or has ended", "Finish the newer one, or log in again.")
    return login.result()


async def create(workspace: Workspace, slug: str, files: dict[Location, bytes]) -> None:
    folder = workspace.folder_of(SOURCES)
    if await folder.resolve(SOURCES / slug) != SOURCES / slug:
        raise FabrError(f"{SOURCES / slug} leads somewhere else, through a link", "Put a plain folder in its place.")
    for location in (SOURCES, SOURCES / slug):
        with suppress(FileExistsError):
            await folder.make_folder(location)
    for location, data in files.items():
        await folder.create(location, BytesIO(data), draft_name())


async def approve(workspace: Workspace, slug: str, seen: tuple[str | None, list[str]] | None = None) -> SourceView:
    """`seen` is the path and the patterns that the person was shown."""
    config = await sources.config(workspace, slug := checked_slug(slug))
    if config.is_folder or config.service:
        await sources.require_fit(workspace, target := sources.target_in(workspace, config))
        patterns = await sources.patterns(workspace, slug)
        if seen and seen != (_place_of(config, target), patterns):
            raise Outdated(f"@{slug} has changed since you read it", "Look at it again.")
        sources.approve(workspace, slug, target, patterns)
    await sources.opened(workspace, [slug])
    return await view(workspace, slug)


async def trust(workspace: Workspace, host: str, is_right: Callable[[HostKey], bool]) -> list[HostKey]:
    """Trusts each unknown key on the way to the host, jump hosts first, until the person rejects one."""
    trusted = []
    while (key := await workspace.host(host).untrusted_key()) and is_right(key):
        await workspace.host(host).trust(key)
        trusted.append(key)
    return trusted


async def trust_next(workspace: Workspace, host: str, fingerprint: str) -> HostKey | None:
    await trust(workspace, host, lambda key: key.fingerprint == fingerprint)
    return await workspace.host(host).untrusted_key()


async def guide(workspace: Workspace, slug: str, again: bool) -> str:
    """The source's guide, generated if there is none or if `again`. The person's edits to it are kept."""
    await sources.config(workspace, slug := checked_slug(slug))
    theirs = await sources.guide(workspace, slug)
    if theirs and not again:
        return theirs
    [source], approval = await sources.opened(workspace, [slug]), workspace.ledger.sources.get(workspace.id, slug)
    fresh = await source_guides.generate(workspace, source)
    folder, location = workspace.folder_of(SOURCES), guide_of(slug)
    if entry := await folder.stat(location):
        old = await folder.read(location, entry.size + 1)
        text = old.decode().removeprefix(BOM)
        merged = merge(approval.guide if approval else "", fresh, text, lambda _: False) if text.strip() else fresh
        content = BytesIO(saved_like(old.decode(), merged).encode())
        try:
            await folder.replace(location, content, draft_name(), digest_of(old))
        except ChangedMeanwhile:
            raise FabrError(f"{location} is being changed just now", "Try again.") from None
    else:
        await folder.create(location, BytesIO(fresh.encode()), draft_name())
    workspace.ledger.sources.set_guide(workspace.id, slug, fresh)
    return await sources.guide(workspace, slug)


async def remove(workspace: Workspace, slug: str) -> list[str]:
    """Removes a source, but not what it points to. Returns the files that are kept because the person wrote them."""
    await _require(workspace, slug := checked_slug(slug))
    states = workspace.ledger.tasks.in_workspace(workspace.id)
    if busy := [task for task, state in states.items() if state.location.source == slug and state.status.is_managed]:
        raise FabrError(f"Tasks are under way in @{slug}: {', '.join(busy)}", "Cancel or suspend them first.")
    approval, folder = workspace.ledger.sources.get(workspace.id, slug), workspace.folder_of(SOURCES)
    workspace.ledger.sources.revoke(workspace.id, slug)
    folder_sources.switch_off_everywhere(workspace, slug)
    ours = {digest_of(source_setup.NO_PERMISSIONS), digest_of(approval.guide.encode()) if approval else ""}
    with suppress(FabrError):
        config = await sources.config(workspace, slug)
        if config.service:
            generated = new_config(slug, config.id, config.type, config.service.settings)
        else:
            generated = new_config(slug, config.id, *folder_block(config.host, config.path, config.format))
        ours.add(digest_of(generated))
    for entry in await folder.entries(SOURCES / slug):
        if entry.kind is Kind.FILE and (digest := await folder.digest(entry.location)) in ours:
            await folder.discard(entry.location, draft_name(), digest)
        elif entry.location == config_of(slug):
            name = f"config (removed {datetime.now():%Y-%m-%d %H%M%S}).json"
            await folder.move(entry.location, SOURCES / slug / name)
    kept = [str(entry.location) for entry in await folder.entries(SOURCES / slug)]
    if not kept:
        await folder.remove_folder(SOURCES / slug)
    return kept
