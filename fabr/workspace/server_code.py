"""An MCP server's command runs outside the sandbox, so a task's change to code that it could run ends its approval."""

import os
import re
import shutil
from pathlib import Path

from fabr.core.source_config import Service
from fabr.system import disk
from fabr.workspace.workspace import Workspace

# A path inside a longer word, as in `--require /a/b.js`, `/bin:/usr/bin` or a line for a shell.
_PATH = re.compile(r"""(?<=")[/~$.][^"]*|(?<=')[/~$.][^']*|[^\s"'=:,;&|<>()]+""")


def note_approval(workspace: Workspace, slug: str) -> None:
    disk.save(_mark(workspace, slug), str(workspace.ledger.journal.settled_up_to()).encode())


def changed_by_tasks(workspace: Workspace, service: Service) -> list[str]:
    """The files that the server could run, and that tasks have changed since the person last approved it."""
    from fabr.workspace.runnable import Runnable  # Plain todo commands do not need it.

    named, mark = _named_paths(workspace, service), _mark(workspace, service.slug)
    if not named:
        return []
    changes = workspace.ledger.pages.task_changes(after=int(mark.read_text()) if mark.exists() else 0)
    code = Runnable([str(_reach_of(workspace, path)) for path in named], runs_text=False).changed_by(changes)
    # A file that it names counts whatever its ending, because `sh notes.txt` runs that.
    files = Runnable([str(path) for path in named if not os.path.isdir(path)], runs_text=True).changed_by(changes)  # noqa: PTH112
    return sorted({change.path for change in (*code, *files)})


def _named_paths(workspace: Workspace, service: Service) -> set[Path]:
    """Links count under both names."""
    from fabr.connectors.services import settings  # Plain todo commands do not need it.

    if not isinstance(program := settings.read(service), settings.Program):
        return set()
    stored = {name: workspace.home.credentials.stored(key) or "" for name, key in program.named_keys.items()}
    texts = [settings.filled(text, stored) for text in (*program.words, *program.env.values())]
    words = [shutil.which(program.words[0]) or "", program.cwd]
    for text in texts:
        words += [text, text.partition("=")[2], *text.split(":"), *_PATH.findall(text)]
    paths = [Path(program.cwd, os.path.expanduser(os.path.expandvars(word))) for word in words if word]  # noqa: PTH111
    paths = [path for path in paths if path.is_absolute()]
    return {Path(spelling(path)) for path in paths for spelling in (os.path.normpath, os.path.realpath)}


def _reach_of(workspace: Workspace, path: Path) -> Path:
    """A program loads what lies beside it. In a project it also loads from far away, such as from `node_modules`."""
    if path.is_relative_to(workspace.root):
        return workspace.root
    return path.parent if os.path.isfile(path) else path  # noqa: PTH113 - It never raises.


def _mark(workspace: Workspace, slug: str) -> Path:
    """It holds the journal's last entry at the approval."""
    return workspace.home.folder("servers", workspace.id) / slug
