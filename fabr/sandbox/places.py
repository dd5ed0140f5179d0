"""Where binds are found in a sandbox that has no mounts."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from fabr.sandbox import layout
from fabr.sandbox.backend import NotStarted
from fabr.sandbox.layout import Bind, within

_MOUNTED = re.compile(r"(?<![\w./}~-])/(work|sources|skills|scratch|tmp)(?![\w.-])")
_SHARED = re.compile(r"listen EACCES|\.bind\(|bind: permission denied|SemLock")
_COPIED_ENVIRONMENT = re.compile(r"Permission denied: '.*/pyvenv\.cfg'")  # Its scripts name the real folder.


class Places:
    """Every bind stays at its real path. One that lies inside another is reached by a link, or else is a cover."""

    def __init__(self, binds: Sequence[Bind], temporary: Path) -> None:
        self.shown: list[Bind] = []  # Those that a command may use at their real paths.
        self.covers: list[Bind] = []  # Those that take the place of a real path, where no link may be put.
        self._temporary = temporary
        self._moved: dict[str, Path] = {}
        self._links: dict[Path, Path] = {}
        for name in ("tmp", "sources", "mount-points"):
            (temporary / name).mkdir()
        own = [Bind(temporary / "tmp", layout.TEMPORARY, writable=True), Bind(temporary / "sources", layout.SOURCES)]
        in_place = {bind.inside for bind in binds if bind.inside == str(bind.outside)}
        if binds and binds[0].inside not in in_place:  # The person's folder may really be /work, and is still copied.
            in_place = {path for path in in_place if not Path(path).is_relative_to(binds[0].inside)}
        for bind in binds:
            if bind.inside in in_place and bind.inside == str(bind.outside):
                self.shown.append(bind)
            elif not in_place.isdisjoint([bind.inside, *map(str, Path(bind.inside).parents)]):
                self.covers.append(bind)
                if bind.writable:
                    self._move(bind)
            else:
                self._link(bind)
                self._move(bind)
        for bind in own:
            self._move(bind)

    def translated(self, value: str, installs: Sequence[Path]) -> str:
        """A variable's value, with the real path for each of its paths."""
        return ":".join(part if within(Path(part), installs) else self._real_path(part) for part in value.split(":"))

    @contextmanager
    def linked(self) -> Iterator[None]:
        """Puts a link at each mount point. One that the command moves or replaces is left as it is then."""
        with ExitStack() as stack:
            for number, (link, target) in enumerate(self._links.items()):
                mount_point = link.rename(self._temporary / "mount-points" / str(number))
                link.symlink_to(target)
                stack.callback(_put_back, mount_point, link, target)
            yield

    def _move(self, bind: Bind) -> None:
        self.shown.append(bind)
        self._moved[bind.inside] = real(bind.outside)

    def _link(self, bind: Bind) -> None:
        inside = Path(bind.inside)
        around = [str(folder) for folder in inside.parents if str(folder) in self._moved]
        if len(around) > 1:  # The link would be made in a folder of the person's.
            raise NotStarted(f"Without mounts, {inside} cannot be shown inside {around[0]}", "")
        if around:
            self._links[self._moved[around[0]] / inside.relative_to(around[0])] = real(bind.outside)
        elif str(inside.parent) == layout.SOURCES:
            (self._temporary / "sources" / inside.name).symlink_to(real(bind.outside))

    def _real_path(self, path: str) -> str:
        if path in self._moved:
            return str(self._moved[path])
        for folder in map(str, Path(path).parents):
            if folder in self._moved and folder != layout.TEMPORARY:  # That starts empty, so the machine's is meant.
                return f"{self._moved[folder]}{path.removeprefix(folder)}"
        return path


def advice_on(text: str) -> list[str]:
    """What the model must be told if a command, or its complaint, shows that it counts on mounts or a port."""
    advice = []
    if _MOUNTED.search(text):
        advice.append(
            "This sandbox has no /work, /sources, /skills, /scratch or /tmp. "
            "Use relative paths, $SOURCES/NAME/, $SKILLS/NAME/, $HOME and $TMPDIR in their place."
        )
    if _SHARED.search(text):
        advice.append("In this sandbox nothing can listen on a port or socket. Use threads, not multiprocessing.")
    if _COPIED_ENVIRONMENT.search(text):
        advice.append("Here the environment needs no activating, and its programs run as `python3 -m NAME`.")
    return advice


def real(path: Path) -> Path:
    """A link at the end of the path is not followed."""
    return Path(os.path.realpath(path.parent), path.name)


def _put_back(mount_point: Path, link: Path, target: Path) -> None:
    with suppress(OSError):
        if real(link) == link and link.readlink() == target:
            link.unlink()
            mount_point.rename(link)
