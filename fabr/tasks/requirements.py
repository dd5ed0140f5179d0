"""Step 5: what would keep a plan from being carried out."""

from fabr.core.errors import FabrError
from fabr.records.contract import Contract
from fabr.tasks import final_commit
from fabr.tasks.task import Task
from fabr.workspace import capabilities


async def lack(task: Task, contract: Contract) -> FabrError | None:
    missing = await capabilities.lack(task.workspace, contract.plan.requires, task.ref.task)
    return missing or await final_commit.lack(task, contract.plan)
