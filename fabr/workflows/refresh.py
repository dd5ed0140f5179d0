"""What a page's Schedule starts."""

from temporalio import workflow

with workflow.unsafe.imports_passed_through():
    from fabr.core.protocol import REFRESH_WORKFLOW, PageRef
    from fabr.workflows import stubs


@workflow.defn(name=REFRESH_WORKFLOW)
class RefreshWorkflow:
    @workflow.run
    async def run(self, page: PageRef) -> str:
        return await stubs.refresh_page(page, stubs.due_at())
