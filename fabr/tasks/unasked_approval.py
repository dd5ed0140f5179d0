"""The plans that go on without asking the person."""

from fabr.core.errors import FabrError, Unreachable
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.records.contract import Contract
from fabr.tasks import transitions
from fabr.tasks.task import Task


async def give(task: Task) -> bool:
    """True if the plan is approved. It is safe to repeat. Once the person has been asked, it is for them to decide."""
    async with task.locked():
        task.require_current()
        if task.ledger.gates.find(task.at, Wait(Status.NEEDS_APPROVAL)):
            return False
        if task.approved:
            return True
        try:
            contract = await task.proposed()
        except Unreachable:
            raise
        except FabrError:  # The approval says what is wrong with the record.
            return False
        if not await _only_reads(task, contract):
            return False
        story = "went on without asking, because the plan only reads."
        transitions.decide(task, Command.APPROVE, story, contract=contract, who="Fabr")
        return True


async def _only_reads(task: Task, contract: Contract) -> bool:
    plan, usual_budget = contract.plan, task.workspace.home.settings.task_budget_usd
    if plan.writes or plan.requires or max(plan.budget or 0, task.state.budget) > usual_budget:
        return False
    return not any(source.service for source in await task.open_sources())
