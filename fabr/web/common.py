"""What the routes share. All are `async`, because the ledger belongs to the loop's thread."""

import json
import secrets
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict

from fabr.client.files import file_browser
from fabr.client.notes.note_lookup import Library
from fabr.client.pages.bridge import Document
from fabr.core import wording
from fabr.core.location import Location
from fabr.todos.catalog import Todo
from fabr.web.sites import Site, Sites
from fabr.workspace.workspace import Workspace

_FRAME_SECONDS = 60


class Frames:
    """A page's frame cannot send the token. So it gets an address that works once, for exactly the bytes shown."""

    def __init__(self) -> None:
        self._waiting: dict[str, tuple[float, Document]] = {}

    def offer(self, document: Document) -> str:
        self._waiting = {key: held for key, held in self._waiting.items() if held[0] > time.monotonic()}
        self._waiting[key := secrets.token_urlsafe(24)] = time.monotonic() + _FRAME_SECONDS, document
        return f"/frame/{key}"

    def take(self, key: str) -> Document | None:
        until, document = self._waiting.pop(key, (0, None))
        return document if until > time.monotonic() else None


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


@dataclass
class Done:
    """The notices that the command line would print, in the app's words."""

    notices: list[str] = field(default_factory=list)

    def say(self, notice: str) -> None:
        self.notices.append(wording.in_app(notice))


def to_json(content: Any) -> str:
    """It is ASCII, because a file's name need not be valid UTF-8."""
    return json.dumps(content, default=lambda value: str(value) if isinstance(value, date) else vars(value))


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return to_json(content).encode()


async def _sites(request: Request) -> Sites:
    sites: Sites = request.scope["sites"]
    return sites


async def _frames(request: Request) -> Frames:
    frames: Frames = request.scope["frames"]
    return frames


TheSites = Annotated[Sites, Depends(_sites)]
TheFrames = Annotated[Frames, Depends(_frames)]


async def _site_even_if_away(sites: TheSites, request: Request) -> AsyncIterator[Site]:
    with sites.using(request.scope["workspace_id"]) as site:
        yield site


TheSiteEvenIfAway = Annotated[Site, Depends(_site_even_if_away)]


async def _site(site: TheSiteEvenIfAway) -> Site:
    await site.workspace.require_there()
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _workspace(site: TheSite) -> Workspace:
    return site.workspace


async def _library(site: TheSite) -> Library:
    return site.library


async def _todo(site: TheSite, id: str) -> Todo:
    return await site.board.find(id)


async def _location(site: TheSite, path: str) -> Location:
    return await file_browser.locate(site.workspace, path)


async def _done() -> Done:
    return Done()


Outcome = Annotated[Done, Depends(_done)]
TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheLibrary = Annotated[Library, Depends(_library)]
TheTodo = Annotated[Todo, Depends(_todo)]
TheLocation = Annotated[Location, Depends(_location)]
