"""The library of pages, a page's refresh and approvals, and sharing."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from fabr.client.files import file_browser
from fabr.client.pages import page_manager, page_share
from fabr.client.pages.page_manager import PageView, Review, ShareView
from fabr.web.common import Body, Done, Outcome, TheWorkspace

router = APIRouter(prefix="/pages", tags=["pages"])


class Naming(Body):
    name: str | None = None
    folder: str | None = None


class Refreshing(Body):
    """Only those that are given change. Null restores the default."""

    cron: str
    enabled: bool
    script: str | None = None
    args: list[str] | None = None
    reads: list[str] | None = None
    hosts: list[str] | None = None


class Pin(Body):
    pin: str


class Copying(Body):
    with_data: bool = False
    anyway: bool = False
    password: str | None = None


@dataclass(frozen=True)
class ShownPage:
    page: PageView
    sharing: page_share.Sharing


@router.get("")
async def list_pages(workspace: TheWorkspace) -> list[PageView]:
    return await page_manager.everything(workspace)


@router.get("/{slug}")
async def show_page(workspace: TheWorkspace, slug: str) -> ShownPage:
    return ShownPage(await page_manager.view(workspace, slug), await page_share.sharing_of(workspace, slug))


@router.get("/{slug}/thumbnail", response_class=Response)
async def thumbnail(workspace: TheWorkspace, slug: str) -> Response:
    return Response(await page_manager.thumbnail(workspace, slug), media_type="image/jpeg")


@router.patch("/{slug}")
async def change_page(workspace: TheWorkspace, slug: str, body: Naming) -> None:
    if body.name is not None:
        await page_manager.rename(workspace, slug, body.name)
    if body.folder is not None:
        await page_manager.move(workspace, slug, await file_browser.locate(workspace, body.folder))


@router.delete("/{slug}")
async def remove_page(workspace: TheWorkspace, slug: str) -> Done:
    return Done([f"Its files are kept in {await page_manager.remove(workspace, slug)}."])


@router.get("/{slug}/scripts")
async def list_scripts(workspace: TheWorkspace, slug: str) -> list[str]:
    return await page_manager.scripts_for(workspace, slug)


@router.put("/{slug}/schedule")
async def schedule(workspace: TheWorkspace, slug: str, body: Refreshing, done: Outcome) -> Done:
    """It approves no script, because the person has not been shown it."""
    changes = body.model_dump(exclude_unset=True)
    if body.script:
        changes["runtime"] = None  # The new script's ending tells.
    await page_manager.schedule(workspace, slug, changes, done.say)
    return done


@router.post("/{slug}/refresh")
async def refresh(workspace: TheWorkspace, slug: str) -> None:
    await page_manager.refresh(workspace, slug)


@router.get("/{slug}/refresh/approval")
async def review_refresh(workspace: TheWorkspace, slug: str) -> Review:
    return await page_manager.review_refresh(workspace, slug)


@router.put("/{slug}/refresh/approval")
async def approve_refresh(workspace: TheWorkspace, slug: str, body: Pin) -> None:
    await page_manager.approve_refresh(workspace, slug, body.pin)


@router.delete("/{slug}/approvals/{id}")
async def revoke_approval(workspace: TheWorkspace, slug: str, id: str) -> None:
    await page_manager.revoke(workspace, slug, id)


@router.put("/{slug}/share")
async def publish(workspace: TheWorkspace, slug: str, body: Copying) -> ShareView:
    return await page_share.publish(workspace, slug, body.password, body.with_data, body.anyway)


@router.put("/{slug}/share/stand-in")
async def publish_stand_in(workspace: TheWorkspace, slug: str, body: Copying) -> ShareView:
    return await page_share.publish_stand_in(workspace, slug, body.password, body.with_data, body.anyway)


@router.delete("/{slug}/share")
async def unpublish(workspace: TheWorkspace, slug: str, forget: bool = False) -> None:
    await page_share.unpublish(workspace, slug, forget)


@router.post("/{slug}/export")
async def export(workspace: TheWorkspace, slug: str, body: Copying) -> str:
    return await page_share.export(workspace, slug, body.with_data, body.anyway, body.password)
