"""Ending all that the person has approved in a workspace."""

from fabr.core.protocol import PageRef
from fabr.tasks.task import Task
from fabr.workspace.workspace import Workspace


def end_all(workspace: Workspace, workspace_id: str) -> None:
    """For a workspace that has come from another disk, while it is being given its id."""
    ledger = workspace.ledger
    ledger.sources.revoke_all(workspace_id)
    for slug in ledger.pages.slugs(workspace_id):
        for approval in ledger.pages.approvals(PageRef(workspace_id, slug)):
            ledger.pages.revoke(approval)
    for state in ledger.tasks.in_workspace(workspace_id).values():
        ledger.routines.revoke(state.ref)
        task = Task(workspace, state.checkpoint)
        if state.status.has_workflow and task.approved:
            task.void_approval("came from another disk")
