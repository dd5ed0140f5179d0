"""A question: the model reads until it can answer."""

from temporalio import workflow
from temporalio.exceptions import FailureError

with workflow.unsafe.imports_passed_through():
    from fabr.core.protocol import QUESTION_WORKFLOW, QuestionRef
    from fabr.workflows import stubs


@workflow.defn(name=QUESTION_WORKFLOW)
class QuestionWorkflow:
    """The ledger has every reply and result, so a new run passes over the turns that were taken, at no cost."""

    @workflow.run
    async def run(self, question: QuestionRef) -> None:
        turn = 1
        while True:
            try:
                if not (calls := await stubs.ask_question(question, turn)):
                    return
                for position, summary in enumerate(calls):
                    await stubs.read_for_question(question, turn, position, summary)
                turn += 1
            except FailureError as error:
                if not (seconds := await stubs.report_trouble(question, error)):
                    return
                await workflow.sleep(seconds, summary="Wait for the outage to end")
