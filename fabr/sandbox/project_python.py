"""Makes a project's own Python environment work on the copy of its folder."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fabr.sandbox import files, layout
from fabr.sandbox.copies import Tree
from fabr.sandbox.installs import Installs, is_taken_inside
from fabr.sandbox.layout import View, within

_NAMES = (".venv", "venv")
_PROJECT_FILES = (".py", ".toml", ".txt", ".cfg", ".ipynb")
_EDITABLE_BYTES = 100_000


def added_to(view: View, trees: Mapping[str, Tree], has_mounts: bool) -> View:
    """The working folder's environment is on PATH even before it is made."""
    installs, links, imported = list(view.installs), dict(view.links), []
    for key, tree in trees.items():
        if not (environments := _environments(tree)):
            continue
        inside, finder = (
            f"{layout.SOURCES}/{key}" if key else layout.WORKING_FOLDER,
            Installs([*view.private, tree.root]),
        )
        installs += [path for environment in environments for path in finder.interpreter_of(environment)]
        # Scripts and editable installs name the real folder, and must reach the copy instead.
        others = [path for path in installs if not within(path, environments)]
        if has_mounts and can_link(tree.root, [*others, *links]):
            installs, links[tree.root] = others, inside
        else:
            imported += [str(inside / path) for one in environments for path in _editable_folders(one, tree.root)]
    own = [f"{layout.WORKING_FOLDER}/{name}/bin" for name in _NAMES]
    environment = {**view.environment, "PATH": ":".join([*own, layout.path_of(view)])}
    if imported:
        environment["PYTHONPATH"] = ":".join(dict.fromkeys(imported))
    outermost = [path for path in dict.fromkeys(installs) if set(installs).isdisjoint(path.parents)]
    return replace(view, installs=outermost, links=links, environment=environment)


def _environments(tree: Tree) -> list[Path]:
    folders = {""}
    for path in tree.paths:
        if path.endswith(_PROJECT_FILES):
            while (path := path.rpartition("/")[0]) not in folders:
                folders.add(path)
    places = (f"{tree.root}/{folder}/{name}" for folder in sorted(folders) for name in _NAMES)
    return [Path(place) for place in places if os.path.lexists(f"{place}/bin/python")]


def can_link(root: Path, shown: Iterable[Path]) -> bool:
    """A link cannot lie in what is mounted, or hold it."""
    if is_taken_inside(root) or root == Path(layout.TEMPORARY):
        return False
    return not any(root.is_relative_to(path) or path.is_relative_to(root) for path in shown)


def _editable_folders(environment: Path, root: Path) -> list[Path]:
    """The folders, from `root`, that the environment imports the project's own code from."""
    found = []
    for file in sorted(environment.glob("lib/python*/site-packages/*")):
        is_finder = file.match("__editable__*.py")  # Setuptools' kind, which names each package and not its folder.
        if is_finder or file.suffix == ".pth":
            with suppress(OSError), files.open_regular(file) as opened:
                for named in re.findall(r"(?:^|')(/[^'\n]*)", os.fsdecode(opened.read(_EDITABLE_BYTES)), re.MULTILINE):
                    folder = Path(named).parent if is_finder else Path(named)
                    if folder.is_relative_to(root):
                        found.append(folder.relative_to(root))
    return found
