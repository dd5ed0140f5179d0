"""Reads `page.json`. The file may come from someone else's clone, so it describes a page but approves nothing."""

import json
import posixpath
from datetime import tzinfo
from functools import lru_cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from fabr.core.cron import Cron, read_repeat
from fabr.core.cron_words import in_words
from fabr.core.errors import FabrError
from fabr.core.hosts import checked as checked_host
from fabr.core.text import saved_like
from fabr.pages.formats import Camel, checked, decoded
from fabr.system.zone import local_zone

FORMAT = 1

Fields = dict[str, Any]

_IN_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_PATH = AfterValidator(lambda path: posixpath.normpath(path.strip().replace("\\", "/")))
_RUNTIMES = {".ts": "bun", ".mts": "bun", ".js": "node", ".mjs": "node", ".cjs": "node", ".py": "python3"}
_FIX = "Correct it in an editor."

PageKind = Annotated[Literal["static", "interactive", "live"], _IN_ANY_CASE]
Runtime = Annotated[Literal["bun", "node", "python3"], _IN_ANY_CASE]
Word = Annotated[str, StringConstraints(max_length=1_000, pattern=r"^[^\x00]*$")]


@lru_cache(maxsize=64)
def _zone_name(typed: str) -> str:
    known = {name.lower(): name for name in available_timezones()}
    if typed.strip().lower() not in known:
        raise ValueError(f"`{typed}` is not a time zone such as Europe/Lisbon")
    return known[typed.strip().lower()]


class Script(Camel):
    script: Annotated[Word, _PATH]
    runtime: Runtime | None = None
    args: list[Word] = Field([], max_length=50)
    reads: list[Annotated[Word, _PATH]] | None = Field(None, max_length=20)
    hosts: list[Annotated[Word, AfterValidator(checked_host)]] | None = Field(None, max_length=50)

    @property
    def program(self) -> str:
        if not (runtime := self.runtime or _RUNTIMES.get(posixpath.splitext(self.script)[1].lower())):
            fix = "End its name in .ts, .js or .py, or give a `runtime`."
            raise FabrError(f"Fabr cannot tell what runs {self.script}", fix, in_app="Choose a .py, .js or .ts file.")
        return runtime


class Refresh(Script):
    cron: Annotated[str, AfterValidator(lambda text: read_repeat(text).text)]
    timezone: Annotated[str, AfterValidator(_zone_name)] | None = None
    timeout_ms: int = Field(60_000, ge=100, le=600_000)
    enabled: bool = True

    @property
    def times(self) -> Cron:
        return read_repeat(self.cron)

    @property
    def when(self) -> str:
        return in_words(self.times)

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone) if self.timezone else local_zone()

    @property
    def timing(self) -> str:
        """The settings that its Schedule is made from, as text that can be compared."""
        return f"{self.cron} {self.zone} {self.enabled}"


class LastRefresh(Camel):
    at: int = Field(ge=0, lt=10**14)
    ok: bool
    duration_ms: float = Field(0, allow_inf_nan=False)
    error: str | None = None
    summary: str | None = None  # The error in a line, as the app words it.
    details: str | None = None


class Manifest(Camel):
    schema_version: int = FORMAT
    name: str = ""
    description: str = ""
    kind: PageKind = "static"
    project_id: Annotated[str, _PATH] = "."
    refresh: object = None  # Checked separately, so that a page opens even if this is wrong.

    @property
    def folder(self) -> str:
        return "" if self.project_id == "." else self.project_id.strip("/")


def is_script(name: str) -> bool:
    return name.lower().endswith(tuple(_RUNTIMES))


def fields_in(data: bytes, name: object) -> Fields:
    fields = checked(Fields, decoded(data, str(name), _FIX), str(name), _FIX)
    try:
        fields = dict(Manifest.respelled(fields))
        if "refresh" in fields:
            fields["refresh"] = Refresh.respelled(fields["refresh"])
    except ValueError as error:
        raise FabrError(f"{name} is not valid: {error}", _FIX) from None
    return fields


def manifest_of(fields: Fields, name: object) -> Manifest:
    manifest = checked(Manifest, _without_blanks(fields), str(name), _FIX)
    if manifest.schema_version != FORMAT:
        cause = f"{name} has the format {manifest.schema_version}, which is unknown to this Fabr"
        raise FabrError(cause, "Upgrade Fabr.")
    return manifest


def refresh_of(given: object) -> Refresh:
    refresh = checked(Refresh, _without_blanks(given), "The refresh", "Nothing is scheduled until that is corrected.")
    _ = refresh.program  # Raises if no runtime fits the script.
    return refresh


def last_refresh_of(fields: Fields) -> LastRefresh | None:
    try:
        return LastRefresh.model_validate(fields.get("lastRefresh"))
    except ValueError:
        return None


def encoded(fields: Fields, replacing: bytes = b"") -> bytes:
    text = json.dumps(fields, indent=2, ensure_ascii=False) + "\n"
    return saved_like(replacing.decode(errors="replace"), text).encode(errors="backslashreplace")


def _without_blanks(fields: object) -> object:
    if not isinstance(fields, dict):
        return fields
    return {key: value for key, value in fields.items() if value not in (None, "")}
