"""Deleting the histories of workflows that have ended. Nothing depends on them, because the ledger is the authority."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from temporalio.api.common.v1 import WorkflowExecution as ExecutionId
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import WorkflowExecution
from temporalio.service import RPCError, RPCStatusCode

from fabr.core import limits
from fabr.core.protocol import REFRESH_WORKFLOW
from fabr.engine.connection import Connection, task_queue
from fabr.workspace.workspace import Workspace

AT_ONCE = 500

_ENDED = "ExecutionStatus != 'Running'"


async def delete_old(connection: Connection, workspace: Workspace) -> int:
    """Temporal fixes a history's last day when it ends, so a namespace's retention misses those from before it."""
    cutoff = datetime.now(UTC) - timedelta(days=limits.HISTORY_DAYS)
    query = f"TaskQueue = '{task_queue(workspace)}' AND CloseTime < '{cutoff.isoformat(timespec='seconds')}'"
    return await _delete(connection, await _listed(connection, f"{query} AND {_ENDED}", AT_ONCE))


async def delete_refreshes(connection: Connection, workspace: Workspace) -> int:
    """All but the latest. The limit is a number, so that it holds however often pages refresh."""
    query = f"TaskQueue = '{task_queue(workspace)}' AND WorkflowType = '{REFRESH_WORKFLOW}' AND {_ENDED}"
    newest_first = await _listed(connection, query, limits.KEPT_REFRESHES + AT_ONCE)
    return await _delete(connection, newest_first[limits.KEPT_REFRESHES :])


async def delete_past_of_schedule(connection: Connection, schedule_id: str) -> int:
    """A Schedule is itself a workflow, which leaves a long history behind each time it continues as new."""
    query = "TemporalNamespaceDivision = 'TemporalScheduler' AND ExecutionStatus = 'ContinuedAsNew'"
    query += f" AND WorkflowId = 'temporal-sys-scheduler:{schedule_id}'"
    return await _delete(connection, await _listed(connection, query, AT_ONCE))


async def _listed(connection: Connection, query: str, most: int) -> list[WorkflowExecution]:
    return [run async for run in connection.client.list_workflows(query, limit=most)]


async def _delete(connection: Connection, runs: Iterable[WorkflowExecution]) -> int:
    return sum([await delete_run(connection, run.id, run.run_id) for run in runs])


async def delete_run(connection: Connection, workflow_id: str, run_id: str = "") -> bool:
    """The latest run, unless one is named. False if there is none."""
    client, execution = connection.client, ExecutionId(workflow_id=workflow_id, run_id=run_id)
    try:
        request = DeleteWorkflowExecutionRequest(namespace=client.namespace, workflow_execution=execution)
        await client.workflow_service.delete_workflow_execution(request)
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
        return False
    return True
