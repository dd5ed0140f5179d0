"""What the model is sent in its next turn: the results of its calls, or a fresh start when its context is full."""

import json
from dataclasses import replace

from fabr.agent import briefs, context_limits, late_words, loop_detector, model_call, tool_runner
from fabr.agent.prompt import prompt, tagged
from fabr.agent.tools.pictures import reads_text_of_pdf
from fabr.core import limits
from fabr.core.errors import Blocked, FabrError
from fabr.core.status import Command
from fabr.core.text import bullets, paragraphs, shorten
from fabr.ledger.conversations import Conversation, Turn
from fabr.ledger.decisions import Decision
from fabr.ledger.events import EventKind
from fabr.llm import transcript
from fabr.llm.api_errors import Declined, NoPictures, Overflow, choose_another
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request, most_tokens, text
from fabr.tasks import person_words
from fabr.tasks.task import Task

_HANDOVER_CALLS = 100
_HANDOVER_NOTES_CHARS = 20_000


class ForgottenMeanwhile(Exception):
    """The person had Fabr forget words while the model replied. The turn may hold them, so it is not stored."""


class NextTurn:
    def __init__(self, task: Task, number: int, news: late_words.Told | None) -> None:
        self.task = task
        self.number = number
        self.forgets = person_words.times_forgotten(task)
        self.news = news
        self.told = late_words.told(task)
        self.store = task.ledger.conversations
        self.last = self.store.turn(task.thread, number - 1)
        self.brief: briefs.Brief | None = None  # That of a fresh context.
        self.model = model_call.model_for(task)
        self.decisions = [
            one for one in task.ledger.decisions.made(task.at) if one.text or one.command is Command.RESUME
        ]
        self.resumes = [decision for decision in self.decisions if decision.command is Command.RESUME]
        self.heard = self.decisions[-1].seq if self.decisions else 0

    async def take(self) -> None:
        self._require_progress()
        try:
            await self._take_with_or_without_pictures()
        except Declined as refusal:
            self._end_context_at(self.number - 1)
            briefs.stop_carrying_files(self.task, self.number)
            task_id = self.task.ref.task
            fix = f"`fabr resume {task_id}` tries a fresh context. If that fails, {choose_another(self.model)}"
            in_app = (
                "Resume tries a fresh context. If that fails, choose another model, or reword the todo and redo it."
            )
            raise Blocked(refusal.cause, f"{fix}, or reword the todo and run `fabr redo`.", in_app=in_app) from None

    async def _take_with_or_without_pictures(self) -> None:
        """A PDF brings a picture unasked, and its text may be enough, so that alone does not stop the task."""
        try:
            await self._go_on_or_start_afresh()
        except NoPictures as error:
            context_limits.note_blind(self.task, self.model)
            if not self.last or self._has_asked_for_a_picture(self.last):
                raise
            self.task.tell(EventKind.TROUBLE, f"{error.cause}, so it goes on without the scanned pages.")
            await self._go_on_or_start_afresh()

    def _has_asked_for_a_picture(self, turn: Turn) -> bool:
        results = zip(turn.calls, self.store.results(self.task.thread, turn.number), strict=False)
        return any(result.picture and not reads_text_of_pdf(call["input"]) for call, result in results)

    async def _go_on_or_start_afresh(self) -> None:
        conversation, window = await self._conversation(), None
        with self.task.ledger.transaction():
            if person_words.take_forgotten(self.task):  # Going on would send the forgotten words again.
                self._end_context_at(self.number - 1)
        if self.last and not self.task.ledger.tasks.noted(self.task.at, self._context_end_note(self.last.number)):
            try:
                await self._ask(conversation, self.last, self._follow_up(self.last))
                return
            except Overflow as overflow:
                window = overflow.window
                self._end_context_at(self.last.number)
                briefs.stop_carrying_files(self.task, self.number)
        try:
            await self._start_afresh(conversation)
        except Overflow as overflow:
            size = f", of {overflow.window:,} tokens," if overflow.window else ""
            cause = f"The context window of {self.model}{size} is too small for the task's brief"
            fix = "Give it 32,000 tokens or more (OLLAMA_CONTEXT_LENGTH in Ollama, `-c` in llama.cpp)"
            raise FabrError(cause, f"{fix}, or {choose_another(self.model)}.") from None
        if window:
            context_limits.note_window(self.task, self.model, window)

    async def _start_afresh(self, conversation: Conversation) -> None:
        opening = await self._fresh_start(conversation)
        try:
            await self._ask(conversation, None, [text(opening)])
        except Overflow:
            briefs.stop_carrying_files(self.task, self.number)
            shorter = await self._fresh_start(conversation)
            if len(shorter) >= len(opening):
                raise
            await self._ask(conversation, None, [text(shorter)])

    async def _conversation(self) -> Conversation:
        """The tools of a context never change, so a task that needs more goes on in a fresh one."""
        stored, note = self.store.get(self.task.thread), f"tools added to {self.task.thread.visit}"
        assert stored
        added = self.task.ledger.tasks.noted(self.task.at, note) or []
        if missing := await tool_runner.missing_from(self.task, [*added, *stored.tools]):
            with self.task.ledger.transaction():
                self.task.ledger.tasks.note(self.task.at, note, added := [*added, *missing])
                self._end_context_at(self.number - 1)
        return replace(stored, tools=[*added, *stored.tools])

    async def _ask(self, conversation: Conversation, last: Turn | None, whole: list[Block]) -> None:
        """Without a `last` turn to go on from, it starts a fresh context."""
        task, earlier = self.task, self.store.latest_context(self.task.thread) if last else []
        whole = [block | {"text": task.mask(block["text"])} if "text" in block else block for block in whole]
        message = context_limits.with_pictures_that_fit(earlier, whole)
        estimate = (last.tokens if last else most_tokens([conversation.system, conversation.tools])) + most_tokens(
            message
        )
        has_had_three_turns = len(earlier) >= 6
        is_full = message != whole or (has_had_three_turns and estimate > context_limits.full_at(task, self.model))
        if is_full:
            message = [*message, text(prompt("context-full"))]
        messages = context_limits.as_seen_by(task, self.model, [*earlier, message])
        request = Request(conversation.system, conversation.tools, messages)

        def keep(blocks: list[Block], reply: Reply) -> None:
            if person_words.times_forgotten(task) != self.forgets:
                raise ForgottenMeanwhile
            context_limits.note_count(task, self.model, request, reply)
            size = reply.counted_tokens or estimate + most_tokens(blocks)
            self.store.add_turn(task.thread, Turn(self.number, not last, self.heard, size, message, blocks))
            if self.last and not last:
                task.tell(EventKind.TROUBLE, "The model went on in a fresh context, from a summary.")
            if is_full:
                self._end_context_at(self.number)
            if self.brief:
                briefs.note_given(task, self.brief, self.number)
            if self.news:
                late_words.note_told(task, self.news)

        await model_call.ask(task, self.model, request, estimate, keep)

    def _end_context_at(self, turn: int) -> None:
        """The turn after this one starts a fresh context."""
        self.task.ledger.tasks.note(self.task.at, self._context_end_note(turn), True)

    def _context_end_note(self, turn: int) -> str:
        return f"context full in {self.task.thread.visit}/{turn}"

    def _follow_up(self, last: Turn) -> list[Block]:
        """The person's words follow the results, because inside one the model may take them for an injection."""
        results = zip(last.calls, self.store.results(self.task.thread, last.number), strict=True)
        blocks = [transcript.result(call, result.content, result.failed) for call, result in results]
        reminder = prompt("reminder").format(submit=tool_runner.submit_tool(self.task.at.step).name)
        entry, unheard = self.task.entry, [decision for decision in self.decisions if decision.seq > last.heard]
        is_new_step = entry and entry.turn == last.number
        said = paragraphs(
            briefs.said_in(self.task, unheard),
            self._changed_words(),
            _hints([decision for decision in unheard if decision in self.resumes]),
            briefs.on_entering(self.task) if is_new_step else "",
        )
        return [*(blocks or [text(reminder)]), *([text(said)] if said else [])]

    def _changed_words(self) -> str:
        return late_words.since_last_turn(self.task, self.news) if self.news else ""

    async def _fresh_start(self, conversation: Conversation) -> str:
        """The stored brief. After an overflow it is a new brief, with a summary of the model's calls and notes."""
        if not self.last and briefs.carry_files(self.task):
            return paragraphs(conversation.opening, self._changed_words(), _hints(self.resumes))
        turns = self.store.turns(self.task.thread)
        calls = [
            tool_runner.summary(call) + (" (failed)" if result.failed else "")
            for turn in turns[-_HANDOVER_CALLS:]
            for call, result in zip(turn.calls, self.store.results(self.task.thread, turn.number), strict=True)
        ]
        said = "\n\n".join(block["text"] for turn in turns for block in turn.reply if block["type"] == "text")
        self.brief = await briefs.opening(self.task)
        self.news = replace(self.news or self.told or self.brief.told, words=self.brief.told.words)
        return paragraphs(
            self.brief.text,
            prompt("handover") if self.last else "",
            tagged("your_latest_calls", bullets(shorten(call, 200) for call in calls[-_HANDOVER_CALLS:])),
            tagged("your_notes", said[-_HANDOVER_NOTES_CHARS:]),
            _hints(self.resumes),
        )

    def _require_progress(self) -> None:
        if self.store.turns_taken(self.task.at) >= limits.TURNS:
            fix = f"Run `fabr cancel {self.task.ref.task}`, and split what is left into smaller todos."
            in_app = "Cancel it from its menu, and split what is left into smaller todos."
            raise Blocked(f"The task has used all of its {limits.TURNS:,} turns", fix, in_app=in_app)
        if self.news or not self.told:
            return
        # Turns from before this step, or before the person last spoke or resumed the task, do not count.
        first_of_step = entry.turn + 1 if (entry := self.task.entry) else 0
        first = max(self.number - loop_detector.WINDOW, self.told.turn, first_of_step)
        recent = self.store.turns(self.task.thread, start=first)
        if cause := loop_detector.why_stuck([self._move(turn) for turn in recent if turn.heard == self.heard]):
            fix = f'Steer it with `fabr resume {self.task.ref.task} --hint "…"`.'
            raise Blocked(cause, fix, in_app="Steer it with a hint.")

    def _move(self, turn: Turn) -> loop_detector.Move:
        calls = tuple(json.dumps([call["name"], call["input"]], sort_keys=True) for call in turn.calls)
        results = self.store.results(self.task.thread, turn.number)
        contents = tuple(result.content for result in results)
        return loop_detector.Move(calls, contents, all(result.failed for result in results))


def _hints(resumes: list[Decision]) -> str:
    return paragraphs(*(tagged("hint_from_the_person", resume.text) for resume in resumes))
