"""`page.json`. It may have come with a clone, so it describes a page and gives it no authority."""

import json
import posixpath
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, TypeAdapter
from tzlocal import get_localzone

from fabr.core.cron import Cron, read_repeat
from fabr.core.errors import FabrError
from fabr.core.text import saved_like
from fabr.pages.formats import Camel, checked, decoded

FORMAT = 1

Fields = dict[str, Any]

_IN_ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_PATH = AfterValidator(lambda path: posixpath.normpath(path.strip().replace("\\", "/")))
_RUNTIMES: dict[str, "Runtime"] = {
    ".ts": "bun",
    ".mts": "bun",
    ".js": "node",
    ".mjs": "node",
    ".cjs": "node",
    ".py": "python3",
}

PageKind = Annotated[Literal["static", "interactive", "live"], _IN_ANY_CASE]
Runtime = Annotated[Literal["bun", "node", "python3"], _IN_ANY_CASE]
Word = Annotated[str, StringConstraints(max_length=1_000, pattern=r"^[^\x00]*$")]


def _crontab(text: str) -> str:
    return read_repeat(text).text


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

    @property
    def program(self) -> str:
        if not (runtime := self.runtime or _RUNTIMES.get(posixpath.splitext(self.script)[1].lower())):
            raise FabrError(
                f"Fabr cannot tell what runs {self.script}", "End its name in .ts, .js or .py, or give a `runtime`."
            )
        return runtime


class Refresh(Script):
    cron: Annotated[str, AfterValidator(_crontab)]
    timezone: Annotated[str, AfterValidator(_zone_name)] | None = None
    timeout_ms: int = Field(60_000, ge=100, le=600_000)
    enabled: bool = True

    @property
    def times(self) -> Cron:
        return read_repeat(self.cron)

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone) if self.timezone else get_localzone()

    @property
    def timing(self) -> str:
        """All that its Schedule is made from."""
        return f"{self.cron} {self.zone} {self.enabled}"

    @property
    def now(self) -> datetime:
        return datetime.now(self.zone)


class LastRefresh(Camel):
    at: int = Field(ge=0, lt=10**14)
    ok: bool
    duration_ms: float = Field(0, allow_inf_nan=False)
    error: str | None = None


class Manifest(Camel):
    schema_version: int = FORMAT
    name: str = ""
    description: str = ""
    kind: PageKind = "static"
    project_id: Annotated[str, _PATH] = "."
    refresh: object = None  # A page opens even if this is wrong, so it is checked apart.

    @property
    def folder(self) -> str:
        return "" if self.project_id == "." else self.project_id.strip("/")


_FIELDS, _MANIFEST, _REFRESH, _LAST = map(TypeAdapter[Any], (Fields, Manifest, Refresh, LastRefresh))


def fields_in(data: bytes, name: object) -> Fields:
    fix = "Correct it in an editor."
    fields: Fields = checked(_FIELDS, decoded(data, str(name), fix), str(name), fix)
    try:
        fields = dict(Manifest.respelled(fields))
        if "refresh" in fields:
            fields["refresh"] = Refresh.respelled(fields["refresh"])
    except ValueError as error:
        raise FabrError(f"{name} is not valid: {error}", fix) from None
    return fields


def manifest_of(fields: Fields, name: object) -> Manifest:
    manifest: Manifest = checked(_MANIFEST, _given(fields), str(name), "Correct it in an editor.")
    if manifest.schema_version != FORMAT:
        raise FabrError(
            f"{name} has the format {manifest.schema_version}, which is unknown to this Fabr", "Upgrade Fabr."
        )
    return manifest


def refresh_of(given: object) -> Refresh:
    refresh: Refresh = checked(_REFRESH, _given(given), "The refresh", "Nothing is scheduled until that is corrected.")
    _ = refresh.program
    return refresh


def last_refresh_of(fields: Fields) -> LastRefresh | None:
    try:
        last: LastRefresh = _LAST.validate_python(fields.get("lastRefresh"))
    except ValueError:
        return None
    return last


def encoded(fields: Fields, replacing: bytes = b"") -> bytes:
    text = json.dumps(fields, indent=2, ensure_ascii=False) + "\n"
    return saved_like(replacing.decode(errors="replace"), text).encode(errors="backslashreplace")


def _given(fields: object) -> object:
    """Null and empty stand for "not given"."""
    return (
        {key: value for key, value in fields.items() if value not in (None, "")} if isinstance(fields, dict) else fields
    )
