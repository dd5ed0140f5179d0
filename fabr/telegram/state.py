"""What Fabr remembers of the chat: one private file in the home, shared by the commands and the poller."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.system import disk
from fabr.system.locks import locked_blocking


@dataclass
class Prompt:
    """One question, or one version of another wait, that was put to the chat."""

    workspace: str
    task: str
    messages: list[int] = field(default_factory=list)  # The ids of its messages, any of which the person may reply to.
    is_sent: bool = False
    expects: str = ""  # The choice that gets the person's next message, if that is not a reply.


@dataclass
class State:
    bot: str = ""  # A hash of the bot's id, which outlives a token.
    code: str = ""  # A hash of the pairing code.
    code_made_at: float = 0
    guesses_left: int = 0
    chat: int | None = None
    user: int | None = None
    name: str = ""
    prompts: dict[str, Prompt] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)  # By task, the last ending that the chat has been told of.
    handled: list[int] = field(default_factory=list)  # The latest updates.
    polled_at: float = 0
    was_off: bool = False  # The chat has yet to hear that something may have been lost.
    troubles: dict[str, str] = field(default_factory=dict)


def file_of(home: Home) -> Path:
    return home.path / "telegram.json"


def load(home: Home) -> State:
    try:
        stored = json.loads(file_of(home).read_bytes())
        return State(**stored | {"prompts": {key: Prompt(**prompt) for key, prompt in stored["prompts"].items()}})
    except FileNotFoundError:
        return State()
    except (ValueError, TypeError, KeyError, AttributeError):
        raise FabrError(f"{file_of(home)} is damaged", "Run `fabr telegram unpair`, and pair again.") from None


@contextmanager
def editing(home: Home) -> Iterator[State]:
    """Never `await` inside it, because it holds a blocking lock."""
    with locked_blocking(home.lock("telegram.state")):
        before = asdict(state := load(home))
        yield state
        if state.bot and asdict(state) != before:  # A late edit must not bring back a file that was forgotten.
            disk.save_privately(file_of(home), json.dumps(asdict(state)).encode())


def forget(home: Home) -> None:
    with locked_blocking(home.lock("telegram.state")):
        file_of(home).unlink(missing_ok=True)
