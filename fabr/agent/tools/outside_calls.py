"""Outside calls: each act of a connector is offered to the model as a tool."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import ValidationError

from fabr.agent import outside_grants
from fabr.agent.outside_grants import Prepared
from fabr.agent.prompt import prompt, tagged
from fabr.agent.tools import kept_pages
from fabr.agent.tools.base import Call, parsed
from fabr.agent.tools.read import existing
from fabr.connectors import anthropic_search, direct, web
from fabr.connectors.connector import Access, Act, PageRead, Reply, Search
from fabr.connectors.registry import CONNECTORS
from fabr.connectors.services.acts import ApiRequest, McpCall
from fabr.core import addresses, limits
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError, Refused
from fabr.core.grants import Grant, GrantState, Request, exactly
from fabr.core.mask import PLACEHOLDER
from fabr.core.text import paragraphs, size
from fabr.ledger.conversations import Block, Result
from fabr.tasks import own_addresses, unasked_approval, wider_grants
from fabr.tasks.task import Task
from fabr.workspace import capabilities

_SOURCE_ACTS: dict[str, type[Act]] = {"api": ApiRequest, "mcp": McpCall}  # By the type of the source.
# By name. `kind_of` tells which act serves a call, because the web's tools have two each.
ACTS = {act.name: act for connector in CONNECTORS for act in connector.acts}
ACTS |= {act.name: act for act in _SOURCE_ACTS.values()}
_WITHOUT_ACCOUNT = (anthropic_search.WebSearch, direct.FetchPage)


async def offered(task: Task) -> list[type[Act]]:
    return _acts(task, await _access(task))


async def not_needed(task: Task) -> set[str]:
    """The web tools that nobody set up and the plan does not require. They are not worth a fresh context."""
    required = task.approved.plan.requires if task.approved else ()
    return {act.name for act in await offered(task) if act in _WITHOUT_ACCOUNT and act.name not in required}


async def guidance(task: Task) -> str:
    """Nearly every task is offered the web, and few use it, so for the web alone this is short."""
    if not (acts := await offered(task)):
        return ""
    return prompt("web" if all(act in _WITHOUT_ACCOUNT for act in acts) else "outside")


def kind_of(task: Task, block: Block, access: Access) -> type[Act]:
    kind = next((act for act in _acts(task, access) if act.name == block["name"]), ACTS[block["name"]])
    is_private = issubclass(kind, PageRead) and web.is_named_private(block["input"].get("url"), access)
    return direct.FetchPage if is_private else kind  # No outside service could reach it.


def _acts(task: Task, access: Access) -> list[type[Act]]:
    acts = [act for connector in capabilities.connectors(task.workspace.home) for act in connector.acts]
    kinds = {service.type for service in access.services.values()}
    return acts + [act for kind, act in _SOURCE_ACTS.items() if kind in kinds]


async def run(call: Call, block: Block, later: list[Block]) -> Result:
    """`later` are the turn's next calls. The outside calls among them are put to the person together with this one."""
    access = await _access(call.task)
    kind = kind_of(call.task, block, access)
    if not outside_grants.answered(call, None) and (kept := kept_pages.fetched_before(call.task, kind, block)):
        return Result(paragraphs(tagged("service_reply", await kept.read_on()), prompt("from-the-web")))

    async def look_back(since: datetime) -> str:
        act = kind.model_validate(block["input"])
        with suppress(KeyError, ValidationError):
            act = kind.model_validate(filled_in(block["input"], call.task.workspace.home.bank.values()))
        return await act.look_back(access, since)

    await own_addresses.end_those_removed(call.task)
    prepare, later_requests = partial(_prepare, call, block, access), partial(_requests_in, call, later, access)
    grant = await outside_grants.send_once(call, prepare, later_requests, look_back)
    return await _result(call, parsed(kind, block["input"]), grant)


def granted_already(task: Task) -> str:
    """For a brief, because the model could not guess a routine's frozen arguments."""
    calls = [f"{call.request.tool} {call.request.arguments}" for call in wider_grants.standing_calls_left(task)]
    calls += [f"fetch_page {exactly({'url': address})}" for address in own_addresses.granted(task)]
    return paragraphs(prompt("granted-already"), tagged("granted_calls", "\n".join(calls))) if calls else ""


def filled_in(value: Any, bank: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: filled_in(item, bank) for key, item in value.items()}
    if isinstance(value, list):
        return [filled_in(item, bank) for item in value]
    return PLACEHOLDER.sub(lambda found: bank[found[1].lower()], value) if isinstance(value, str) else value


async def _access(task: Task) -> Access:
    services = {source.slug: source.service for source in await task.open_sources() if source.service}
    home = task.workspace.home
    return Access(home.credentials, services, home.settings.private_hosts, home.settings.search_model)


