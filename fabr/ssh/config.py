"""What an SSH config file says about one host.

asyncssh reads the same file to log in, but has no public way to tell what it found. Fabr needs the jump hosts, the
known-hosts files and the key files, so it reads those here, by the rules of ssh_config(5).
"""

import getpass
import glob
import hashlib
import os
import re
import shlex
import socket
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

_LINE = re.compile(r"\s*(\w+)(?:\s*=\s*|\s+)(.*)")
_DEEPEST_INCLUDE = 16


class HostConfig:
    """Raises ValueError or OSError for a file that cannot be used. Keywords are asked for in lower case."""

    def __init__(self, file: Path | None, name: str, user: str | None = None, port: str | None = None) -> None:
        self._name = name
        self._name_to_match = name
        # The rest of each keyword's line. It is split only when it is asked for, because some are a shell's lines.
        self._lines = {keyword: shlex.quote(value) for keyword, value in (("user", user), ("port", port)) if value}
        self._identity_files: list[str] = []
        self._wants_final_pass = False
        self._is_final_pass = False
        usual = Path("~/.ssh/config").expanduser()
        if not file and not os.access(usual, os.R_OK):
            return
        self._read(file or usual)
        if self._wants_final_pass:
            self._is_final_pass = True
            self._name_to_match = self.hostname
            self._read(file or usual)

    @property
    def hostname(self) -> str:
        return self.value("hostname", self._name).replace("%h", self._name).lower()

    @property
    def port(self) -> int:
        return int(self.value("port", "22"))

    @property
    def user(self) -> str:
        return self.value("user") or getpass.getuser()

    @property
    def jump_hosts(self) -> list[str]:
        jumps = self.value("proxyjump", "none")
        return [] if jumps.lower() == "none" else jumps.split(",")

    @property
    def identity_files(self) -> list[Path]:
        return self._paths(self._identity_files)

    def value(self, keyword: str, default: str = "") -> str:
        return next(iter(_words(self._lines.get(keyword, ""))), default)

    def is_on(self, keyword: str) -> bool:
        return self.value(keyword).lower() in ("yes", "true")

    def files(self, keyword: str) -> list[Path] | None:
        """None if the config does not have the keyword."""
        return self._paths(_words(self._lines[keyword])) if keyword in self._lines else None

    def _paths(self, names: list[str]) -> list[Path]:
        real = [name for name in names if name.lower() not in ("none", os.devnull)]
        return [Path(os.path.expandvars(self._with_tokens(name))).expanduser() for name in real]

    def _read(self, file: Path, depth: int = 0) -> None:
        if depth > _DEEPEST_INCLUDE:
            raise ValueError("its Include lines lead in a circle")
        applies = True
        for line in file.read_text(encoding="utf-8-sig", errors="replace").splitlines():
            if not (found := _LINE.fullmatch(line)):
                continue
            keyword, rest = found[1].lower(), found[2]
            if keyword == "host":
                applies = _matches(self._name_to_match.lower(), [word.lower() for word in _words(rest)])
            elif keyword == "match":
                applies = self._meets_all(_words(rest))
            elif applies and keyword == "include":
                for included in _included_files(_words(rest)):
                    self._read(included, depth + 1)
            elif applies:
                self._set(keyword, rest)

    def _set(self, keyword: str, rest: str) -> None:
        """The first value of a keyword wins, but key files add up."""
        if keyword == "identityfile":
            self._identity_files += [name for name in _words(rest)[:1] if name not in self._identity_files]
        elif keyword == "proxyjump" and self._lines.get("proxycommand", "none").lower() != "none":
            return  # Of the two, the one that comes first is used.
        else:
            self._lines.setdefault(keyword, rest)

    def _meets_all(self, words: list[str]) -> bool:
        meets = True
        while words:
            word, _, argument = words.pop(0).partition("=")
            criterion = word.lower().removeprefix("!")
            if criterion == "final":
                self._wants_final_pass = True
            if criterion not in ("all", "canonical", "final") and not argument:
                if not words:
                    raise ValueError(f"`Match {word}` needs a value")
                argument = words.pop(0)
            meets = meets and self._meets(criterion, argument) != word.startswith("!")
        return meets

    def _meets(self, criterion: str, argument: str) -> bool:
        if criterion == "all":
            return True
        if criterion in ("canonical", "final"):
            return self._is_final_pass
        if criterion == "exec":
            command = self._with_tokens(argument, for_shell=True)
            ran = subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, check=False)
            return ran.returncode == 0
        if criterion in ("host", "originalhost"):
            return _matches(self.hostname if criterion == "host" else self._name.lower(), argument.lower().split(","))
        subjects = {"user": self.user, "localuser": getpass.getuser(), "tagged": self.value("tag")}
        if criterion not in subjects:
            raise ValueError(f"`Match {criterion}` is not supported")
        return _matches(subjects[criterion], argument.split(","))

    def _with_tokens(self, text: str, for_shell: bool = False) -> str:
        machine = socket.gethostname()
        connection = f"{machine}{self.hostname}{self.port}{self.user}"
        tokens = {
            "%": "%",
            "C": hashlib.sha1(connection.encode(), usedforsecurity=False).hexdigest(),
            "d": str(Path.home()),
            "h": self.hostname,
            "i": str(os.getuid()),
            "j": ",".join(self.jump_hosts),
            "k": self.value("hostkeyalias", self._name),
            "L": machine.partition(".")[0],
            "l": machine,
            "n": self._name,
            "p": str(self.port),
            "r": self.user,
            "u": getpass.getuser(),
        }

        def value_of(found: re.Match[str]) -> str:
            if found[1] not in tokens:
                raise ValueError(f"`{found[0]}` is not a token")
            value = tokens[found[1]]
            # A source's host comes from the workspace, which others may have edited.
            if for_shell and found[1] in "hknr" and (value.startswith("-") or shlex.quote(value) != value):
                raise ValueError(f"`{value}` cannot be put into a command")
            return value

        return re.sub(r"%(.)", value_of, text)


def _words(text: str) -> list[str]:
    """A comment starts only at the start of a word."""
    words = re.findall(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+""", text)
    end = next((index for index, word in enumerate(words) if word.startswith("#")), len(words))
    return shlex.split(" ".join(words[:end]))


def _matches(name: str, patterns: list[str]) -> bool:
    """Only `*` and `?` are wildcards, and a match of a pattern that starts with `!` rules the name out."""
    found = [pattern for pattern in patterns if fnmatchcase(name, pattern.removeprefix("!").replace("[", "[[]"))]
    return bool(found) and not any(pattern.startswith("!") for pattern in found)


def _included_files(patterns: list[str]) -> list[Path]:
    folder = Path("~/.ssh").expanduser()
    files = []
    for pattern in patterns:
        names = glob.glob(str(Path(pattern).expanduser()), root_dir=folder)  # noqa: PTH207 - it may be absolute.
        files += [folder / name for name in sorted(names)]
    return [file for file in files if file.is_file()]
