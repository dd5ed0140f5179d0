"""The files of a new source, whether a command adds it or a task does."""

from fabr.core import names
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.source_config import SOURCES, Target, config_of, folder_block, guide_of, new_config
from fabr.workspace import source_guides, sources
from fabr.workspace.workspace import Workspace

NO_PERMISSIONS = b'{\n  "allowedBashPatterns": []\n}\n'


async def approve_new(workspace: Workspace, slug: str, target: Target, format: str) -> dict[Location, bytes]:
    """Puts the approval in the ledger, and returns the files for the caller to create, the config last."""
    await sources.require_fit(workspace, target)
    folder = workspace.folder_of(SOURCES)
    if await folder.resolve(SOURCES / slug) != SOURCES / slug:
        raise FabrError(f"{SOURCES / slug} leads somewhere else, through a link", "Put a plain folder in its place.")
    format = format.strip() or await source_guides.format_of(workspace, target)
    source = sources.Source(slug, format, target, sources.mount_of(workspace, slug, target))
    guide = await source_guides.generate(workspace, source)
    with workspace.ledger.transaction():
        sources.approve(workspace, slug, target, [])
        workspace.ledger.sources.set_guide(workspace.id, slug, guide)
    block = folder_block(target.host, sources.portable(target).removeprefix(f"{target.host}:"), format)
    files = {guide_of(slug): guide.encode(), SOURCES / slug / "permissions.json": NO_PERMISSIONS}
    files[config_of(slug)] = new_config(slug, names.new_id(), *block)
    return {location: data for location, data in files.items() if not await folder.stat(location)}
