"""What the app asks for on behalf of a page in its frame."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from fabr.client.pages import bridge
from fabr.client.pages.page_manager import Review
from fabr.core import page_frame
from fabr.core.errors import Missing
from fabr.web.common import Body, Json, TheFrames, TheWorkspace

router = APIRouter(prefix="/pages/{slug}", tags=["bridge"])
frames = APIRouter()


class FromPage(Body):
    digest: str


class Asked(FromPage):
    action: Any


class Approved(Asked):
    pin: str


class PageCall(FromPage):
    grant: str
    request: str = Field(max_length=300)
    invocation: Any = None
    clicked: bool


class Saved(FromPage):
    patch: Any
    version: str | None = None
    id: str | None = Field(None, max_length=100)
    at: int | None = Field(None, ge=0, lt=10**14)


class Why(Body):
    why: str = Field(max_length=2_000)


@dataclass(frozen=True)
class Opened:
    src: str
    sandbox: str
    digest: str
    kind: str


@router.post("/open")
async def open_page(workspace: TheWorkspace, waiting: TheFrames, slug: str) -> Opened:
    document = await bridge.document(workspace, slug)
    return Opened(waiting.offer(document), page_frame.sandbox(document.kind), document.digest, document.kind)


@frames.get("/frame/{key}", include_in_schema=False)
async def frame(waiting: TheFrames, key: str) -> Response:
    if not (document := waiting.take(key)):
        raise Missing("This address of a page has been used", "Open the page again.")
    html = page_frame.with_receipts(document.kind, document.html)
    return Response(html, headers=page_frame.headers(document.kind, framed_by="'self'"), media_type="text/html")


@router.get("/feed", response_model=bridge.Feed)
async def feed(workspace: TheWorkspace, slug: str) -> Json:
    return Json(await bridge.feed(workspace, slug))


@router.post("/review")
async def review_action(workspace: TheWorkspace, slug: str, body: Asked) -> Review | None:
    return await bridge.review(workspace, slug, body.digest, body.action)


@router.post("/approvals")
async def approve_action(workspace: TheWorkspace, slug: str, body: Approved) -> None:
    await bridge.approve(workspace, slug, body.digest, body.action, body.pin)


@router.post("/refusals")
async def note_refusal(workspace: TheWorkspace, slug: str, body: Why) -> None:
    await bridge.note_refusal(workspace, slug, body.why)


@router.post("/call", response_model=bridge.CallResult)
async def call(workspace: TheWorkspace, slug: str, body: PageCall) -> Json:
    result = await bridge.call(workspace, slug, body.digest, body.grant, body.request, body.invocation, body.clicked)
    return Json(result)


@router.post("/save")
async def save(workspace: TheWorkspace, slug: str, body: Saved) -> None:
    await bridge.save(workspace, slug, body.digest, body.patch, body.version, body.id, body.at)
