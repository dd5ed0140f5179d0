"""The decisions and the controls. A decision names the gate that the person saw, and consent names its digest too."""

from datetime import date
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from fabr.client.notes import note_table
from fabr.client.tasks import controls, decisions, grants, replies, standing_approvals
from fabr.core import amounts
from fabr.core.status import Command
from fabr.web.common import Body, Done, Outcome, TheTodo, TheWorkspace

router = APIRouter(prefix="/tasks/{id}", tags=["deciding"])


class Start(Body):
    ask: bool = False


class Redo(Start):
    hint: str = ""


class Reply(Body):
    text: str


class Stop(Body):
    command: Literal[Command.PAUSE, Command.SUSPEND, Command.COMPLETE, Command.CANCEL]


class Resume(Body):
    gate: str | None = None
    budget_usd: float | str | None = Field(None, description="A number, or a sum as a person types it.")
    hint: str = ""
    take_over: bool = False


class AtGate(Body):
    gate: str


class Answers(AtGate):
    answers: dict[str, str] = Field(description="By question.")


class Approval(AtGate):
    digest: str


class PlanApproval(Approval):
    addresses: list[str] = Field([], description="Those of the person's own that the agent may read once.")


class StandingApproval(Body):
    gate: str | None = None
    digest: str
    until: date


class Reason(AtGate):
    why: str = ""


class Grant(Approval):
    only: list[int] = Field([], description="The calls to grant, from 1, if not all.")
    hits: int | None = Field(None, description="How many hits of each search may be read, if not as asked.")
    each_time: bool = False


class Reconciliation(AtGate):
    happened: bool
    note: str = ""


@router.post("/run")
async def run(workspace: TheWorkspace, todo: TheTodo, body: Start, done: Outcome) -> Done:
    await controls.run(workspace, todo, done.say, body.ask)
    return done


@router.post("/redo")
async def redo(workspace: TheWorkspace, todo: TheTodo, body: Redo, done: Outcome) -> Done:
    await controls.redo(workspace, todo, done.say, body.hint, body.ask)
    return done


@router.post("/reply")
async def reply(workspace: TheWorkspace, todo: TheTodo, body: Reply, done: Outcome) -> Done:
    await replies.reply(workspace, todo, body.text, done.say)
    return done


@router.post("/stop")
async def stop(workspace: TheWorkspace, todo: TheTodo, body: Stop) -> None:
    await controls.stop(workspace, todo, body.command)


@router.post("/dismiss")
async def dismiss(workspace: TheWorkspace, todo: TheTodo) -> None:
    await controls.dismiss(workspace, todo)


@router.post("/card")
async def move_card(workspace: TheWorkspace, todo: TheTodo, status: str, done: Outcome) -> Done:
    """Gives the command that moves the task to this status, if there is one."""
    await note_table.move_card(workspace, todo, status, done.say)
    return done


@router.post("/resume")
async def resume(workspace: TheWorkspace, todo: TheTodo, body: Resume, done: Outcome) -> Done:
    budget = amounts.typed_budget(body.budget_usd) if isinstance(body.budget_usd, str) else body.budget_usd
    await controls.resume(workspace, todo, done.say, budget, body.hint, body.take_over, body.gate)
    return done


@router.post("/answer")
async def answer(workspace: TheWorkspace, todo: TheTodo, body: Answers, done: Outcome) -> Done:
    await decisions.answer(workspace, todo, list(body.answers.values()), done.say, body.gate, list(body.answers))
    return done


@router.post("/approve")
async def approve(workspace: TheWorkspace, todo: TheTodo, body: PlanApproval, done: Outcome) -> Done:
    await decisions.approve(workspace, todo, body.digest, done.say, body.gate, body.addresses)
    return done


@router.post("/approve-standing")
async def approve_standing(workspace: TheWorkspace, todo: TheTodo, body: StandingApproval, done: Outcome) -> Done:
    await standing_approvals.approve(workspace, todo, body.until, body.digest, done.say, body.gate)
    return done


@router.post("/revoke")
async def revoke(workspace: TheWorkspace, todo: TheTodo, call: str | None = None) -> None:
    await standing_approvals.revoke(workspace, todo, call)


@router.post("/reject")
async def reject(workspace: TheWorkspace, todo: TheTodo, body: Reason, done: Outcome) -> Done:
    await decisions.reject(workspace, todo, body.why, done.say, body.gate)
    return done


@router.post("/grant")
async def grant(workspace: TheWorkspace, todo: TheTodo, body: Grant, done: Outcome) -> Done:
    await grants.grant(workspace, todo, body.digest, done.say, body.gate, body.only, body.hits, body.each_time)
    return done


@router.post("/deny")
async def deny(workspace: TheWorkspace, todo: TheTodo, body: Reason, done: Outcome) -> Done:
    await grants.deny(workspace, todo, body.why, done.say, body.gate)
    return done


@router.post("/reconcile")
async def reconcile(workspace: TheWorkspace, todo: TheTodo, body: Reconciliation, done: Outcome) -> Done:
    await grants.reconcile(workspace, todo, body.happened, body.note, done.say, body.gate)
    return done
