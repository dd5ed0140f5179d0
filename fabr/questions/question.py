"""A question's state. The ledger keeps it like a task, so both share the budget, the model call and the tools."""

from dataclasses import asdict, dataclass, field

from fabr.core import names
from fabr.core.errors import Missing
from fabr.core.location import Location
from fabr.core.protocol import QuestionRef
from fabr.core.source_config import mentions
from fabr.core.status import Status
from fabr.files.boundary import Boundary
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import sources
from fabr.workspace.person import acting_client
from fabr.workspace.workspace import Workspace

_EARLIER_QUESTIONS = 10


@dataclass(frozen=True)
class Quote:
    text: str
    path: str


@dataclass(frozen=True)
class Answer:
    """Its paths are from the question's folder."""

    text: str
    files: list[str] = field(default_factory=list)
    quotes: list[Quote] = field(default_factory=list)  # Code has found each in its file.
    unchecked: list[str] = field(default_factory=list)  # What else the text gives as a quote.


@dataclass(frozen=True)
class Problem:
    message: str
    in_app: str


class Question(Task):
    """It has no record, and never leaves its first step."""

    ref: QuestionRef

    @classmethod
    def begin(cls, workspace: Workspace, folder: Location, text: str, follows: "Question | None") -> "Question":
        ledger, ref = workspace.ledger, QuestionRef(workspace.id, names.new_id())
        with ledger.transaction():
            ledger.tasks.start(ref, folder, text, workspace.home.settings.task_budget_usd)
            question = cls.named(workspace, ref.task)
            if client := acting_client():
                ledger.tasks.note(question.at, "client", client)
            if follows:
                ids = [one.ref.task for one in (*follows.earlier, follows)]
                ledger.tasks.note(question.at, "follows", ids[-_EARLIER_QUESTIONS:])
        return question

    @classmethod
    def named(cls, workspace: Workspace, question_id: str) -> "Question":
        if not (state := workspace.ledger.tasks.get(QuestionRef(workspace.id, question_id))):
            raise Missing("There is no such question", "Ask it again.")
        return cls(workspace, state.checkpoint)

    @property
    def text(self) -> str:
        return self.state.title

    @property
    def client(self) -> str:
        """The MCP client that asked it. Empty if the person did."""
        return str(self.ledger.tasks.noted(self.at, "client") or "")

    @property
    def folder(self) -> Location:
        return self.state.location

    @property
    def earlier(self) -> list["Question"]:
        """The answered questions that this one goes on from, oldest first."""
        return [Question.named(self.workspace, one) for one in self.ledger.tasks.noted(self.at, "follows") or []]

    @property
    def answer(self) -> Answer | None:
        noted = self.ledger.tasks.noted(self.at, "answer")
        return Answer(**noted | {"quotes": [Quote(**quote) for quote in noted["quotes"]]}) if noted else None

    @property
    def problem(self) -> Problem | None:
        noted = self.ledger.tasks.noted(self.at, "problem")
        return Problem(**noted) if noted else None

    def end(self, outcome: Answer | Problem | None) -> None:
        """With no outcome, it is cancelled. A question ends only once."""
        with self.ledger.transaction():
            if self.state.status is not Status.WORKING:
                return
            if isinstance(outcome, Answer):
                self.ledger.tasks.note(self.at, "answer", asdict(outcome))
                transitions.set_status(self, Status.DONE)
            elif outcome:
                self.ledger.tasks.note(self.at, "problem", asdict(outcome))
                transitions.set_status(self, Status.FAILED)
            else:
                transitions.set_status(self, Status.CANCELLED)

    async def open_sources(self) -> list[sources.Source]:
        """The folders that the person has named, here or in the earlier questions. No answer can name one."""
        named = mentions("\n".join(one.text for one in (*self.earlier, self) if not one.client))
        known = [slug for slug in await sources.slugs(self.workspace) if slug in named or slug == self.folder.source]
        return [source for source in await sources.opened(self.workspace, known) if source.slug != self.folder.source]

    async def boundary(self) -> Boundary:
        mounts = [source.mount for source in await self.open_sources() if source.mount]
        return Boundary(self.workspace.folder_of, self.folder, mounts=mounts)
