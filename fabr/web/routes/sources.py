"""Sources, and choosing a folder for one."""

import asyncio
from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from fabr.client import source_needs, sources
from fabr.client.files import file_browser
from fabr.client.sources import SourceView
from fabr.web import markdown
from fabr.web.common import Body, Done, Outcome, TheWorkspace
from fabr.web.routes.tasks import Link

router = APIRouter(tags=["sources"])


class NewSource(Body):
    slug: str
    path: str
    service: Literal["api", "mcp"] | None = None
    auth: str = ""


class Seen(Body):
    path: str | None
    patterns: list[str]


class SourceSwitch(Body):
    folder: str
    on: bool


class Host(Body):
    host: str
    fingerprint: str = ""


@dataclass(frozen=True)
class UntrustedKey:
    host: str
    algorithm: str
    fingerprint: str


@dataclass(frozen=True)
class Guide:
    text: str
    html: str | None


@router.get("/sources")
async def list_sources(workspace: TheWorkspace) -> list[SourceView]:
    return await sources.everything(workspace)


@router.post("/sources")
async def add_source(workspace: TheWorkspace, body: NewSource, done: Outcome) -> Done:
    if body.service:
        await sources.add_service(workspace, body.slug, body.service, body.path, body.auth, done.say)
    else:
        await sources.add(workspace, body.slug, body.path, here=workspace.root)
    return done


@router.post("/sources/{slug}/approve")
async def approve_source(workspace: TheWorkspace, slug: str, body: Seen) -> SourceView:
    return await sources.approve(workspace, slug, (body.path, body.patterns))


@router.put("/sources/{slug}/folders")
async def switch_source(workspace: TheWorkspace, slug: str, body: SourceSwitch) -> SourceView:
    return await sources.switch(workspace, slug, await file_browser.locate(workspace, body.folder), body.on)


@router.post("/sources/{slug}/guide")
async def guide(workspace: TheWorkspace, slug: str, again: bool = False) -> Guide:
    text = await sources.guide(workspace, slug, again)
    return Guide(text, markdown.render(text, f"@{slug}"))


@router.post("/sources/{slug}/login")
async def log_in_to_source(workspace: TheWorkspace, slug: str) -> Link:
    """Returns where to log in, and goes on waiting for the person to do so."""
    return Link(await sources.begin_login(workspace, slug))


@router.post("/sources/{slug}/login/finish")
async def finish_login(workspace: TheWorkspace, slug: str) -> SourceView:
    return await sources.finish_login(workspace, slug)


@router.get("/sources/{slug}/needs")
async def list_needs(workspace: TheWorkspace, slug: str) -> list[source_needs.Need]:
    """The open todos that would miss the source."""
    return await source_needs.of(workspace, slug)


@router.delete("/sources/{slug}")
async def remove_source(workspace: TheWorkspace, slug: str) -> Done:
    kept = await sources.remove(workspace, slug)
    return Done([f"Kept, as it holds your edits: {', '.join(kept)}"] if kept else [])


@router.post("/hosts/trust")
async def trust_host(workspace: TheWorkspace, body: Host) -> UntrustedKey | None:
    """Trusts the key that has this fingerprint, and returns the next on the way to the host that is unknown."""
    key = await sources.trust_next(workspace, body.host, body.fingerprint)
    return UntrustedKey(key.host, key.algorithm, key.fingerprint) if key else None


@router.get("/machine/folders")
async def browse_machine(path: str = "") -> file_browser.MachineFolder:
    return await asyncio.to_thread(file_browser.browse_machine, path)
