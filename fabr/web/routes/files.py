"""Files, their versions, and folders. A `path` is from the workspace's root, or `@slug/path`."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from fabr.client.files import document_pages, file_browser, versions
from fabr.core.text import printable
from fabr.web import markdown
from fabr.web.common import Done, TheLocation, TheWorkspace

router = APIRouter(tags=["files"])


@dataclass(frozen=True)
class ShownFile:
    file: file_browser.FileView
    html: str | None


@router.get("/file")
async def show_file(workspace: TheWorkspace, location: TheLocation) -> ShownFile:
    file = await file_browser.view(workspace, location)
    text = file.text if location.name.lower().endswith(".md") else None
    html = markdown.render(text, location.parent.in_tree) if text else None
    return ShownFile(file, html)


@router.get("/file/content", response_class=Response)
async def file_content(workspace: TheWorkspace, location: TheLocation) -> Response:
    return Response(await file_browser.content(workspace, location), media_type="application/octet-stream")


@router.get("/file/page")
async def file_page(workspace: TheWorkspace, location: TheLocation, number: int = 1) -> document_pages.DocumentPage:
    return await document_pages.page(workspace, location, number)


@router.get("/file/versions")
async def list_versions(workspace: TheWorkspace, location: TheLocation) -> list[versions.Version]:
    return await versions.of(workspace, location)


@router.get("/file/comparison")
async def compare_version(workspace: TheWorkspace, location: TheLocation, version: int, previous: bool = False) -> str:
    """A diff to a version, from the file as it is or from the `previous` version."""
    return printable(await versions.compare(workspace, location, version, previous))


@router.post("/file/restore")
async def restore_version(workspace: TheWorkspace, location: TheLocation, version: int | None = None) -> Done:
    """Without a version, the latest that differs from the file as it is."""
    return Done([f"{location} is now version {(await versions.restore(workspace, location, version)).number}."])


@router.get("/folders")
async def subfolders(workspace: TheWorkspace, location: TheLocation) -> list[str]:
    return await file_browser.subfolders(workspace, location)
