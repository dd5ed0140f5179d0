"""The notes of a workspace and of its folder sources."""

from fabr.core import names
from fabr.core.location import WORKSPACE, Location
from fabr.notes.index import Index, Vault
from fabr.notes.referrers import with_referrers
from fabr.notes.settings import Settings
from fabr.workspace.workspace import Workspace

_REMOTE_SECONDS = 5


class Library:
    """It caches each source's index, so keep one for as long as you can."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._indexes: dict[object, Index] = {}

    async def vault(self, source: str = WORKSPACE, to_change: bool = False) -> Vault:
        """The source's notes. A source that is one file has none.

        A remote one may be a few seconds old. With `to_change` it is fresh, and has the other files that name notes.
        """
        sources = self.workspace.ledger.sources
        if source and source not in sources.folders(self.workspace.id):
            return Vault()
        target = approval.target if (approval := sources.get(self.workspace.id, source)) else None
        index = self._indexes.setdefault((source, target), Index(source))
        is_remote = bool(target and target.host)
        folder = self.workspace.folder_of(Location("", source))
        if to_change:
            return await with_referrers(await index.look(folder), folder, source)
        return await index.look(folder, _REMOTE_SECONDS if is_remote else 0)

    async def settings(self, vault: Vault, near: Location | None = None) -> Settings:
        """Those of the vault that holds a file, or else of the outermost one."""
        root = vault.resolver.vault_of(near.path) if near else min(vault.roots, key=len, default="")
        return await Settings.read(self.workspace.folder_of(near := near or Location()), root, near.source)

    async def without_templates(self, vault: Vault) -> list[str]:
        """The workspace's files that are shown, less each vault's templates. A todo is one wherever it stands."""
        folder = self.workspace.folder_of(Location())
        settings = {root: await Settings.read(folder, root, WORKSPACE) for root in {"", *vault.roots}}
        templates = {path for path in vault.notes if settings[vault.root_of(path)].is_template(path)}
        return [path for path in vault.shown if path not in templates or names.is_record(Location(path).name)]
