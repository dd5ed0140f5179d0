"""The peer: a turn of two empty activities on a dev server with its stock settings."""

import tempfile
import time
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from fabr.engine import program


@workflow.defn
class EmptyTurns:
    @workflow.run
    async def run(self, turns: int) -> None:
        for _ in range(turns + 1):
            for name in ("model", "tool"):
                await workflow.execute_activity(name, start_to_close_timeout=timedelta(minutes=1))


async def turn_starts(turns: int) -> list[float]:
    starts = []

    @activity.defn
    async def model() -> None:
        starts.append(time.perf_counter())

    @activity.defn
    async def tool() -> None:
        pass

    with tempfile.TemporaryDirectory() as scratch:
        server = await WorkflowEnvironment.start_local(
            dev_server_existing_path=str(await program.installed(print)),
            dev_server_database_filename=f"{scratch}/stock.sqlite",
            dev_server_log_level="never",
        )
        runner = UnsandboxedWorkflowRunner()
        worker = Worker(
            server.client, task_queue="stock", workflows=[EmptyTurns], activities=[model, tool], workflow_runner=runner
        )
        async with server, worker:
            await server.client.execute_workflow(EmptyTurns.run, turns, id="stock", task_queue="stock")
    return starts
