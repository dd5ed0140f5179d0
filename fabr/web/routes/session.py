"""Logging in, and following the workspace."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from fabr.client.tasks.board import Update
from fabr.core.errors import FabrError
from fabr.home.web_sessions import Logins
from fabr.web.common import Body, TheSiteEvenIfAway, TheSites, to_json
from fabr.web.guard import is_logged_in

router = APIRouter(tags=["session"])


class Ticket(Body):
    ticket: str


@dataclass(frozen=True)
class Login:
    token: str


@router.post("/login")
async def log_in(sites: TheSites, body: Ticket) -> Login:
    """Trades the ticket in a link from `fabr open` for the token, which goes in `Authorization: Bearer`."""
    if not (token := Logins(sites.home).redeem(body.ticket)):
        raise FabrError("That link has been used, or is over ten minutes old", "Run `fabr open` for another.")
    return Login(token)


@router.get("/events", response_model=Update)
async def follow(site: TheSiteEvenIfAway, request: Request) -> StreamingResponse:
    """Server-sent events, each with an Update as its data."""

    async def events() -> AsyncIterator[bytes]:
        async for update in site.board.follow():
            if not is_logged_in(site.workspace.home, request.headers):
                return
            yield format_sse_event(data_str=to_json(update))

    return StreamingResponse(events(), media_type="text/event-stream")
