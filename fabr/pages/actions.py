"""What a page may ask to do, and the terms on which the person approves it."""

import json
import re
import shlex
from dataclasses import dataclass
from typing import Annotated, Literal

import regex
from pydantic import AfterValidator, BeforeValidator, Field, RootModel, StringConstraints

from fabr.connectors.services import settings
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.grants import exactly
from fabr.core.source_config import Service, checked_slug
from fabr.core.text import one_line
from fabr.pages import scripts
from fabr.pages.formats import Camel, checked
from fabr.pages.manifest import Script
from fabr.pages.page import Page
from fabr.workspace import sources

Method = Annotated[
    Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
    BeforeValidator(lambda word: word.upper() if isinstance(word, str) else word),
]
Short = Annotated[str, StringConstraints(min_length=1, max_length=300)]

# A script's pin starts with this. A pin without it is from before approvals named the folders that a script reads.
SCRIPT_PIN = "folders-"
# In a sandbox it starts with this, unless it is from when a script could reach every host.
SANDBOXED_PIN = f"{SCRIPT_PIN}hosts-"

_MATCH_SECONDS = 0.2


def _compiled(pattern: str) -> regex.Pattern[str]:
    """Compiles a path pattern: a regular expression in which `/*` and `/**` mean what they do in a glob."""
    return regex.compile(re.sub(r"(?<!\\)/\*(\*?)", lambda found: "/.*" if found[1] else "/[^/]*", pattern))


def _pattern(typed: str) -> str:
    try:
        re.compile(typed.replace("**", "*"))  # Unlike `regex`, `re` never expands a counted repeat, so it is quick.
    except (re.error, RecursionError, OverflowError):
        raise ValueError("it is not a regular expression") from None
    if re.search(r"\{\d{3}", typed) or typed.count("{") > 2:
        raise ValueError("it repeats too much")
    return typed


class ApiAction(Camel):
    kind: Literal["api"]
    source_slug: Short
    method: Method
    path_pattern: Annotated[Short, AfterValidator(_pattern)]

    def covers(self, method: str, path: str) -> bool:
        try:
            return method == self.method and bool(_compiled(self.path_pattern).fullmatch(path, timeout=_MATCH_SECONDS))
        except (TimeoutError, regex.error):
            return False


class McpAction(Camel):
    kind: Literal["mcp"]
    source_slug: Short
    tool_name: Short


class ScriptAction(Script):
    kind: Literal["script"] = "script"


Action = Annotated[ApiAction | McpAction | ScriptAction, Field(discriminator="kind")]


@dataclass(frozen=True)
class Terms:
    """What the person is shown when approving an action. `pin` is a digest of that and of the page's HTML."""

    action: Action
    pin: str
    does: str
    reach: str
    service: Service | None = None
    script: scripts.Prepared | None = None


def action_of(given: object) -> Action:
    return checked(RootModel[Action], given, "The action", "Its `kind` is `api`, `mcp` or `script`.").root


def as_json(action: Action) -> str:
    return action.model_dump_json(by_alias=True, exclude_none=True)


def no_refresh(page: Page) -> FabrError:
    fix = f"Give it one with `fabr page schedule {page.slug} CRON SCRIPT`."
    return FabrError(f"{page.slug} has no refresh script", fix, in_app="Give it one in the page's menu.")


async def refresh_terms(page: Page) -> Terms:
    if not (refresh := page.refresh):
        raise no_refresh(page)
    action = ScriptAction(**refresh.model_dump(include=set(Script.model_fields)))
    return await terms_of(page, action)


async def terms_of(page: Page, action: Action) -> Terms:
    def pin(*facts: object) -> str:
        return digest_of(json.dumps([page.digest, as_json(action), *facts]).encode())[:32]

    if isinstance(action, ScriptAction):
        script = await scripts.prepare(page, action)
        does = f"Run {exactly(shlex.join([action.program, action.script, *action.args]))[1:-1]}"
        bound_to = pin(
            digest_of(script.code),
            {path: digest_of(content) for path, content in script.helpers.items()},
            [folder.path for folder in script.folders],
            bool(script.sandbox),
            [change.seq for change in script.changes[-1:]],
            [change.seq for change in script.changes if change.is_pending],
            *script.hosts,
        )
        return Terms(
            action, (SANDBOXED_PIN if script.sandbox else SCRIPT_PIN) + bound_to, does, script.reach, script=script
        )
    [source] = await sources.opened(page.workspace, [checked_slug(action.source_slug)])
    if not source.service or source.service.type != action.kind:
        cause = f"@{source.slug} is not an {action.kind} source"
        raise FabrError(cause, "See `fabr source list`.", in_app="See it in Sources.")
    if isinstance(action, ApiAction):
        does = f"Send {action.method} requests to @{source.slug}, for paths that match {one_line(action.path_pattern)}"
    else:
        does = f"Call the tool {one_line(action.tool_name)} of @{source.slug}"
    when = "whenever it is open" if isinstance(action, ApiAction) and action.method == "GET" else "each time you click"
    address = one_line(settings.read(source.service).address)
    reach = f"The page can then send any of its data to {address}, with your login, {when}."
    return Terms(action, pin(source.target.service), does, reach, service=source.service)
