"""What stays out of a snapshot. It reads the ignore files as Boundary and Clutter do."""

from contextlib import suppress
from dataclasses import dataclass

from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from fabr.core import limits, privacy
from fabr.core.location import Location

GITIGNORE = ".gitignore"
IGNORE_FILES = (privacy.IGNORE_FILE, GITIGNORE)
_GITS_OWN_BUSINESS = ("config", "config.worktree", "hooks", "logs")  # They can hold passwords, or run programs.

Specs = tuple[tuple[int, GitIgnoreSpec], ...]  # Nearest first, each with the length of its folder's part of a path.


@dataclass(frozen=True)
class Ignores:
    """The rules in force in one folder."""

    private: Specs = ()
    clutter: Specs = ()

    def inside(self, folder: str, fabrignore: bytes, gitignore: bytes) -> "Ignores":
        """Raises ValueError if the .fabrignore makes no sense."""
        start, private, clutter = len(folder) + bool(folder), self.private, self.clutter
        if fabrignore:
            patterns = privacy.ignore_patterns(fabrignore.decode("utf-8-sig"))
            private = ((start, GitIgnoreSpec.from_lines(patterns)), *private)
        valid: list[GitIgnoreSpecPattern] = []
        for line in gitignore[: limits.RULES_BYTES].decode("utf-8-sig", errors="replace").splitlines():
            with suppress(ValueError):
                valid += GitIgnoreSpec.from_lines([line]).patterns
        return Ignores(private, ((start, GitIgnoreSpec(valid)), *clutter) if valid else clutter)

    def hides(self, path: str, is_folder: bool) -> bool:
        return privacy.is_hidden(Location(path)) or any(
            spec.match_file(privacy.folded(path[start:]) + "/" * is_folder) for start, spec in self.private
        )

    def is_clutter(self, path: str, is_folder: bool) -> bool:
        for start, spec in self.clutter:
            if (ignored := spec.check_file(path[start:] + "/" * is_folder).include) is not None:
                return ignored
        return False


def is_left_out_of_git(path_in_git: str) -> bool:
    """For submodules and worktrees too. A branch may have any name."""
    *folders, name = path_in_git.split("/")
    return name in _GITS_OWN_BUSINESS and "refs" not in folders
