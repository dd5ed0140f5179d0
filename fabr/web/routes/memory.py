"""Remembered words."""

from dataclasses import dataclass

from fastapi import APIRouter

from fabr.client import memory
from fabr.client.files import file_browser
from fabr.client.memory import Remembered
from fabr.core.memory_entry import Said
from fabr.web.common import Body, Done, Outcome, TheWorkspace

router = APIRouter(prefix="/memory", tags=["memory"])

_LISTED = 200


class Rule(Body):
    text: str
    folder: str = ""


@dataclass(frozen=True)
class Memories:
    first: list[Remembered]
    total: int
    notices: list[str]


@router.get("")
async def search_memory(workspace: TheWorkspace, done: Outcome, words: str = "") -> Memories:
    """Rules come first and titles last, each kind with its newest first."""
    found = await memory.search(workspace, words, done.say)
    found = sorted(found, key=lambda said: (said.kind != Said.REMEMBER, said.kind == Said.TITLE, -said.at.timestamp()))
    return Memories([Remembered.of(said) for said in found[:_LISTED]], len(found), done.notices)


@router.post("")
async def remember(workspace: TheWorkspace, body: Rule) -> Remembered:
    return Remembered.of(await memory.remember(workspace, await file_browser.locate(workspace, body.folder), body.text))


@router.delete("/{id}")
async def forget(workspace: TheWorkspace, id: str, done: Outcome) -> Done:
    await memory.forget(workspace, await memory.matching(workspace, id, by_text=False), done.say)
    return done
