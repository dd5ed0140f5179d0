"""One step's conversation with the model, a turn at a time. Turns are only appended."""

import json
from dataclasses import replace

from fabr.agent import briefs, late_words, loop_detector, model_call, tool_runner
from fabr.agent.prompt import prompt, tagged
from fabr.core import limits
from fabr.core.errors import Blocked, FabrError
from fabr.core.status import Command
from fabr.core.text import bullets, paragraphs, shorten
from fabr.ledger.conversations import Block, Conversation, Turn
from fabr.ledger.decisions import Decision
from fabr.ledger.events import EventKind
from fabr.llm.api_errors import Overflow
from fabr.system.locks import locked
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import mirrors

_BYTES_PER_TOKEN = 2.5  # Fewer than is usual, so that a budget errs on the safe side.
_PICTURE_TOKENS = 3_500
_HANDOVER_CALLS = 100
_HANDOVER_NOTES_CHARS = 20_000


async def start(task: Task) -> int:
    """Stores the prompt, tools and brief of a new step, which never change afterwards.

    Returns the turn to go on from, or 0 if the step's remote folders must be fetched first.
    """
    conversations, step = task.ledger.conversations, task.at.step
    if not conversations.get(task.at):
        is_remote = mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task))
        if is_remote and task.ledger.tasks.noted(task.at, "snapshot") != task.at.visit:
            return 0
        system, tools = paragraphs(prompt("common"), prompt(step)), await tool_runner.declarations(task)
        opening, told = await briefs.opening(task)
        with task.ledger.transaction():
            if not conversations.get(task.at):
                conversations.start(task.at, system, tools, task.mask(opening))
                late_words.note_told(task, told)
    return max(conversations.last_turn(task.at), 1)


async def take_snapshots(task: Task) -> None:
    for mirror in mirrors.mirrors_of(task.workspace, await transitions.checked_boundary(task)).values():
        await mirror.refresh()
    task.ledger.tasks.note(task.at, "snapshot", task.at.visit)


async def take_turn(task: Task, number: int) -> list[str]:
    """Gets the model's reply, unless the ledger has it. Returns a summary of each of its calls."""
    conversations = task.ledger.conversations
    # A second attempt waits for a first that is still being answered, in whichever worker.
    async with locked(task.workspace.home.lock(f"{task.ref.key}.model"), poll_seconds=0.05):
        if not conversations.turn(task.at, number):
            await _NextTurn(task, number, await late_words.news(task, number)).take()
    turn = conversations.turn(task.at, number)
    assert turn
    return [tool_runner.summary(task.at.step, call) for call in turn.calls]


