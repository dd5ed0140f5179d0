"""The library of pages, a page's refresh and approvals, and sharing."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from fabr.client import files, pages, sharing
from fabr.client.pages import PageView, Review, ShareView
from fabr.web.common import Body, Done, Outcome, TheWorkspace

router = APIRouter(prefix="/pages", tags=["pages"])


class Naming(Body):
    name: str | None = None
    folder: str | None = None


class Timing(Body):
    cron: str
    enabled: bool


class Pin(Body):
    pin: str


class Copying(Body):
    with_data: bool = False
    anyway: bool = False
    password: str | None = None


@dataclass(frozen=True)
class ShownPage:
    page: PageView
    sharing: sharing.Sharing


@router.get("")
async def list_pages(workspace: TheWorkspace) -> list[PageView]:
    return await pages.everything(workspace)


@router.get("/{slug}")
async def show_page(workspace: TheWorkspace, slug: str) -> ShownPage:
    return ShownPage(await pages.view(workspace, slug), sharing.standing(workspace))


@router.get("/{slug}/poster", response_class=Response)
async def poster(workspace: TheWorkspace, slug: str) -> Response:
    return Response(await pages.poster(workspace, slug), media_type="image/jpeg")


@router.patch("/{slug}")
async def change_page(workspace: TheWorkspace, slug: str, body: Naming) -> Done:
    if body.name is not None:
        await pages.rename(workspace, slug, body.name)
    if body.folder is not None:
        await pages.move(workspace, slug, await files.locate(workspace, body.folder))
    return Done()


@router.delete("/{slug}")
async def remove_page(workspace: TheWorkspace, slug: str) -> Done:
    return Done([f"Its files are kept in {await pages.remove(workspace, slug)}."])


@router.put("/{slug}/schedule")
async def schedule(workspace: TheWorkspace, slug: str, body: Timing, done: Outcome) -> Done:
    await pages.schedule(workspace, slug, body.model_dump(), done.say)
    return done


@router.post("/{slug}/refresh")
async def refresh(workspace: TheWorkspace, slug: str) -> Done:
    await pages.refresh(workspace, slug)
    return Done()


@router.get("/{slug}/refresh/approval")
async def review_refresh(workspace: TheWorkspace, slug: str) -> Review:
    return await pages.review_refresh(workspace, slug)


@router.put("/{slug}/refresh/approval")
async def approve_refresh(workspace: TheWorkspace, slug: str, body: Pin) -> Done:
    await pages.approve_refresh(workspace, slug, body.pin)
    return Done()


@router.delete("/{slug}/approvals/{id}")
async def revoke_approval(workspace: TheWorkspace, slug: str, id: str) -> Done:
    await pages.revoke(workspace, slug, id)
    return Done()


@router.put("/{slug}/share")
async def publish(workspace: TheWorkspace, slug: str, body: Copying) -> ShareView:
    return await sharing.publish(workspace, slug, body.password, body.with_data, body.anyway)


@router.delete("/{slug}/share")
async def unpublish(workspace: TheWorkspace, slug: str) -> Done:
    await sharing.unpublish(workspace, slug)
    return Done()


@router.post("/{slug}/export")
async def export(workspace: TheWorkspace, slug: str, body: Copying) -> str:
    return await sharing.export(workspace, slug, body.with_data, body.anyway, body.password)
