"""A repository's objects and branches. Nothing here changes its index, its HEAD or its working tree."""

import hashlib
import os
import subprocess
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.git import program

PLAIN, EXECUTABLE = "100644", "100755"

_HEADS = "refs/heads/"
# Where the person's own settings and identity come from.
_PASSED_ON = ("HOME", "XDG_CONFIG_HOME", "TZ", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")
_IDENTITY = ("GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL")
_OWN_IDENTITY = ("-c", "user.name=Fabr", "-c", "user.email=fabr@localhost")
_SETTINGS = (
    "core.logAllRefUpdates=false",  # So that no reflog is begun, which an undo would have to remove.
    "core.splitIndex=false",  # It would put a part of the scratch index into the repository.
    "core.sparseCheckout=false",
    "core.safecrlf=false",
    "i18n.commitEncoding=UTF-8",
    "user.useConfigOnly=true",  # Otherwise git makes up an address from the machine's name.
)
# While a branch is rebased or bisected, only these files say that it is checked out.
_AT_WORK = ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START")


class GitFailed(FabrError):
    def __init__(self, why: str) -> None:
        super().__init__(f"Git failed ({shorten(why, 300)})", "See that `git status` works in the task's folder.")


class TreeEntry(NamedTuple):
    mode: str
    id: str


class Repository:
    """Paths are from its top. Every method blocks, and may raise GitFailed."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self._env = {name: os.environ[name] for name in (*_PASSED_ON, *_IDENTITY) if name in os.environ}
        # The first keeps git from going on to an outer repository if this one is damaged.
        self._env |= {"GIT_CEILING_DIRECTORIES": str(top.parent), "GIT_NO_REPLACE_OBJECTS": "1"}
        # Not `cached_property`: in Python 3.11 all repositories share its lock, so one that hangs would stall the rest.
        self._run_once = cache(self._run)

    @classmethod
    def around(cls, folder: Path) -> "Repository | None":
        top = program.top_above(folder.resolve() / ".git")
        return cls(top) if top else None

    def commit_of(self, name: str) -> str | None:
        """None if there is no such commit, as for an unborn HEAD."""
        return self._text("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}", may_say_no=True) or None

    def is_ancestor(self, commit: str, of: str) -> bool:
        return bool(self.commit_of(commit)) and self._text("merge-base", commit, of, may_say_no=True) == commit

    def files(self, commit: str | None) -> dict[str, TreeEntry]:
        files = {}
        for line in _items(self._run("ls-tree", "-r", "-z", commit)) if commit else []:
            facts, _, path = line.partition("\t")
            mode, _, object_id = facts.split()
            files[path] = TreeEntry(mode, object_id)
        return files

    def read(self, blob: str) -> bytes:
        return self._run("cat-file", "blob", blob)

    def id_of(self, data: bytes) -> str:
        return hashlib.new(self._hashing, b"blob %d\0" % len(data) + data).hexdigest()

    def ignored(self, paths: Iterable[str]) -> set[str]:
        # The prefix keeps a name that starts with a colon from being read as an option of the path.
        given = _joined(f"./{path}" for path in paths)
        found = self._run("check-ignore", "--no-index", "-z", "--stdin", given=given, may_say_no=True)
        return {path.removeprefix("./") for path in _items(found)}

    def attribute(self, name: str, paths: Iterable[str]) -> dict[str, str]:
        """Its value for each of the paths that has it set."""
        found = _items(self._run("check-attr", "-z", "--stdin", name, given=_joined(paths)))
        pairs = zip(found[::3], found[2::3], strict=True)
        return {path: value for path, value in pairs if value not in ("unspecified", "unset")}

    def converted(self, path: str, data: bytes) -> bytes:
        """A file's bytes as git would store them. They do not get into the repository. The path must have no filter."""
        with TemporaryDirectory() as scratch:
            env = {"GIT_OBJECT_DIRECTORY": scratch}
            blob = self._text("hash-object", "-w", "--stdin", f"--path={path}", given=data, env=env)
            return self._run("cat-file", "blob", blob, env=env)

    @property
    def trusts_modes(self) -> bool:
        return self._run_once("config", "--type=bool", "--default=true", "core.fileMode").strip() == b"true"

    @property
    def has_identity(self) -> bool:
        try:
            return all(self._run_once("var", role) for role in ("GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"))
        except GitFailed:
            return False

    def write_blobs(self, files: Collection[Path]) -> None:
        listed = b"".join(os.fsencode(file) + b"\n" for file in files)
        self._run("hash-object", "-w", "--no-filters", "--stdin-paths", given=listed)

    def write_tree(self, base: str | None, changed: Mapping[str, TreeEntry | None]) -> str:
        """The tree of the commit `base`, with these entries. None removes one."""
        removal = TreeEntry("0", "0" * len(self.id_of(b"")))
        lines = (f"{' '.join(entry or removal)}\t{path}" for path, entry in changed.items())
        with TemporaryDirectory() as scratch:
            env = {"GIT_INDEX_FILE": f"{scratch}/index", **self._without_hooks}
            self._run("read-tree", base or "--empty", env=env)
            self._run("update-index", "-z", "--index-info", given=_joined(lines), env=env)
            return self._text("write-tree", "--missing-ok", env=env)  # A partial clone lacks some files.

    def write_commit(self, tree: str, parent: str | None, message: str) -> str | None:
        """None if it would change nothing."""
        if tree == (self._text("rev-parse", f"{parent}^{{tree}}") if parent else self.write_tree(None, {})):
            return None
        identity, parents = () if self.has_identity else _OWN_IDENTITY, ["-p", parent] if parent else []
        return self._text(*identity, "commit-tree", "--no-gpg-sign", *parents, tree, given=f"{message}\n".encode())

    def tip(self, branch: str) -> str | None:
        return self.commit_of(_HEADS + branch)

    def move_branch(self, branch: str, old: str | None, new: str | None) -> None:
        """None stands for no branch. It fails unless the branch is still at `old`."""
        change = [_HEADS + branch, new] if new else ["-d", _HEADS + branch]
        self._run("update-ref", "--no-deref", *change, old or "", env=self._without_hooks)

    def checked_out(self) -> set[str]:
        """The branches that any worktree is on."""
        lines = self._text("worktree", "list", "--porcelain").split("\n")
        names = [line.removeprefix("branch ") for line in lines if line.startswith("branch ")]
        common = self.top / self._text("rev-parse", "--git-common-dir")
        for folder in (common, *common.glob("worktrees/*")):
            names += [os.fsdecode((folder / file).read_bytes()) for file in _AT_WORK if (folder / file).is_file()]
        return {name.strip().removeprefix(_HEADS) for name in names}

    def is_branch_name(self, name: str) -> bool:
        if name.startswith(("-", "refs/")) or name in ("HEAD", "@") or "//" in f"/{name}":
            return False
        return bool(self._run("check-ref-format", "--normalize", _HEADS + name, may_say_no=True))

    def free_name(self, wanted: str) -> str:
        """`wanted`, or with a number if that is taken. Some disks take names that differ in case for one."""
        branches = self._text("for-each-ref", "--format=%(refname:lstrip=2)", _HEADS).split("\n")
        taken = {name.casefold() for name in (*branches, *self.checked_out())}
        if any(wanted.casefold().startswith(f"{name}/") for name in taken):  # A branch cannot be a folder too.
            wanted = wanted.replace("/", "-")
        names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
        return next(name for name in names if not any(f"{one}/".startswith(f"{name.casefold()}/") for one in taken))

    @property
    def _hashing(self) -> str:
        return "sha256" if self._run_once("rev-parse", "--show-object-format").strip() == b"sha256" else "sha1"

    @property
    def _without_hooks(self) -> dict[str, str]:
        """Newer versions of git also take hooks from the settings, and each must be switched off by its name."""
        events = self._run_once("config", "-z", "--name-only", "--get-regexp", r"^hook\..+\.event$", may_say_no=True)
        env = {"GIT_CONFIG_COUNT": str(len(_items(events)))}
        for number, key in enumerate(_items(events)):
            env[f"GIT_CONFIG_KEY_{number}"] = key.removesuffix("event") + "enabled"
            env[f"GIT_CONFIG_VALUE_{number}"] = "false"
        return env

    def _text(
        self, *arguments: str, given: bytes = b"", env: Mapping[str, str] | None = None, may_say_no: bool = False
    ) -> str:
        return os.fsdecode(self._run(*arguments, given=given, env=env, may_say_no=may_say_no)).strip()

    def _run(
        self, *arguments: str, given: bytes = b"", env: Mapping[str, str] | None = None, may_say_no: bool = False
    ) -> bytes:
        """Some commands say no with the exit code 1."""
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        try:
            done = program.run(self.top, *settings, *arguments, given=given, env={**self._env, **(env or {})})
        except FileNotFoundError:
            raise FabrError("Git is not installed", "Install it.") from None
        except subprocess.TimeoutExpired:
            raise GitFailed(f"`git {arguments[0]}` took too long") from None
        if done.returncode and not (may_say_no and done.returncode == 1):
            raise GitFailed(done.stderr.decode(errors="replace"))
        return done.stdout


def _joined(items: Iterable[str]) -> bytes:
    return b"".join(os.fsencode(item) + b"\0" for item in items)


def _items(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]