class _NextTurn:
    def __init__(self, task: Task, number: int, news: late_words.Told | None) -> None:
        self.task = task
        self.number = number
        self.news = news
        self.told = late_words.told(task)
        self.store = task.ledger.conversations
        self.last = self.store.turn(task.at, number - 1)
        decisions = task.ledger.decisions.made(task.at)
        self.resumes = [decision for decision in decisions if decision.command is Command.RESUME]
        self.heard = self.resumes[-1].seq if self.resumes else 0

    async def take(self) -> None:
        conversation = self.store.get(self.task.at)
        assert conversation
        self._require_progress()
        if self.last and not self.task.ledger.tasks.noted(self.task.at, self._context_full_note(self.last.number)):
            try:
                return await self._ask(conversation, self.last, self._follow_up(self.last))
            except Overflow:
                pass
        if self.last:
            self.task.tell(EventKind.TROUBLE, "The model's context is full, so it goes on from a summary.")
        try:
            return await self._ask(conversation, None, [_text(await self._fresh_start(conversation))])
        except Overflow:
            cause = "The task's brief alone is too long for the model"
            raise FabrError(cause, "Set FABR_MODEL to a model with a larger context window.") from None

    async def _ask(self, conversation: Conversation, last: Turn | None, message: list[Block]) -> None:
        """Without a `last` turn to go on from, it starts a fresh context."""
        message = [block | {"text": self.task.mask(block["text"])} if "text" in block else block for block in message]
        known = last.tokens if last else _estimate([conversation.system, conversation.tools])
        estimate = known + _estimate(message)
        earlier = self.store.spoken_before(self.task.at, last.number) if last else []
        is_full = len(earlier) > 1 and estimate > self.task.workspace.home.settings.context_tokens
        if is_full:
            message = [*message, _text(prompt("context-full"))]

        def keep(reply: list[Block], tokens: int) -> None:
            size = tokens or estimate + _estimate(reply)
            self.store.add_turn(self.task.at, Turn(self.number, not last, self.heard, size, message, reply))
            if is_full:
                self.task.ledger.tasks.note(self.task.at, self._context_full_note(self.number), True)
            if self.news:
                late_words.note_told(self.task, self.news)

        await model_call.ask(self.task, conversation, _messages(earlier, last, message), estimate, keep)

    def _context_full_note(self, turn: int) -> str:
        """Marks a turn in which the model was told to write its notes. The next turn starts a fresh context."""
        return f"context full in {self.task.at.visit}/{turn}"

    def _follow_up(self, last: Turn) -> list[Block]:
        results = self.store.results(self.task.at, last.number)
        blocks: list[Block] = [
            {"type": "tool_result", "tool_use_id": call["id"], "content": result.content, "is_error": result.failed}
            for call, result in zip(last.calls, results, strict=True)
        ]
        reminder = prompt("reminder").format(submit=tool_runner.submit_tool(self.task.at.step).name)
        said = paragraphs(self._changed_words(), _hints([resume for resume in self.resumes if resume.seq > last.heard]))
        return [*(blocks or [_text(reminder)]), *([_text(said)] if said else [])]

    def _changed_words(self) -> str:
        return late_words.since_last_turn(self.task, self.news) if self.news else ""

    async def _fresh_start(self, conversation: Conversation) -> str:
        """The stored brief. After an overflow it is a new brief, with a summary of the model's calls and notes."""
        if not self.last:
            return paragraphs(conversation.opening, self._changed_words(), _hints(self.resumes))
        turns = self.store.turns(self.task.at)
        calls = [
            tool_runner.summary(self.task.at.step, call) + (" (failed)" if result.failed else "")
            for turn in turns[-_HANDOVER_CALLS:]
            for call, result in zip(turn.calls, self.store.results(self.task.at, turn.number), strict=True)
        ]
        said = "\n\n".join(block["text"] for turn in turns for block in turn.reply if block["type"] == "text")
        opening, told = await briefs.opening(self.task)
        self.news = replace(self.news or self.told or told, words=told.words)
        return paragraphs(
            opening,
            prompt("handover"),
            tagged("your_latest_calls", bullets(shorten(call, 200) for call in calls[-_HANDOVER_CALLS:])),
            tagged("your_notes", said[-_HANDOVER_NOTES_CHARS:]),
            _hints(self.resumes),
        )

    def _require_progress(self) -> None:
        if self.store.turns_taken(self.task.at) >= limits.TURNS:
            fix = f"Run `fabr cancel {self.task.ref.task}`, and split what is left into smaller todos."
            raise Blocked(f"The task has used all of its {limits.TURNS:,} turns", fix)
        if self.news or not self.told:
            return
        # Turns from before the person last spoke or resumed the task do not count.
        recent = self.store.turns(self.task.at, start=max(self.number - loop_detector.WINDOW, self.told.turn))
        if cause := loop_detector.why_stuck([self._move(turn) for turn in recent if turn.heard == self.heard]):
            fix = f'Steer it with `fabr resume {self.task.ref.task} --hint "…"`.'
            raise Blocked(cause, fix, in_app="Steer it with a hint.")

    def _move(self, turn: Turn) -> loop_detector.Move:
        calls = tuple(json.dumps([call["name"], call["input"]], sort_keys=True) for call in turn.calls)
        results = self.store.results(self.task.at, turn.number)
        contents = tuple(result.content for result in results)
        return loop_detector.Move(calls, contents, all(result.failed for result in results))


def _messages(earlier: list[tuple[str, str]], last: Turn | None, message: list[Block]) -> str:
    """The transcript as JSON, marked for caching where this request ends and where the one before it did.

    Earlier turns go as they are stored, so that a late turn costs little more than an early one.
    """
    latest = [(json.dumps(_marked(last.prompt)), json.dumps(last.reply))] if last else []
    messages = (
        f'{{"role": "{role}", "content": {content}}}'
        for turn in (*earlier, *latest, (json.dumps(_marked(message)), "[]"))
        for role, content in zip(("user", "assistant"), turn, strict=True)
        if content != "[]"  # The API refuses an empty message. It merges the two messages around the gap.
    )
    return f"[{', '.join(messages)}]"


def _marked(blocks: list[Block]) -> list[Block]:
    return [*blocks[:-1], blocks[-1] | model_call.CACHE_MARK]


def _hints(resumes: list[Decision]) -> str:
    return paragraphs(*(tagged("hint_from_the_person", resume.text) for resume in resumes))


def _text(text: str) -> Block:
    return {"type": "text", "text": text}


def _estimate(content: object) -> int:
    match content:
        case {"type": "image"}:
            return _PICTURE_TOKENS
        case {"type": "tool_result", "content": list(blocks)} | list(blocks):
            return sum(map(_estimate, blocks))
    return int(len(json.dumps(content, ensure_ascii=False).encode(errors="replace")) / _BYTES_PER_TOKEN)
