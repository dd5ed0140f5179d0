"""The list of commands. Only the module of the command that runs is imported, and `--help` imports none."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from fabr.cli.plain_values import skip_needless_checks

# By heading, each command's module in this package, and what it does.
MENU = {
    "Todos": {
        "init": ("todos", "Make this folder a workspace."),
        "add": ("todos", "Add a todo."),
        "list": ("todos", "List the open ones."),
        "tree": ("todos", "Show them under their folders."),
        "inbox": ("todos", "List what waits for you."),
        "show": ("todos", "Show one's record."),
        "edit": ("edit", "Open it in your editor."),
    },
    "Delegate": {
        "ask": ("ask", "Ask a question about a folder."),
        "run": ("run", "Hand a todo to the agent, and follow it."),
        "wait": ("run", "Wait until it needs you, or ends."),
        "demo": ("run", "Try it all on a sample, with no key."),
    },
    "Decide": {
        "answer": ("decisions", "Answer a task's questions."),
        "approve": ("decisions", "Approve its plan, or accept its result."),
        "reject": ("decisions", "Send a plan or a result back."),
        "auto-approve": ("run", "Approve a folder's plans in advance."),
        "revoke": ("decisions", "End a routine's standing approval."),
        "grant": ("decisions", "Allow an outside call or a change."),
        "deny": ("decisions", "Refuse it."),
        "reconcile": ("decisions", "Say what became of a call with no reply."),
    },
    "Control": {
        "pause": ("decisions", "Hold a task where it is."),
        "suspend": ("decisions", "Shelve it."),
        "resume": ("decisions", "Go on with it."),
        "reply": ("decisions", "Follow up on its result, or steer it."),
        "redo": ("decisions", "Start it again from its first step."),
        "complete": ("decisions", "Mark a todo done."),
        "cancel": ("decisions", "Cancel it."),
        "dismiss": ("decisions", "Take a failed task out of the inbox."),
    },
    "Look back": {
        "diff": ("history", "Show what a task has changed."),
        "log": ("history", "Tell its steps, calls and decisions."),
        "history": ("engine", "Print its page in Temporal's web UI."),
        "undo": ("undo", "Take back its changes."),
        "restore": ("undo", "Take back an undo, or put back a file."),
        "versions": ("history", "List a file's versions."),
        "space": ("undo", "Show and free the space that they take."),
        "erase": ("upkeep", "Remove all that Fabr holds of a task."),
    },
    "Know": {
        "remember": ("memory", "Give later tasks these words."),
        "memory": ("memory", "List what you have said."),
        "forget": ("memory", "Stop giving some of it to tasks."),
        "source": ("sources", "Folders and services that a todo names as @SLUG."),
        "skills": ("skills", "List the skills that tasks can use."),
        "key": ("keys", "Keys for the model and for services."),
        "bank": ("keys", "Sensitive values that the agent uses by name."),
    },
    "Notes and pages": {
        "note": ("notes", "Search notes, and keep their links."),
        "page": ("pages", "Small apps that refresh their own data."),
        "share-server": ("pages", "Serve published pages."),
    },
    "Engine": {
        "open": ("engine", "Open the web app."),
        "up": ("engine", "Start the engine in the background."),
        "down": ("engine", "Stop it."),
        "status": ("engine", "Show what is running."),
        "worker": ("engine", "Run a worker in the foreground."),
        "web": ("engine", "Serve the web app in the foreground."),
        "telegram": ("telegram", "Decide from a Telegram chat."),
        "mcp": ("mcp", "Let another agent hand work to Fabr."),
        "settings": ("engine", "Show or set the model and the budgets."),
        "backup": ("upkeep", "Back up Fabr's own state, or restore it."),
        "doctor": ("engine", "Check that all is in order."),
    },
}
MODULES = {name: module for commands in MENU.values() for name, (module, _) in commands.items()}


@cache
def commands_in(module: str) -> Mapping[str, Any]:
    holder = typer.Typer(rich_markup_mode=None, add_completion=False)
    holder.add_typer(import_module(f"fabr.cli.{module}").commands)
    group = typer.main.get_command(holder)
    assert isinstance(group, TyperGroup)
    return group.commands


class _Commands(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return commands_in(MODULES[name])[name]

    def __iter__(self) -> Iterator[str]:
        return iter(MODULES)

    def __len__(self) -> int:
        return len(MODULES)


class Menu(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.commands = _Commands()  # type: ignore[assignment]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        skip_needless_checks(self, ctx)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            typer.echo(err=True)  # Or else the shell's prompt would follow `^C` on its line.
            raise

    def list_commands(self, ctx: object) -> list[str]:
        return list(MODULES)

    def format_commands(self, ctx: object, formatter: Any) -> None:
        for heading, commands in MENU.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(12), does) for name, (_, does) in commands.items()])
