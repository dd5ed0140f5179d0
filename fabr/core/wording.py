"""One message for two readers: a person at the terminal, and one in the app.

Messages are written for the terminal, where the way forward is a command or a variable. In the app, the sentence that
names a command gives way to the one for its control, and a variable goes by its label in Settings. Only those public
names are looked for, so this also serves for a message that a worker stored long ago.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Control(NamedTuple):
    sentence: str  # Empty if the app shows it without being asked.
    screen: str | None = None  # Where it is, unless that is where the message appears.


_IN_VIEW = Control("")

# Each command that a message names is here, or in TERMINAL_ONLY. A test sees to that.
CONTROLS = {
    **dict.fromkeys(["show", "list", "inbox", "diff", "status", "memory", "key list", "bank list"], _IN_VIEW),
    **dict.fromkeys(["source list", "page list", "page show"], _IN_VIEW),
    "init": Control("Add the folder as a workspace."),
    "run": Control("Press “Generate with AI”."),
    "approve": Control("Approve it on its own sheet."),
    "reject": Control("Press Reject."),
    "resume": Control("Press Resume."),
    "reply": Control("Reply on its own sheet."),
    "redo": Control("Choose Redo in the task's menu."),
    "complete": Control("Mark it done."),
    "cancel": Control("Cancel the task from its menu."),
    "revoke": Control("You can revoke it on the routine's sheet."),
    "log": Control("See Activity."),
    "versions": Control("Open the file to see its versions."),
    "forget": Control("Forget some under Memory.", "memory"),
    "source add": Control("Add it under Sources.", "sources"),
    "source approve": Control("Approve it under Sources.", "sources"),
    "source trust": Control("To check its key, add a folder of that host under Sources.", "sources"),
    "source login": Control("Log in to it under Sources.", "sources"),
    "source guide": Control("Its guide is under Sources.", "sources"),
    "source remove": Control("Remove it under Sources.", "sources"),
    "key set @": Control("Set its key under Sources.", "sources"),
    "key set": Control("Set it in Settings.", "settings"),
    "skills": Control("See Skills in Settings.", "settings"),
    "space": Control("You can free old versions of files in Settings.", "settings"),
    "doctor": Control("“Check everything” in Settings tells more.", "settings"),
    "page approve": Control("Approve it on the page.", "pages"),
    "page schedule": Control("Give it a schedule from the page's menu.", "pages"),
    "page revoke": Control("Remove it under Approved actions, in the page's menu.", "pages"),
    "page export": Control("You can download it as a file.", "pages"),
    "page": Control("Do that under Pages.", "pages"),
}
# The app has no control for these commands and options, so there too a sentence that names one stays as it is.
TERMINAL_ONLY = (
    *("up", "down", "open", "history", "wait", "backup", "erase", "share-server"),
    *("telegram pair", "source import", "page unpublish", "--gone", "--model"),
)

LABELS = {
    "FABR_MODEL": "Model",
    "FABR_EVALUATOR_MODEL": "Model that checks results",
    "FABR_READER_MODEL": "Model that reads many files",
    "ANTHROPIC_BASE_URL": "Server in Anthropic's format",
    "ANTHROPIC_WORKSPACE_ID": "Anthropic workspace id",
    "OPENAI_BASE_URL": "Server in OpenAI's format",
    "FABR_EFFORT": "Effort",
    "FABR_CONTEXT_TOKENS": "Tokens in the context",
    "FABR_REPLY_TOKENS": "Most tokens in a reply",
    "FABR_TASK_BUDGET_USD": "Budget for a task",
    "FABR_DAILY_BUDGET_USD": "Budget for a day",
    "FABR_INPUT_USD_PER_MTOK": "A million tokens in",
    "FABR_OUTPUT_USD_PER_MTOK": "A million tokens out",
    "FABR_CAPABILITIES": "Capabilities to add or drop",
    "FABR_WEB_SEARCH": "Who searches",
    "FABR_FETCH_PAGE": "Who fetches pages",
    "FABR_NOTIFY": "Desktop notifications",
    "ANTHROPIC_API_KEY": "Anthropic key",
    "OPENAI_API_KEY": "OpenAI-format key",
    "TELEGRAM_BOT_TOKEN": "Telegram bot token",
    "FABR_SHARE_TOKEN": "Share server token",
    "APIFY_TOKEN": "Apify token",
    "BRIGHTDATA_API_KEY": "Bright Data key",
    "BRIGHTDATA_ZONE": "Bright Data zone",
    "CARTESIA_API_KEY": "Cartesia key",
    "MOSS_PROJECT_ID": "Moss project id",
    "MOSS_PROJECT_KEY": "Moss key",
    "NESSIE_API_KEY": "Nessie key",
}

_SENTENCE = r"(?:`[^`\n]*`|[^.\n]|\.(?=\S))+\.?"
_COMMAND = r"`fabr ([^`]+)`"
_VARIABLE = rf"(?<![\w/$])(?:{'|'.join(LABELS)})\b"

_is_for_the_app = ContextVar("is_for_the_app", default=False)


@contextmanager
def for_the_app() -> Iterator[None]:
    """Whatever is said inside is read in the app."""
    before = _is_for_the_app.set(True)
    try:
        yield
    finally:
        _is_for_the_app.reset(before)


def either(at_terminal: str, in_app: str) -> str:
    """The one that suits the present reader."""
    return in_app if _is_for_the_app.get() else at_terminal


def for_reader(message: str) -> str:
    """A message of Fabr's own, as the present reader should get it."""
    return in_app(message) if _is_for_the_app.get() else message


def in_app(message: str) -> str:
    return re.sub(_SENTENCE, lambda found: _sentence_in_app(found[0]), message).strip()


def labelled(text: str) -> str:
    return re.sub(_VARIABLE, lambda found: f"“{LABELS[found[0]]}”", text)


def screen_for(message: str) -> str | None:
    """The screen on which to do what the message says, if that is a screen of its own."""
    screens = (control.screen for control in map(_control_for, re.findall(_SENTENCE, message)) if control)
    return next(filter(None, screens), "settings" if re.search(_VARIABLE, message) else None)


def _sentence_in_app(sentence: str) -> str:
    if control := _control_for(sentence):
        return control.sentence and f"{' ' * sentence.startswith(' ')}{control.sentence}"
    ends = [found.end() for found in re.finditer(_VARIABLE, sentence)]
    return f"{labelled(sentence[: ends[-1]])} in Settings{sentence[ends[-1] :]}" if ends else sentence


def _control_for(sentence: str) -> Control | None:
    commands = [f"{command.replace('@', '@ ')} " for command in re.findall(_COMMAND, sentence)]
    for command in commands:
        if any(f" {name} " in command if name[0] == "-" else command.startswith(f"{name} ") for name in TERMINAL_ONLY):
            return None
    return next((CONTROLS[name] for one in commands for name in CONTROLS if one.startswith(f"{name} ")), None)
