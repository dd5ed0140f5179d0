"""Finding out whether a model can be used: for free, or with one tiny tool call."""

from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.llm import calls, transcript
from fabr.llm.api_errors import CutOff, NotServed, Overflow, choose_another
from fabr.llm.model import Model
from fabr.llm.prices import price_of
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request

_SYSTEM = "You use the tools that you are given, and answer in a few words."
_QUESTION = "Call the tool get_weather for the city Paris."
_TOOL = {
    "name": "get_weather",
    "description": "Get the weather in a city.",
    "input_schema": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
}
_ROOM = 1_500


async def look_up(model: Model) -> bool:
    """Raises for a wrong key or name. False if the server does not answer questions about its models."""
    try:
        await calls.client_for(model).look_up()
    except NotServed:
        return False
    return True


async def call_a_tool(model: Model) -> float:
    """Has the model call a tool, and sends it the result. Returns the cost in dollars."""
    replies: list[Reply] = []

    async def send(*messages: list[Block]) -> list[Block]:
        replies.append(Reply(estimated_input=transcript.most_tokens([_SYSTEM, _TOOL, *messages])))
        with suppress(CutOff, Overflow):
            return await calls.send(model, Request(_SYSTEM, [_TOOL], list(messages), _ROOM), replies[-1])
        return []

    question = [transcript.text(_QUESTION)]
    answer = await send(question)
    if not (made := transcript.of_type("tool_use", answer)):
        cause = f"{model} answered, but did not call the tool that it was asked to call"
        raise FabrError(cause, f"Turn on tool calls in its server, or {choose_another(model)}.")
    await send(question, answer, [transcript.result(call, "It is sunny.") for call in made])
    return sum(price_of(model).of(reply.usage) for reply in replies)
