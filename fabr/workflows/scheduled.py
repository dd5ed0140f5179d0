"""What a Schedule starts: an occurrence of a routine, which is then a task like any other, or a page's refresh."""

from temporalio import workflow

with workflow.unsafe.imports_passed_through():
    from fabr.core.protocol import OCCURRENCE_WORKFLOW, REFRESH_WORKFLOW, PageRef, TaskRef
    from fabr.workflows import stubs


@workflow.defn(name=OCCURRENCE_WORKFLOW)
class OccurrenceWorkflow:
    @workflow.run
    async def run(self, routine: TaskRef) -> str:
        while not isinstance(outcome := await stubs.begin_occurrence(routine, stubs.due_at()), str):
            await workflow.sleep(outcome, summary="Wait for the outage to end")
            if workflow.info().is_continue_as_new_suggested():
                workflow.continue_as_new(routine)
        return outcome


@workflow.defn(name=REFRESH_WORKFLOW)
class RefreshWorkflow:
    @workflow.run
    async def run(self, page: PageRef) -> str:
        return await stubs.refresh_page(page, stubs.due_at())
