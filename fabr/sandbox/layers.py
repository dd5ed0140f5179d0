"""The private folders that take the place of `node_modules` or `.venv` once a plan has installed packages."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path
from threading import Event

from fabr.files.threads import give_up_if
from fabr.sandbox import files
from fabr.sandbox.copies import Tree, copy_unless_secret, originals_of

NODE_FOLDER, PYTHON_FOLDER = PACKAGE_FOLDERS = ("node_modules", ".venv")


def place(state: Path, path: str) -> Path:
    """`path` is from the task's folder. While this place exists, commands have it there, and may write to it."""
    return state / "layers" / path


def paths_in(state: Path) -> list[str]:
    found = []
    for folder, names, _ in os.walk(top := place(state, "")):
        found += [str(Path(folder, name).relative_to(top)) for name in names if name in PACKAGE_FOLDERS]
        names[:] = [name for name in names if name not in PACKAGE_FOLDERS]
    return sorted(found)


def fill(layer: Path, tree: Tree, cancelled: Event) -> None:
    """Copies a tree, less the files that hold a key, and those too large to scan that the plan does not name."""
    files.make_empty(layer)
    for path, status in originals_of(tree).items():
        give_up_if(cancelled)
        with suppress(FileNotFoundError, PermissionError):
            if stat.S_ISDIR(status.st_mode):
                (layer / path).mkdir()
            elif stat.S_ISLNK(status.st_mode):
                files.copy_link(tree.root / path, layer / path)
            elif path not in tree.bound.files:
                copy_unless_secret(tree.root / path, layer / path, status, tree.secrets)
            elif tree.is_named(path):
                shutil.copy2(tree.root / path, layer / path)
