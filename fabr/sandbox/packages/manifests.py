"""Which files an install may see, and what an install's command and those files say of it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from packaging.requirements import InvalidRequirement, Requirement

from fabr.core import hosts
from fabr.core.hosts import Host
from fabr.sandbox.layers import NODE_FOLDER, PYTHON_FOLDER

_NAMES = (
    *("package.json", "package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "bun.lock"),
    *("pnpm-lock.yaml", "pnpm-workspace.yaml"),
    *("pyproject.toml", "setup.cfg", "setup.py", "Pipfile", "Pipfile.lock", "uv.lock", "poetry.lock", "pdm.lock"),
    "pylock*.toml",
)
_LISTS = ("*requirements*.txt", "*requirements*.in", "*constraints*.txt", "requirements/*.txt", "requirements/*.in")
_OPTION_OR_PLACE = re.compile(r"-[a-z]|\.|\S*(/|\$\{|\.whl|\.tar|\.zip)|\S+ *(@|[=<>~!]=)")
_OWN_SCRIPTS = {"preinstall", "install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare"}


def is_manifest(path: str) -> bool:
    """A lock file counts as one."""
    return any(map(PurePosixPath(path).match, _NAMES + _LISTS))


def is_prose(path: str, data: bytes) -> bool:
    """Whether a file only has the name of a list of requirements, as a customer's `requirements.txt` may."""
    if not _is_list(path):
        return False
    text = data.replace(b"\0", b"").decode("ascii", errors="ignore")  # PowerShell's `pip freeze >` saves UTF-16.
    lines = (re.sub(r"(^|\s)(#|--\w).*|\\$", "", line).strip() for line in text.splitlines())
    return not all(map(_is_for_pip, filter(None, lines)))


def _is_list(path: str) -> bool:
    return any(map(PurePosixPath(path).match, _LISTS))


def _is_for_pip(line: str) -> bool:
    try:
        Requirement(line)
    except InvalidRequirement:
        return _OPTION_OR_PLACE.match(line) is not None
    return True


@dataclass(frozen=True)
class Install:
    command: str
    folder: str  # Where it starts. Like all paths here, it is from the task's folder.
    manifests: Mapping[str, bytes]

    @property
    def is_for_node(self) -> bool:
        return self._runs("npm|npx|pnpm|yarn|bun")

    @property
    def is_for_python(self) -> bool:
        return self._runs("pip3?|python3?") or self.manages_python_project

    @property
    def manages_python_project(self) -> bool:
        """Unlike pip, these read and write the project's own description."""
        return self._runs("uv|poetry|pdm|pipenv")

    @property
    def environment(self) -> str:
        return str(PurePosixPath(self.folder, PYTHON_FOLDER))

    @property
    def package_folders(self) -> list[str]:
        """Those that it may add to. A workspace has one beside each of its manifests, above and below the start."""
        found = [self.environment] if self.is_for_python else []
        start = PurePosixPath(self.folder)
        for path in map(PurePosixPath, self.manifests if self.is_for_node else ()):
            if path.name == "package.json" and (path.is_relative_to(start) or start.is_relative_to(path.parent)):
                found.append(str(path.with_name(NODE_FOLDER)))
        return found

    @property
    def has_own_scripts(self) -> bool:
        """Whether the project itself has scripts that npm runs on an install, which would miss their source."""
        for path, data in self.manifests.items():
            with suppress(ValueError, LookupError, TypeError):
                if path.endswith("package.json") and _OWN_SCRIPTS.intersection(json.loads(data)["scripts"]):
                    return True
        return False

    @property
    def hosts(self) -> list[Host]:
        """Those in the command, and in the lists of requirements that it names."""
        return hosts.in_urls(self._orders)

    @property
    def names_python_index(self) -> bool:
        return bool(re.search(r"(^|\s)(-i|--index-url|--default-index)[\s=]+['\"]?http", self._orders))

    @property
    def names_node_index(self) -> bool:
        return bool(re.search(r"\s--registry[\s=]", self.command))

    @property
    def _orders(self) -> str:
        """The command, and without their comments the lists that it leads to."""
        lists = {path: data for path, data in self.manifests.items() if _is_list(path)}
        texts = [self.command]
        for text in texts:
            for path in [path for path in lists if PurePosixPath(path).name in text]:
                texts.append(re.sub(r"(^|\s)#.*", "", lists.pop(path).decode(errors="replace")))
        return "\n".join(texts)

    def _runs(self, programs: str) -> bool:
        return bool(re.search(rf"(?<![\w@.-])({programs})(?![\w/-])", self.command))
