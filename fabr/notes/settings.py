"""What a vault's settings say of daily notes, templates, attachments and links, or else Obsidian's defaults."""

import json
import posixpath
import re
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property

from fabr.core import limits
from fabr.core.location import Location
from fabr.files.folder import Folder
from fabr.files.listing_filter import VAULT
from fabr.notes.links import folded
from fabr.notes.moment_format import formatted
from fabr.notes.resolver import MARKDOWN

TASKS_PLUGIN = "plugins/obsidian-tasks-plugin/data"

_TEMPLATER = "plugins/templater-obsidian/data"
_FILES = ("app", "daily-notes", "templates", TASKS_PLUGIN, _TEMPLATER)
_PLACEHOLDER = re.compile(r"\{\{\s*(title|date|time)\s*(?::([^{}]{0,100}))?\}\}", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    root: str  # The vault's folder, ending in `/`, or empty.
    given: dict[str, dict[str, object]]
    problems: list[str]

    @classmethod
    async def read(cls, folder: Folder, root: str, source: str) -> "Settings":
        files, given, problems = [Location(f"{root}{VAULT}/{name}.json", source) for name in _FILES], {}, []
        for name, file, data in zip(_FILES, files, await folder.read_many(files, limits.RULES_BYTES), strict=True):
            try:
                given[name] = dict(json.loads(data)) if isinstance(data, bytes) and data.strip() else {}
            except (ValueError, TypeError, RecursionError):
                given[name] = {}
                problems.append(f"{file} is not valid JSON, so its settings are not used.")
        return cls(root, given, problems)

    @property
    def uses_markdown_links(self) -> bool:
        return self.given["app"].get("useMarkdownLinks") is True

    @property
    def templates(self) -> str:
        return self._path(self.text("templates", "folder") or "Templates")

    @property
    def daily_template(self) -> str | None:
        name = self.text("daily-notes", "template")
        return self._path(name.removesuffix(MARKDOWN) + MARKDOWN) if name else None

    def is_template(self, path: str) -> bool:
        return f"{folded(path)}/".startswith(self._template_places)

    @cached_property
    def _template_places(self) -> tuple[str, ...]:
        """The folders that the Templates and Templater plugins name, or else the usual one, and the daily template."""
        named = (self.text("templates", "folder"), self.text(_TEMPLATER, "templates_folder"))
        folders = [self._path(name) for name in named if name] or [self.templates]
        return tuple(f"{folded(path)}/" for path in (*folders, self.daily_template) if path and path != self.root)

    def attachment_folder(self, note: str) -> str:
        """`./` is the note's own folder and `./Files` one inside it. Any other is from the vault's root."""
        given = self.text("app", "attachmentFolderPath")
        start = posixpath.dirname(note.removeprefix(self.root)) if f"{given}/".startswith("./") else ""
        return self._path(f"{start}/{given}").rstrip("/")

    def daily_note(self, day: date) -> str:
        name = formatted(datetime.combine(day, time()), self.text("daily-notes", "format") or "YYYY-MM-DD")
        return self._path(f"{self.text('daily-notes', 'folder')}/{name}{MARKDOWN}")

    def filled(self, template: str, title: str, moment: datetime) -> str:
        usual = {"date": self.text("templates", "dateFormat") or "YYYY-MM-DD"}
        usual |= {"time": self.text("templates", "timeFormat") or "HH:mm"}

        def value(found: re.Match[str]) -> str:
            name = found[1].lower()
            return title if name == "title" else formatted(moment, (found[2] or usual[name]).strip())

        return _PLACEHOLDER.sub(value, template)

    def text(self, file: str, key: str) -> str:
        value = self.given[file].get(key)
        return value.strip() if isinstance(value, str) else ""

    def _path(self, typed: str) -> str:
        return self.root + posixpath.normpath("/" + typed.replace("\\", "/").lstrip("/")).lstrip("/")
