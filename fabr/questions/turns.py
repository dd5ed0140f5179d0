"""A question's conversation. Each reply and each result is stored once, so any step may be taken twice."""

import re
from contextlib import suppress
from dataclasses import replace

from fabr.agent import context_limits, model_call, plain_lines, tool_runner
from fabr.agent.prompt import prompt
from fabr.agent.tools.base import Call, Tool, declaration, parsed
from fabr.agent.tools.query import Query
from fabr.agent.tools.read import files_read, note_files_read
from fabr.agent.tools.search import Search
from fabr.core import limits
from fabr.core.errors import Blocked, FabrError, OverBudget, Refused, Transient
from fabr.core.location import Location
from fabr.core.text import printable
from fabr.ledger.conversations import Result, Turn
from fabr.ledger.events import EventKind
from fabr.llm import transcript
from fabr.llm.api_errors import NoPictures, Overflow, choose_another
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request, most_tokens
from fabr.questions import brief, evidence
from fabr.questions.question import Question
from fabr.system.locks import locked
from fabr.workspace import mirrors

_TOOLS = {tool.name: tool for tool in tool_runner.READ}
_LAST_TURN = "You can make no more calls. Answer from what you have, and say what you did not get to."
_ASK_LESS = "Ask about less, or make it a todo."
_HIT = re.compile(r"^(\S.*?):\d+: ", re.MULTILINE)


async def take_turn(question: Question, number: int) -> list[str]:
    """Returns a summary of each call in the model's reply. A reply with none is the answer, and ends the question."""
    store = question.ledger.conversations
    # A second attempt waits for a first that is still being answered, in whichever worker.
    async with locked(question.workspace.home.lock(f"{question.ref.key}.model"), poll_seconds=0.05):
        if not store.get(question.at):
            await _start(question)
        if not store.turn(question.at, number):
            await _ask_or_explain(question, number)
    turn = store.turn(question.at, number)
    assert turn
    if not turn.calls:
        seen = evidence.Seen(files_read(question), _glimpsed(question))
        answer = printable(question.mask(transcript.text_in(turn.reply))).strip()
        question.end(await evidence.for_answer(question, answer, seen))
    elif transcript.text(_LAST_TURN) in turn.prompt:
        raise FabrError(f"The model had no answer after {number} turns", _ASK_LESS)
    return [tool_runner.summary(call) for call in turn.calls]


async def use_tool(question: Question, number: int, position: int) -> None:
    store = question.ledger.conversations
    turn = store.turn(question.at, number)
    if not turn or position < len(store.results(question.at, number)):
        return
    block = turn.calls[position]
    try:
        if block["name"] not in _TOOLS:
            raise Refused(f"A question can only read. Its tools are: {', '.join(_TOOLS)}.")
        call = Call(question, await question.boundary(), number, position)
        result = await _run(question, parsed(_TOOLS[block["name"]], block["input"]), call)
    except (Refused, OSError) as error:
        result = tool_runner.failed_result(error, is_reading=True)
    result = replace(result, text=question.mask(result.text))
    line = plain_lines.line_for(question.mask(tool_runner.summary(block)), result.text if result.failed else None)
    with question.ledger.transaction():
        if store.add_result(question.at, number, position, result):
            question.tell(EventKind.TROUBLE if result.failed else EventKind.TOOL, line)


async def _start(question: Question) -> None:
    opening, carried = await brief.opening(question)
    tools = [declaration(name, tool) for name, tool in _TOOLS.items()]
    with question.ledger.transaction():
        question.ledger.conversations.start(question.at, prompt("question"), tools, opening)
        _note_glimpsed(question, carried)


async def _ask_or_explain(question: Question, number: int) -> None:
    """A question cannot be resumed, so the errors whose fix is to resume a task get another."""
    model = model_call.model_for(question)
    try:
        try:
            await _ask(question, number)
        except NoPictures:
            context_limits.note_blind(question, model)
            await _ask(question, number)
    except Overflow:
        cause = f"The context window of {model} is too small for this question"
        raise FabrError(cause, f"Ask about less, or {choose_another(model)}.") from None
    except OverBudget as error:
        in_app = "Ask about less, or raise the budget of a task in Settings."
        raise FabrError(error.cause, "Ask about less, or raise FABR_TASK_BUDGET_USD.", in_app=in_app) from None
    except Blocked as error:
        raise FabrError(error.cause, _ASK_LESS) from None


async def _ask(question: Question, number: int) -> None:
    store, model = question.ledger.conversations, model_call.model_for(question)
    conversation, last = store.get(question.at), store.turn(question.at, number - 1)
    assert conversation
    if last:
        results = zip(last.calls, store.results(question.at, last.number), strict=True)
        whole = [transcript.result(call, result.content, result.failed) for call, result in results]
    else:
        whole = [transcript.text(conversation.opening)]
    earlier = store.latest_context(question.at)
    message = context_limits.with_pictures_that_fit(earlier, whole)
    estimate = most_tokens(message) + (last.tokens if last else most_tokens([conversation.system, conversation.tools]))
    if number >= limits.QUESTION_TURNS or (last and estimate > context_limits.full_at(question, model)):
        message = [*message, transcript.text(_LAST_TURN)]
    messages = context_limits.as_seen_by(question, model, [*earlier, message])
    request = Request(conversation.system, conversation.tools, messages)

    def keep(blocks: list[Block], reply: Reply) -> None:
        context_limits.note_count(question, model, request, reply)
        if not (transcript.text_in(blocks) or transcript.of_type("tool_use", blocks)):
            raise Transient("The model's reply was empty", f"If it keeps doing so, {choose_another(model)}.")
        size = reply.counted_tokens or estimate + most_tokens(blocks)
        store.add_turn(question.at, Turn(number, not last, 0, size, message, blocks))

    await model_call.ask(question, model, request, estimate, keep)


async def _run(question: Question, tool: Tool, call: Call) -> Result:
    """`read_file` notes its files itself. This notes those of the other tools."""
    if tool.reads_snapshot:
        call = replace(call, boundary=await mirrors.mirrored(question.workspace, call.boundary))
    result = await tool.run(call)
    if isinstance(tool, Query):
        note_files_read(question, [await call.boundary.locate(path) for path in tool.paths])
    if isinstance(tool, Search):
        hits = []
        for path in _HIT.findall(result.text):
            with suppress(Refused):
                hits.append(call.boundary.spelled(path))
        _note_glimpsed(question, hits)
    return result


def _note_glimpsed(question: Question, locations: list[Location]) -> None:
    places = dict.fromkeys([*_glimpsed(question), *locations])
    question.ledger.tasks.note(question.at, "glimpsed", [[place.path, place.source] for place in places])


def _glimpsed(question: Question) -> list[Location]:
    return [Location(*place) for place in question.ledger.tasks.noted(question.at, "glimpsed") or []]
