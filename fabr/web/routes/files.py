"""Files, their versions, and folders. A `path` is from the workspace's root, or `@slug/path`."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from fabr.client import files, versions
from fabr.web import markdown
from fabr.web.common import Done, TheLocation, TheWorkspace

router = APIRouter(tags=["files"])


@dataclass(frozen=True)
class ShownFile:
    file: files.FileView
    html: str | None
    versions: list[versions.Version]


@router.get("/file")
async def show_file(workspace: TheWorkspace, location: TheLocation) -> ShownFile:
    file = await files.view(workspace, location)
    text = file.text if location.name.lower().endswith(".md") else None
    html = markdown.render(text, location.parent.in_tree) if text else None
    return ShownFile(file, html, await versions.of(workspace, location))


@router.get("/file/content", response_class=Response)
async def file_content(workspace: TheWorkspace, location: TheLocation) -> Response:
    return Response(await files.content(workspace, location), media_type="application/octet-stream")


@router.post("/file/restore")
async def restore_version(workspace: TheWorkspace, location: TheLocation, version: int) -> Done:
    await versions.restore(workspace, location, version)
    return Done([f"{location} is now version {version}."])


@router.get("/folders")
async def subfolders(workspace: TheWorkspace, location: TheLocation) -> list[str]:
    return await files.subfolders(workspace, location)
