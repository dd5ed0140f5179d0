"""Which rule files a workspace has, for `init` and `doctor`."""

from fabr.core.location import Location
from fabr.core.text import a_few, printable
from fabr.memory.rules import CLAUDES_FOLDER, RuleFile
from fabr.tasks import nested_rules
from fabr.workspace.workspace import Workspace


async def in_words(workspace: Workspace) -> str:
    """Those that hold at its root. Empty if there are none. Raises FabrError for one that would stop a task."""
    root = Location()
    rules = await nested_rules.rules_in(workspace, root)

    def name(file: RuleFile) -> str:
        return printable(nested_rules.way_to(file.root, file.location, workspace, root))

    parts = [a_few([name(file) + (" (imported)" if file.importers else "") for file in rules.files])]
    parts += [f"{name(file)} says the same as another, which is given once" for file in rules.copies]
    parts += nested_rules.left_out(rules.unread, workspace, root)
    if await workspace.folder_of(root).stat(root / CLAUDES_FOLDER / "rules"):
        parts.append(f"the files in {CLAUDES_FOLDER}/rules count only if a rule file imports them")
    return "; ".join(filter(None, parts))
