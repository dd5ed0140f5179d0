"""What a routine's Schedule starts. The occurrence itself is a task like any other."""

from temporalio import workflow

with workflow.unsafe.imports_passed_through():
    from fabr.core.protocol import OCCURRENCE_WORKFLOW, TaskRef
    from fabr.workflows import stubs


@workflow.defn(name=OCCURRENCE_WORKFLOW)
class OccurrenceWorkflow:
    @workflow.run
    async def run(self, routine: TaskRef) -> str:
        return await stubs.begin_occurrence(routine, stubs.due_at())
