"""What a routine's Schedule starts. The occurrence itself is a task like any other."""

from temporalio import workflow
from temporalio.common import SearchAttributeKey

with workflow.unsafe.imports_passed_through():
    from fabr.core.protocol import OCCURRENCE_WORKFLOW, TaskRef
    from fabr.workflows import do

_DUE_AT = SearchAttributeKey.for_datetime("TemporalScheduledStartTime")


@workflow.defn(name=OCCURRENCE_WORKFLOW)
class OccurrenceWorkflow:
    @workflow.run
    async def run(self, routine: TaskRef) -> str:
        due = workflow.info().typed_search_attributes.get(_DUE_AT) or workflow.now()
        return await do.begin_occurrence(routine, due.timestamp())
