"""What crosses Temporal: the names of the activities and the values that they take and give.

These are a stored format, because histories hold them. Rename nothing, and give a new field a default.
They carry ids and short summaries, never file contents, transcripts or secrets.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from fabr.core.errors import Advice
from fabr.core.status import Status

TASK_WORKFLOW = "Task"
QUESTION_WORKFLOW = "Question"
BATCH_WORKFLOW = "Batch"
OCCURRENCE_WORKFLOW = "Occurrence"
REFRESH_WORKFLOW = "PageRefresh"
REFRESH_ACTIVITY = "refresh_page"
DECISION_SIGNAL = "decide"

# Types of activity failure that the workflow tells apart.
NEEDS_HELP = "NeedsHelp"
OUTAGE = "Outage"
SUPERSEDED = "Superseded"


class Activity(StrEnum):
    LOAD = "load_checkpoint"
    ENTER = "enter_step"
    GATHER = "gather"
    START_CONVERSATION = "start_conversation"
    TAKE_SNAPSHOTS = "take_snapshots"
    ASK_MODEL = "ask_model"
    USE_TOOL = "use_tool"
    RUN_COMMAND = "run_command"
    CALL_SERVICE = "call_service"
    MOVE_FILES = "move_files"
    INSTALL_RENDERER = "install_renderer"
    LIST_FILES = "list_files"
    READ_BATCH = "read_batch"
    LIST_CHECKS = "list_checks"
    RUN_CHECK = "run_check"
    ASK_QUESTIONS = "ask_questions"
    CHECK_REQUIREMENTS = "check_requirements"
    PREPARE_APPROVAL = "prepare_approval"
    OPEN_GATE = "open_gate"
    REPORT_OUTAGE = "report_outage"
    TAKE_DECISION = "take_decision"
    TALLY = "tally_verdicts"
    COMMIT = "make_commit"
    CLOSE = "close"
    BEGIN_OCCURRENCE = "begin_occurrence"


class QuestionActivity(StrEnum):
    ASK = "ask_question"
    READ = "read_for_question"
    REPORT_TROUBLE = "report_trouble"


class Step(StrEnum):
    GATHER = "gather"
    DEFINE = "define"
    CLARIFY = "clarify"
    PLAN = "plan"
    CHECK = "check"
    APPROVE = "approve"
    EXECUTE = "execute"
    EVALUATE = "evaluate"
    CLOSE = "close"

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1


@dataclass(frozen=True)
class TaskRef:
    workspace: str
    task: str

    @property
    def key(self) -> str:
        """The task's name in the ledger and in Temporal. Clones of a workspace share only the task's id."""
        return f"task-{self.task}-{self.workspace}"


@dataclass(frozen=True)
class QuestionRef(TaskRef):
    @property
    def key(self) -> str:
        """No task has such a key, so no command for tasks can reach a question."""
        return f"question-{self.task}-{self.workspace}"


@dataclass(frozen=True)
class PageRef:
    workspace: str
    slug: str


@dataclass(frozen=True)
class Checkpoint:
    """Where a task is in its loop.

    `epoch` changes when the task is restarted, which voids all that the old one held.
    `visit` counts the steps entered, and names the conversation and the gates of each.
    """

    ref: TaskRef
    epoch: int
    visit: int
    step: Step
    repairs: int = 0

    def then(self, step: Step) -> "Checkpoint":
        return replace(self, visit=self.visit + 1, step=step)

    def repair(self) -> "Checkpoint":
        return replace(self.then(Step.EXECUTE), repairs=self.repairs + 1)


@dataclass(frozen=True)
class WorkflowState:
    status: Status
    checkpoint: Checkpoint
    help_gate: str | None = None


@dataclass(frozen=True)
class Wait:
    """A request to wait for the person. Asking twice with one `key` in one visit gives the same gate."""

    status: Status
    key: str = ""
    message: str = ""
    advice: Advice | None = None  # What the app shows in place of the message.


@dataclass(frozen=True)
class Batch:
    """The rows of a `for_each` from `start` up to `stop`. Batches that share a lane never run at the same time."""

    job: str
    start: int
    stop: int
    lane: int

    @property
    def summary(self) -> str:
        return f"{self.job}: files {self.start + 1:,} to {self.stop:,}"


@dataclass(frozen=True)
class Outcome:
    """What the workflow needs to know of a tool call. The model's result stays in the ledger."""

    ends_step: bool = False
    gate: str | None = None
    needs_activity: Activity | None = None  # The call is slow, so it must run again as this activity.
    batches: list[Batch] = field(default_factory=list)  # Children must read these, and then the call runs again.
