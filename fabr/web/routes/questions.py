"""Questions about a folder."""

from fastapi import APIRouter
from pydantic import Field

from fabr.client import questions
from fabr.client.files import file_browser
from fabr.client.questions import QuestionView
from fabr.client.tasks import views
from fabr.web.common import Body, Outcome, TheWorkspace

router = APIRouter(prefix="/questions", tags=["questions"])


class NewQuestion(Body):
    text: str
    folder: str = ""
    follows: str | None = Field(None, description="The id of the question to go on from.")


@router.post("")
async def ask_question(workspace: TheWorkspace, body: NewQuestion, done: Outcome) -> QuestionView:
    folder = await file_browser.locate(workspace, body.folder)
    return questions.view(workspace, await questions.ask(workspace, folder, body.text, done.say, body.follows))


@router.get("/{id}")
async def show_question(workspace: TheWorkspace, id: str) -> QuestionView:
    return questions.view(workspace, id)


@router.post("/{id}/cancel")
async def cancel_question(workspace: TheWorkspace, id: str) -> None:
    questions.cancel(workspace, id)


@router.post("/{id}/todo")
async def make_todo_of_question(workspace: TheWorkspace, id: str) -> views.TaskView:
    return await views.view(workspace, await questions.make_todo(workspace, id))
