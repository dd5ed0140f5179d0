"""A path that says which source it is in."""

import posixpath
import unicodedata
from dataclasses import dataclass

WORKSPACE = ""


@dataclass(frozen=True, order=True)
class Location:
    path: str = ""  # From the source's root, with `/` between its parts. The root itself is "".
    source: str = WORKSPACE

    def __str__(self) -> str:
        return f"@{self.source}/{self.path}" if self.source else self.path or "."

    def __truediv__(self, name: str) -> "Location":
        return Location(posixpath.join(self.path, name), self.source)

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def in_tree(self) -> str:
        """Its path among all folders, where a source is one at the top. The workspace's root is empty."""
        return str(self).rstrip("/") if self.source else self.path

    @property
    def parent(self) -> "Location":
        return Location(posixpath.dirname(self.path), self.source)

    @property
    def parts(self) -> list[str]:
        return self.path.split("/") if self.path else []

    @property
    def lineage(self) -> list["Location"]:
        """From the root down to this location, both included."""
        return [Location("/".join(self.parts[:depth]), self.source) for depth in range(len(self.parts) + 1)]

    def within(self, folder: "Location") -> bool:
        """By whole parts: `tax-old` is not within `tax`."""
        return self.source == folder.source and self.parts[: len(folder.parts)] == folder.parts

    @property
    def folded(self) -> "Location":
        """The same for all the spellings that some disks take for one name."""
        return Location(unicodedata.normalize("NFC", self.path).casefold(), self.source)

    def beside(self, path: str) -> "Location | None":
        """Where a path from this folder leads, by its spelling alone. None if that is out of the source."""
        plain = posixpath.normpath(posixpath.join(self.path, path))
        if plain.startswith("/") or plain.partition("/")[0] == "..":
            return None
        return Location("" if plain == "." else plain, self.source)

    def seen_from(self, folder: "Location") -> str:
        if self.source != folder.source:
            return str(self)
        return posixpath.relpath(f"/{self.path}", f"/{folder.path}")
