"""A page that was fetched directly is kept whole, so that reading on takes no second request and no grant."""

import json
from dataclasses import dataclass, replace

from fabr.agent.tools.base import parsed
from fabr.connectors import direct, http
from fabr.connectors.connector import Act, Reply
from fabr.core.grants import Grant
from fabr.core.text import paragraphs
from fabr.ledger.conversations import Block
from fabr.tasks.task import Task


@dataclass(frozen=True)
class KeptPage:
    task: Task
    grant: Grant
    file: str
    offset: int

    async def read_on(self) -> str:
        text, margins = json.loads(await self.task.workspace.home.blobs.read(self.file))
        part = _part(text, margins, self.offset)
        self.task.ledger.grants.add_to_reply(self.grant, part)  # The evaluator must see what the agent saw.
        return part


def first_part(task: Task, reply: Reply, offset: int) -> Reply:
    """The part that was asked for, with the whole as its file. It is masked before a cut can split a key."""
    text, margins = task.mask(reply.text), task.mask(reply.margins)
    whole = json.dumps([text, margins], ensure_ascii=False).encode()
    return replace(reply, text=_part(text, margins, offset), file=whole)


def fetched_before(task: Task, kind: type[Act], block: Block) -> KeptPage | None:
    """The task's latest copy of the page, if this call only reads on in it."""
    if kind is not direct.FetchPage or not (act := parsed(direct.FetchPage, block["input"])).offset:
        return None
    for grant in reversed(task.ledger.grants.of_task(task.ref)):
        is_same_page = grant.request.tool == act.name and json.loads(grant.request.arguments).get("url") == act.url
        if is_same_page and grant.file and task.workspace.home.blobs.has(grant.file):
            return KeptPage(task, grant, grant.file, act.offset)
    return None


def _part(text: str, margins: str, offset: int) -> str:
    if offset >= len(text) or not margins:
        return http.excerpt(text + margins, offset)
    if offset + http.PAGE_CHARACTERS < len(text):
        return http.excerpt(text, offset)
    return paragraphs(text[offset:], f"[Menus, sidebars and footers are left out. They are at offset {len(text)}.]")
