"""Talking to Temporal."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import quote

from google.protobuf.duration_pb2 import Duration
from temporalio.api.namespace.v1 import NamespaceConfig
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest, UpdateNamespaceRequest
from temporalio.client import Client, WorkflowExecutionStatus
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.envconfig import ClientConfig
from temporalio.service import RPCError, RPCStatusCode

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.protocol import DECISION_SIGNAL, QUESTION_WORKFLOW, TASK_WORKFLOW, QuestionRef, TaskRef
from fabr.core.text import shorten
from fabr.engine.server import Endpoint
from fabr.ledger.decisions import Decision
from fabr.workspace.workspace import Workspace

_TIMEOUT = timedelta(seconds=10)
_RETENTION = timedelta(days=limits.HISTORY_DAYS)
# How long Temporal waits for a worker that died in the middle of a workflow task.
_WORKFLOW_TASK_TIMEOUT = timedelta(seconds=3)


def task_queue(workspace: Workspace) -> str:
    return f"fabr-{workspace.id}"


@dataclass(frozen=True)
class Connection:
    client: Client
    endpoint: Endpoint

    @classmethod
    async def open(cls, endpoint: Endpoint) -> "Connection":
        try:
            config = {} if endpoint.embedded else dict(ClientConfig.load_client_connect_config())
            async with asyncio.timeout(_TIMEOUT.total_seconds()):
                client = await Client.connect(**config | {"target_host": endpoint.address})  # type: ignore[arg-type]
                request = DescribeNamespaceRequest(namespace=client.namespace)
                namespace = await client.workflow_service.describe_namespace(request)
                if endpoint.embedded and namespace.config.workflow_execution_retention_ttl.ToTimedelta() != _RETENTION:
                    await _keep_histories(client)
        except RPCError as error:
            raise _trouble(endpoint, f"refused the connection ({error.message})") from None
        except (RuntimeError, ValueError, TimeoutError):
            raise _trouble(endpoint, "cannot be reached") from None
        return cls(client, endpoint)

    async def deliver(self, workspace: Workspace, decision: Decision) -> None:
        await self.wake(workspace, decision.ref, f"{decision.command} (decision {decision.seq})")
        workspace.ledger.decisions.mark_delivered(decision)

    async def wake(self, workspace: Workspace, ref: TaskRef, signal: str | None = None) -> None:
        """Starts the task's workflow if it should have one and has none. Then sends the signal, if one is given."""
        try:
            if await self._reaches(ref, signal):
                return
            # Only now: a task ends before its workflow does, so one that has just ended gets no second workflow.
            state = workspace.ledger.tasks.get(ref)
            if state and state.status.has_workflow:
                await self.client.start_workflow(
                    TASK_WORKFLOW,
                    ref,
                    id=ref.key,
                    task_queue=task_queue(workspace),
                    id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                    task_timeout=_WORKFLOW_TASK_TIMEOUT,
                    static_summary=shorten(state.title, 95),
                    start_signal=DECISION_SIGNAL if signal else None,
                    start_signal_args=[signal] if signal else [],
                    rpc_timeout=_TIMEOUT,
                )
        except RPCError as error:
            raise _trouble(self.endpoint, f"did not take the signal ({error.message})") from None

    async def _reaches(self, ref: TaskRef, signal: str | None) -> bool:
        """False if the task has no open workflow."""
        handle = self.client.get_workflow_handle(ref.key)
        try:
            if signal:
                await handle.signal(DECISION_SIGNAL, signal, rpc_timeout=_TIMEOUT)
                return True
            return (await handle.describe(rpc_timeout=_TIMEOUT)).status is WorkflowExecutionStatus.RUNNING
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
            return False

    async def open_workflows(self, workspace: Workspace) -> set[str]:
        """Their ids. The list may lag a moment behind."""
        query = f"TaskQueue = '{task_queue(workspace)}' AND ExecutionStatus = 'Running'"
        return {run.id async for run in self.client.list_workflows(query, rpc_timeout=_TIMEOUT)}

    async def start_question(self, workspace: Workspace, question: QuestionRef) -> None:
        """Does nothing if its workflow runs already."""
        await self.client.start_workflow(
            QUESTION_WORKFLOW,
            question,
            id=question.key,
            task_queue=task_queue(workspace),
            id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
            task_timeout=_WORKFLOW_TASK_TIMEOUT,
            rpc_timeout=_TIMEOUT,
        )

    def page_of(self, ref: TaskRef) -> str:
        if not self.endpoint.ui:
            cause = f"Fabr does not know where the web UI of {self.endpoint.address} is"
            raise FabrError(cause, f"Set FABR_TEMPORAL_UI to its address, or look for the workflow {ref.key}.")
        return f"{self.endpoint.ui.rstrip('/')}/namespaces/{quote(self.client.namespace)}/workflows/{quote(ref.key)}"


async def _keep_histories(client: Client) -> None:
    """By default, the dev server deletes a history after a day."""
    config = NamespaceConfig(workflow_execution_retention_ttl=Duration(seconds=int(_RETENTION.total_seconds())))
    await client.workflow_service.update_namespace(UpdateNamespaceRequest(namespace=client.namespace, config=config))


def _trouble(endpoint: Endpoint, what: str) -> FabrError:
    fix = "Start it, or correct TEMPORAL_ADDRESS and its siblings."
    if endpoint.embedded:
        fix = "Run `fabr down`, then `fabr up`."
    return FabrError(f"Temporal at {endpoint.address} {shorten(what, 200)}", fix)
