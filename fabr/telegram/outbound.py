"""Sending each wait and each result once. A crash just after a send repeats it, with the same buttons."""

import time
from contextlib import suppress

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.ledger.events import Mark
from fabr.ledger.tasks import TaskState
from fabr.telegram import messages, tasks
from fabr.telegram import state as stored
from fabr.telegram.api import Bot, TelegramError
from fabr.telegram.state import Prompt, State
from fabr.workspace.workspace import Workspace

_PRESS_KEPT_SECONDS = 150
_WAS_OFF = (
    "Fabr was off or out of reach for a while. Telegram keeps a press for 150 seconds and a message for a day, "
    "so one of yours may have been lost. Here is what still waits."
)


def note_poll(home: Home) -> None:
    with stored.editing(home) as state:
        if time.time() - state.polled_at > _PRESS_KEPT_SECONDS:
            for prompt in state.prompts.values():
                state.was_off, prompt.is_sent = True, False
        state.polled_at = time.time()


class Teller:
    def __init__(self, home: Home, bot: Bot) -> None:
        self._home, self._bot, self._chat = home, bot, 0
        self._marks: dict[str, Mark] = {}  # By workspace, how far its events have been dealt with.
        self._unreadable: set[str] = set()  # The keys of tasks to try again in each round.

    async def tell(self, chat: int) -> None:
        self._chat = chat
        known, still_open = stored.load(self._home), set[str]()
        for workspace in (await tasks.workspaces(self._home)).values():
            mark = self._home.ledger.events.mark()
            for task in tasks.to_look_at(workspace, self._marks.get(workspace.id), self._unreadable):
                try:
                    if task.status.is_waiting:
                        still_open |= await self._tell_waits(workspace, task, known)
                    elif (ending := tasks.ending_of(self._home, task)) and ending != known.endings.get(task.ref.key):
                        await self._tell_result(workspace, task, ending)
                    self._unreadable.discard(task.ref.key)
                except TelegramError:
                    raise
                except (FabrError, OSError):  # An unreadable task keeps its prompts, and holds up no other.
                    still_open |= {key for key, prompt in known.prompts.items() if prompt.task == task.ref.task}
                    self._unreadable.add(task.ref.key)
            self._marks[workspace.id] = mark
        if known.was_off or known.prompts.keys() - still_open:
            with stored.editing(self._home) as state:
                state.prompts = {key: prompt for key, prompt in state.prompts.items() if key in still_open}
                state.was_off = False

    async def _tell_waits(self, workspace: Workspace, task: TaskState, known: State) -> set[str]:
        requests = await messages.requests(workspace, task.ref.task)
        for request in requests:
            if request.key in known.prompts and known.prompts[request.key].is_sent:
                continue
            if stored.load(self._home).was_off:
                await self._bot.send(self._chat, _WAS_OFF)
            await self._put(request)
        return {request.key for request in requests}

    async def _put(self, request: messages.Request) -> None:
        fresh = Prompt(request.workspace.id, request.todo.id, expects="answer" if request.question else "")
        with stored.editing(self._home) as state:  # First, so that its buttons work even after a crash.
            state.prompts.setdefault(request.key, fresh)
            state.was_off = False
        for number, part in enumerate(request.parts, 1):
            is_last = number == len(request.parts)
            message = await self._bot.send(self._chat, part, request.buttons if is_last else ())
            with stored.editing(self._home) as state, suppress(KeyError):  # The chat was unpaired meanwhile.
                state.prompts[request.key].messages.append(message)
                state.prompts[request.key].is_sent = is_last

    async def _tell_result(self, workspace: Workspace, task: TaskState, ending: str) -> None:
        for part in messages.result(workspace, *await tasks.read(workspace, task.ref.task), task.status):
            await self._bot.send(self._chat, part)
        with stored.editing(self._home) as state:
            state.endings[task.ref.key] = ending
