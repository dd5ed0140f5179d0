"""Remembered words."""

from dataclasses import dataclass

from fastapi import APIRouter

from fabr.client import files, memory
from fabr.client.memory import Remembered
from fabr.web.common import Body, Done, Outcome, TheWorkspace

router = APIRouter(prefix="/memory", tags=["memory"])

_LISTED = 200


class Rule(Body):
    text: str
    folder: str = ""


@dataclass(frozen=True)
class Memories:
    newest: list[Remembered]
    total: int
    notices: list[str]


@router.get("")
async def search_memory(workspace: TheWorkspace, done: Outcome, words: str = "") -> Memories:
    found = await memory.search(workspace, words, done.say)
    return Memories([Remembered.of(said) for said in reversed(found[-_LISTED:])], len(found), done.notices)


@router.post("")
async def remember(workspace: TheWorkspace, body: Rule) -> Remembered:
    return Remembered.of(await memory.remember(workspace, await files.locate(workspace, body.folder), body.text))


@router.delete("/{id}")
async def forget(workspace: TheWorkspace, id: str, done: Outcome) -> Done:
    await memory.forget(workspace, await memory.matching(workspace, id, by_text=False), done.say)
    return done
