"""The children of a `for_each`. Each has the model read one batch of the job's files."""

import asyncio

from temporalio import workflow
from temporalio.exceptions import FailureError

with workflow.unsafe.imports_passed_through():
    from fabr.core import limits
    from fabr.core.protocol import BATCH_WORKFLOW, Batch, Checkpoint
    from fabr.workflows import stubs

_MOST_ACTIVITIES = 100  # This bounds the history. A later child takes up what is left of the batch.


@workflow.defn(name=BATCH_WORKFLOW)
class BatchWorkflow:
    """The ledger has every answer, so a second child for the same batch reads only what the first did not."""

    @workflow.run
    async def run(self, at: Checkpoint, batch: Batch) -> None:
        for _ in range(_MOST_ACTIVITIES):
            if not await stubs.read_batch(at, batch):
                return


async def run_children(at: Checkpoint, batches: list[Batch]) -> None:
    """Runs a few at a time. After a failure it starts no more, and raises that once the others have ended."""
    waiting, failures = list(batches), list[FailureError]()

    async def one_after_another() -> None:
        while waiting and not failures:
            batch = waiting.pop(0)
            try:
                await workflow.execute_child_workflow(
                    BatchWorkflow.run,
                    args=[at, batch],
                    # An earlier child for this batch may still be ending.
                    id=f"{at.ref.key}-{batch.job}-{batch.start}-{workflow.uuid4().hex[:8]}",
                    task_timeout=workflow.info().task_timeout,
                    static_summary=batch.summary,
                )
            except FailureError as failure:
                failures.append(failure)

    await asyncio.gather(*(one_after_another() for _ in range(limits.CHILDREN_AT_ONCE)))
    if failures:
        raise failures[0]
