"""Turns that do no work, which show what Temporal itself costs."""

import tempfile
import time
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks.rig import rig
from fabr.engine import engine
from fabr.engine.server import installed

_TIMEOUT = timedelta(minutes=1)


@workflow.defn
class EmptyTurns:
    @workflow.run
    async def run(self, turns: int, local_calls: int) -> None:
        for _ in range(turns + 1):
            for name in ["model"] if local_calls else ["model", "tool"]:
                await workflow.execute_activity(name, start_to_close_timeout=_TIMEOUT)
            for _ in range(local_calls):
                await workflow.execute_local_activity("tool", start_to_close_timeout=_TIMEOUT)


async def on_stock_server(turns: int) -> list[float]:
    """When each turn of two activities starts."""
    with tempfile.TemporaryDirectory() as scratch:
        server = await WorkflowEnvironment.start_local(
            dev_server_existing_path=str(await installed(print)),
            dev_server_database_filename=f"{scratch}/stock.sqlite",
            dev_server_log_level="never",
        )
        async with server:
            return await _starts(server.client, turns, 0)


async def on_fabrs_server(turns: int, calls: int) -> list[float]:
    """The same for turns of Fabr's shape: an activity, and a local one for each call."""
    async with rig() as workspace:
        return await _starts(
            (await engine.connect(await engine.start(workspace.home, None, print))).client, turns, calls
        )


async def _starts(client: Client, turns: int, local_calls: int) -> list[float]:
    starts = []

    @activity.defn
    async def model() -> None:
        starts.append(time.perf_counter())

    @activity.defn
    async def tool() -> None:
        pass

    runner = UnsandboxedWorkflowRunner()
    async with Worker(
        client, task_queue="empty", workflows=[EmptyTurns], activities=[model, tool], workflow_runner=runner
    ):
        await client.execute_workflow(EmptyTurns.run, args=[turns, local_calls], id="empty", task_queue="empty")
    return starts
