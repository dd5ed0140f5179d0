"""The question workflow's activities. Each takes its authority from the ledger, and is safe to run twice."""

import time
from collections.abc import Callable
from typing import Any

from fabr.activities.jobs import Jobs
from fabr.activities.support import adapted, so_long_as
from fabr.core import limits
from fabr.core.errors import Missing, Superseded
from fabr.core.protocol import QuestionActivity, QuestionRef
from fabr.core.status import Status
from fabr.questions import turns
from fabr.questions.question import Problem, Question
from fabr.tasks import transitions
from fabr.workspace.workspace import Workspace


class QuestionActivities:
    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        self._workspace = workspace
        self._jobs = jobs

    def all(self) -> list[Callable[..., Any]]:
        """Each activity is the method of its name."""
        return [adapted(self._workspace, name, getattr(self, name), can_resume=False) for name in QuestionActivity]

    async def ask_question(self, ref: QuestionRef, turn: int) -> list[str]:
        question = self._at_work(ref)
        self._workspace.home.reserve.require()
        return await self._jobs.model_turn(question, turns.take_turn(question, turn))

    async def read_for_question(self, ref: QuestionRef, turn: int, position: int) -> None:
        question = self._at_work(ref)
        await so_long_as(question.require_current, turns.use_tool(question, turn, position))

    async def report_trouble(self, ref: QuestionRef, message: str, in_app: str, is_outage: bool) -> float:
        """Returns the seconds until the next try, or 0 if the question has ended."""
        question = Question.named(self._workspace, ref.task)
        is_hopeless = question.outage and time.time() - question.outage.at > limits.QUESTION_OUTAGE_SECONDS
        if is_outage and not is_hopeless and question.state.status is Status.WORKING:
            return transitions.report_outage(question, message)
        question.end(Problem(message, in_app))
        return 0

    def _at_work(self, ref: QuestionRef) -> Question:
        try:
            question = Question.named(self._workspace, ref.task)
        except Missing:  # Nobody asked for this workflow.
            raise Superseded from None
        question.require_current()
        return question
