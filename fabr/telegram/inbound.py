"""Acting on what the paired person presses and types. A repeat finds its gate decided, and so does nothing."""

import re
from contextlib import suppress

from fabr.client.tasks import choices
from fabr.core.errors import FabrError
from fabr.core.text import paragraphs
from fabr.home.home import Home
from fabr.telegram import actions, messages, pairing, tasks
from fabr.telegram import state as stored
from fabr.telegram.actions import Action
from fabr.telegram.api import Bot, Json, TelegramError
from fabr.telegram.messages import Request
from fabr.telegram.state import State
from fabr.workspace.person import REMOTE_PERSON

_STALE = "That no longer waits for you, or has changed. Nothing was done."
_HELP = "Press a button, or reply to the message that you mean. Nothing was done."
_BOT_COMMAND = re.compile(r"/(start|help)( .*)?")
# A reply such as "yes" is meant as consent, so it must not be taken as the reason for a rejection.
_ASSENT = re.compile(r"\W*(y|yes|ok|okay|sure|go|go ahead|do it|approved?|grant(ed)?|lgtm|👍)\W*", re.IGNORECASE)


async def hear(home: Home, bot: Bot, update: Json) -> bool:
    """Handles an update, and says whether it came from the paired person. Anyone else gets no reply."""
    state, press = stored.load(home), update.get("callback_query")
    message = press.get("message") if press else update.get("message")
    if not message:
        return False
    if state.chat is None:
        if not press and pairing.attempt(home, message):
            await _Listener(home, bot, stored.load(home)).say("Paired. What waits for you will come here.")
        return False
    if (message["chat"]["id"], (press or message).get("from", {}).get("id")) != (state.chat, state.user):
        return False
    listener, before = _Listener(home, bot, state), REMOTE_PERSON.set(f"Telegram ({state.name})")
    try:
        await (listener.pressed(press) if press else listener.typed(message))
    except FabrError as error:
        await listener.say(str(error))
    finally:
        REMOTE_PERSON.reset(before)
    return True


class _Listener:
    def __init__(self, home: Home, bot: Bot, state: State) -> None:
        self._home, self._bot, self._state = home, bot, state

    async def say(self, text: str) -> int | None:
        """Returns the message's id. A failure is ignored, so that it does not hold up later updates."""
        assert self._state.chat
        with suppress(TelegramError):
            return await self._bot.send(self._state.chat, messages.split(text)[0])
        return None

    async def pressed(self, press: Json) -> None:
        key, _, name = press.get("data", "").partition(":")
        request = await self._open(key)
        action = request.action(name) if request else None
        if not request or not action or not action.button:
            if not await self._bot.acknowledge(press["id"], _STALE):
                await self.say(_STALE)
            return
        await self._bot.acknowledge(press["id"])
        if not action.asks:
            await self._do(request, action, "")
        elif asked := await self.say(f"{request.title}\n\n{action.asks} Reply to this message."):
            with stored.editing(self._home) as state, suppress(KeyError):
                state.prompts[key].messages.append(asked)
                state.prompts[key].expects = action.choice

    async def typed(self, message: Json) -> None:
        words, replied = message.get("text", "").strip(), message.get("reply_to_message")
        prompts = self._state.prompts.items()
        if replied:
            meant = [key for key, prompt in prompts if replied["message_id"] in prompt.messages]
        else:  # Words that were typed before a question came are no answer to it.
            now = message["message_id"]
            meant = [key for key, prompt in prompts if prompt.expects and min(prompt.messages, default=now) < now]
        if not words or _BOT_COMMAND.fullmatch(words) or (not replied and len(meant) != 1):
            await self.say(_HELP)
        elif not meant or not (request := await self._open(meant[0])):
            await self.say(_STALE)
        else:
            await self._take_words(request, words)

    async def _take_words(self, request: Request, words: str) -> None:
        action = request.action(self._state.prompts[request.key].expects) or actions.taking_replies(request.actions)
        if not action:
            await self.say(_HELP)
        elif _ASSENT.fullmatch(words) and any(other.consents for other in actions.offered(request.waiting, True)):
            await self.say("Typed text never approves or grants: only a button does. Nothing was done.")
        else:
            await self._do(request, action, words)

    async def _open(self, key: str) -> Request | None:
        """The request with this key, if the task would still make it word for word."""
        prompt = self._state.prompts.get(key)
        if not prompt or not (workspace := (await tasks.workspaces(self._home)).get(prompt.workspace)):
            return None
        return next((one for one in await messages.requests(workspace, prompt.task) if one.key == key), None)

    async def _do(self, request: Request, action: Action, words: str) -> None:
        workspace, todo, notices = request.workspace, request.todo, list[str]()
        await choices.make(workspace, todo, request.waiting, action.choice, words, notices.append, request.question)
        with stored.editing(self._home) as state:
            state.prompts.pop(request.key, None)
        await self.say(paragraphs(f"{action.receipt}: {request.title}", *notices))