async def _requests_in(call: Call, later: list[Block], access: Access) -> dict[str, Prepared]:
    requests = {}
    for position, block in enumerate(later, call.position + 1):
        sibling = Call(call.task, call.boundary, call.turn, position)
        with suppress(Refused, FabrError, OSError):
            if block["name"] in ACTS and not call.task.ledger.grants.for_call(sibling.id):
                if kept_pages.fetched_before(call.task, kind_of(call.task, block, access), block):
                    continue
                prepared = await _prepare(sibling, block, access)
                if not wider_grants.cover_for(call.task, prepared.request, prepared.reading):
                    requests[sibling.id] = prepared
    return requests


async def _prepare(call: Call, block: Block, access: Access) -> Prepared:
    """Refuses what could not be carried out, before the person is troubled with it."""
    kind, arguments = kind_of(call.task, block, access), exactly(block["input"])
    if kind.name not in (act.name for act in _acts(call.task, access)):
        raise Refused(f"{kind.name} is not set up on this machine.")
    if unasked_approval.may_only_read(call.task):
        raise Refused(
            "The plan only reads, so it makes no outside call. Answer from the files, and say what they lack."
        )
    if len(arguments) > limits.GRANT_CHARS:
        raise Refused(f"The person must read an outside call, so its input may have {limits.GRANT_CHARS:,} characters.")
    names = list(dict.fromkeys(PLACEHOLDER.findall(" ".join(_texts_in(block["input"])).lower())))
    bank = call.task.workspace.home.bank.values() if names else {}
    if unknown := [name for name in names if name not in bank]:
        raise Refused(f"The data bank has no value named {unknown[0]}.")
    act, upload = parsed(kind, block["input"]), b""
    try:
        filled = kind.model_validate(filled_in(block["input"], bank))
    except ValidationError:
        raise Refused("A bank value does not fit the field that it is in.") from None
    effects = [act.effect.rstrip("."), *(f"sends your bank value “{name}”" for name in names)]
    if act.uploads:
        location = (await existing(call.boundary, await call.boundary.locate(act.uploads))).location
        upload = await call.boundary.read(location) or b""
        effects.append(
            f"uploads {call.boundary.show(location)} ({size(len(upload))}, {hashlib.sha256(upload).hexdigest()[:12]})"
        )
        effects += [f"that file holds {label}" for label in call.task.mask.labels_in(upload)]
    if act.saves_to:
        call.writer.permit(location := await call.boundary.locate(act.saves_to))
        if await call.boundary.stat(location):
            raise Refused(f"{act.saves_to} exists already. Choose another name, or trash it first.")
    destination = call.task.mask(act.destination(access))
    act.require_key(access)
    request = Request(kind.name, destination, "; ".join(effects), arguments)
    reading = None if names else act.reading
    return Prepared(request, partial(_send, call.task, filled, access, upload), cost=act.cost(access), reading=reading)


async def _send(task: Task, act: Act, access: Access, upload: bytes) -> Reply:
    reply = await act.send(access, upload)
    if isinstance(act, Search):
        return replace(reply, hits=addresses.true_hits(reply.hits, act.query))
    return kept_pages.first_part(task, reply, act.offset) if isinstance(act, direct.FetchPage) else reply


def _texts_in(value: Any) -> list[str]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] if isinstance(value, str) else [text for item in items for text in _texts_in(item)]


async def _result(call: Call, act: Act, grant: Grant) -> Result:
    if grant.state is GrantState.DONE:
        saved = await _save(call, act.saves_to, grant.file) if act.saves_to and grant.file else ""
        warning = prompt("from-the-web") if isinstance(act, PageRead | anthropic_search.WebSearch) else ""
        return Result(paragraphs(tagged("service_reply", grant.reply or "(empty)"), saved, warning, _about_hits(grant)))
    if grant.state is GrantState.REFUSED:
        return Result(paragraphs("The call was not carried out.", tagged("service_reply", grant.reply)), failed=True)
    return Result(prompt(f"grant-{grant.state}"), failed=grant.state is not GrantState.HAPPENED)


def _about_hits(grant: Grant) -> str:
    if not grant.hits or not grant.most_hits:
        return ""
    return f"With no new grant, you may fetch up to {grant.most_hits} of these hits, each by its exact address alone."


async def _save(call: Call, path: str, digest: str) -> str:
    location = await call.boundary.locate(path)

    async def propose() -> list[Change]:
        return [Change(Action.WRITE, location, after=digest)]

    await call.granted_writer.commit(call.id, propose)
    return f"Saved {call.boundary.show(location)}."
