"""What a task asks of the person at a gate."""

import hashlib
from dataclasses import replace
from typing import assert_never

from fabr.client.tasks.views import Waiting
from fabr.core import skill_paths
from fabr.core.errors import FabrError
from fabr.core.grants import Request
from fabr.core.status import Form, Holds, WaitKind
from fabr.core.text import one_line
from fabr.core.verdicts import Verdict
from fabr.ledger.gates import Gate
from fabr.records.contract import Contract
from fabr.tasks import amendments, client_steering, own_addresses
from fabr.tasks.preview import Preview
from fabr.tasks.task import Task, routine_of


def kind_of(task: Task, gate: Gate) -> WaitKind:
    """A gate does not store its kind. It is worked out here, and nowhere else."""
    held = {
        Holds.CALLS: task.ledger.grants.at_gate(gate.id),
        Holds.ASSERTIONS: amendments.assertions_at(task, gate),
        Holds.PATHS: gate.writes or amendments.reads_at(task, gate),
        Holds.DIFF: gate.diff,
        Holds.MESSAGE: gate.message,
    }
    return WaitKind.of(gate.status, next((holds for holds, value in held.items() if value), Holds.NOTHING))


async def contract_at(task: Task, gate: Gate) -> Contract:
    """What approving at this gate would put in force."""
    approved, assertions, reads = task.approved, amendments.assertions_at(task, gate), amendments.reads_at(task, gate)
    if approved and (gate.writes or assertions or reads):
        return await task.with_skills_pinned(approved.amended(gate.writes, assertions, reads))
    return await task.proposed()


async def preview_of(task: Task, contract: Contract) -> Preview | None:
    """What the held calls would do, unless the person has said something since, which drops them."""
    shown = Preview.of(task, task.at.visit)
    if not shown or shown.contract_digest != contract.digest:
        return None
    from fabr.agent import late_words  # The inbox does without the agent where it can.

    return None if await late_words.has_news(task, await task.record()) else shown


def gate_digest(gate: Gate) -> str:
    return hashlib.sha256(f"{gate.id} {gate.message}".encode()).hexdigest()[:16]


async def waiting_at(task: Task, gate: Gate) -> Waiting:
    kind = kind_of(task, gate)
    waiting = Waiting(gate.id, gate_digest(gate), gate.message, kind.commands, kind.form, kind.title, gate.advice)
    try:
        match kind.form:
            case Form.QUESTIONS:
                definition = (await task.record()).definition
                open_questions = [question.text for question in definition.open_questions]
                return replace(waiting, questions=[gate.message] if gate.message else open_questions)
            case Form.CONTRACT:
                contract = await contract_at(task, gate)
                waiting = replace(waiting, digest=contract.digest, sources=contract.sources)
                waiting = replace(waiting, other_folders=contract.other_folders, skills=contract.skills)
                if kind is WaitKind.MORE_PATHS and not gate.writes:
                    is_skill = all(map(skill_paths.name_in, amendments.reads_at(task, gate)))
                    wish = "use a skill" if is_skill else "read another folder"
                    waiting = replace(waiting, title=f"Let the agent {wish}?")
                waiting = replace(waiting, message=gate.message or task.why_asked(contract))
                if not waiting.message and routine_of(task) is not task:
                    waiting = replace(waiting, message=_landed_for(task))
                if shown := await preview_of(task, contract):
                    waiting = replace(waiting, digest=shown.digest, diff=shown.diff or None)
                    waiting = replace(waiting, changes=shown.changes, later=shown.later)
                if kind is WaitKind.PLAN:
                    message = "\n".join(filter(None, [client_steering.notice(task), waiting.message]))
                    waiting = replace(waiting, message=message, addresses=await own_addresses.offered(task))
                return replace(waiting, definition=contract.definition.text, plan=contract.plan.text)
            case Form.REQUEST | Form.LOST_CALL | Form.PROBLEM:
                grants = task.ledger.grants.at_gate(gate.id)
                stands = task.ledger.routines.standing(routine_of(task).ref)
                may_stand = [bool(stands and grant.reading) for grant in grants]
                waiting = replace(waiting, hits=[grant.most_hits for grant in grants], may_stand=may_stand)
                calls = [grant.request for grant in grants]
                cautions = [_caution(task, call, calls[:position]) for position, call in enumerate(calls)]
                message = gate.message or kind.title
                return replace(waiting, message=message, diff=gate.diff or None, calls=calls, cautions=cautions)
            case Form.RESULT:
                return replace(waiting, message=gate.message or _unsettled(task))
            case _:
                assert_never(kind.form)
    except FabrError as error:
        return replace(waiting, message=str(error))


def _landed_for(occurrence: Task) -> str:
    from fabr.tasks.arrivals import handover  # The inbox does without it for any other task.

    landed = handover.given_to(occurrence)
    return handover.occurrence_line(landed) if landed else ""


def _unsettled(task: Task) -> str:
    lines = [
        f"{'Not met' if found.verdict == Verdict.FAIL else 'Not settled'}: “{found.assertion}”. {found.evidence}"
        for found in task.findings
        if found.verdict != Verdict.PASS
    ]
    if task.impossible:
        lines.append(f"The agent says that this cannot be done: {task.impossible}")
    return "\n".join([*map(one_line, lines), "Accept the result as it is, or send it back."])


def _caution(task: Task, call: Request, calls_before: list[Request]) -> str:
    if outcome := task.ledger.grants.sent_by(task.ref).get(call):
        return f"This task has sent the same before: {outcome}."
    return f"This is the same as call {calls_before.index(call) + 1}." if call in calls_before else ""
