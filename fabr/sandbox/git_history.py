"""A read-only stand-in for a repository's `.git`.

It gets a pack of only those objects that the refs and the index lead to. The real store would also hold a secret
that was once staged, or amended away, under no name that could be checked. Git itself runs only in a sandbox.
"""

import hashlib
import os
import re
import shutil
import stat
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from fabr.core.text import shorten
from fabr.sandbox import files
from fabr.sandbox.copies import Tree
from fabr.sandbox.layout import Bind
from fabr.sandbox.limits import Limits
from fabr.sandbox.process import Jail

_COPIED = re.compile(r"HEAD|index|sharedindex\.\w+|packed-refs|shallow|info(/exclude)?|refs(/.*)?", re.DOTALL)
_SETTING = re.compile(rb"^\s*(filemode|autocrlf|eol|symlinks|objectformat)\s*=\s*(\w{1,6})\s*$", re.I | re.MULTILINE)
_LIMITS = Limits(disk=2_000_000_000)
_PRELUDE = 'set -e; export GIT_DIR="$PWD/git" GIT_NO_REPLACE_OBJECTS=1\n'
# The log has every name that a file has had. The list of objects adds the trees that a ref points straight at.
_LIST_PATHS = r"""
git log --all --root -m --no-renames --name-only --format= -z > paths
git ls-files -z >> paths
git rev-list --all --indexed-objects --objects > objects
cut -s -d ' ' -f 2- objects | tr '\n' '\000' >> paths
"""
_PACK = "git pack-objects -q --all --indexed-objects --window=0 --delta-base-offset git/objects/pack/pack"


class NoGit(Exception):
    """Says why git is left out."""


def stand_in(tree: Tree, withheld: Collection[str], place: Path, jail: Jail, cancelled: Event) -> Path | None:
    """The folder to show as `.git`, or None if the tree is no repository."""
    real = tree.root / ".git"
    if not os.path.lexists(real):
        return None
    if not files.is_real_folder(real) or not files.is_real_folder(real / "objects"):
        raise NoGit("its repository is kept elsewhere, as that of a worktree or a submodule is")
    if (real / "reftable").exists():
        raise NoGit("its refs are kept in a reftable, which holds the reflogs too")
    copied, config = dict(_refs_and_index(real)), _config(real)
    stores = [path.lstat().st_mtime_ns for path in (real / "objects", real / "objects/pack") if path.exists()]
    survey = place / hashlib.sha256(repr((sorted(copied.items()), config, stores)).encode()).hexdigest()[:32]
    if not (survey / "paths.outcome").exists():
        files.make_empty(place)
        _lay_out(real, copied, config, survey / "git")

    def once(step: str, script: str) -> None:
        """A failure is remembered too, or a huge history would hold up every command."""
        outcome = survey / f"{step}.outcome"
        if not outcome.exists():
            binds = [Bind(survey, "/survey", writable=True), Bind(real / "objects", "/objects")]
            environment = {**jail.view.environment, "GIT_ALTERNATE_OBJECT_DIRECTORIES": "/objects"}
            ended = replace(jail, view=replace(jail.view, environment=environment)).run(
                _PRELUDE + script, binds, _LIMITS, cancelled
            )
            failure = ended.stopped or shorten(ended.output, 200) or "git failed"
            draft = survey / "draft"
            draft.write_text("" if ended.exit_code == 0 else failure, "utf-8")
            draft.replace(outcome)
        if failure := outcome.read_text("utf-8"):
            raise NoGit(f"its history could not be read ({failure})")

    once("paths", _LIST_PATHS)
    tracked = map(os.fsdecode, set((survey / "paths").read_bytes().split(b"\0")) - {b""})
    if any(path in withheld or tree.hides(path) for path in tracked):
        raise NoGit("its history holds a private file")
    once("pack", _PACK)
    return survey / "git"


def _refs_and_index(real: Path) -> Iterator[tuple[str, str]]:
    """Each file with its signature."""
    pending = [""]
    while pending:
        prefix = pending.pop()
        with os.scandir(real / prefix) as entries:
            for entry in entries:
                if _COPIED.fullmatch(path := prefix + entry.name) and not path.endswith(".lock"):
                    status = entry.stat(follow_symlinks=False)
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(f"{path}/")
                    elif stat.S_ISREG(status.st_mode):
                        yield path, files.signature(status)


def _config(real: Path) -> str:
    """Only the settings without which git would misread the files."""
    settings: dict[str, str] = {}
    with suppress(OSError), files.open_regular(real / "config") as file:
        settings = {name.decode().lower(): value.decode() for name, value in _SETTING.findall(file.read(1 << 20))}
    extensions = ""
    if (hashing := settings.pop("objectformat", "sha1")) != "sha1":
        settings["repositoryformatversion"] = "1"
        extensions = f"[extensions]\nobjectformat = {hashing}\n"
    core = "".join(f"{name} = {value}\n" for name, value in settings.items())
    return f"[core]\n{core}{extensions}"


def _lay_out(real: Path, copied: Collection[str], config: str, git: Path) -> None:
    for folder in ("objects/pack", "refs"):
        (git / folder).mkdir(parents=True)
    (git / "config").write_text(config)
    for path in copied:
        (git / path).parent.mkdir(parents=True, exist_ok=True)
        with files.open_regular(real / path) as source, (git / path).open("xb") as target:
            shutil.copyfileobj(source, target)
