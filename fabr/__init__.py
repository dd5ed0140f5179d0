"""Fabr turns the todos next to your files into tasks that an agent defines, plans, runs and checks.

These names are its Python API, which docs/python.md describes.
"""

# Every command and child process runs this file, so it imports nothing, not even `typing`, until a name is used.
TYPE_CHECKING = False

__all__ = [
    "ChangeView",
    "FabrError",
    "LogLine",
    "Missing",
    "Outdated",
    "Task",
    "TaskView",
    "TimedOut",
    "Undone",
    "Waiting",
    "Workspace",
    "open",
]

if TYPE_CHECKING:
    from fabr.api.task import Task
    from fabr.api.workspace import Workspace, open
    from fabr.client.files.task_undo import Undone
    from fabr.client.tasks.task_history import ChangeView, LogLine
    from fabr.client.tasks.views import TaskView, Waiting
    from fabr.core.errors import FabrError, Missing, Outdated, TimedOut
else:
    _MODULES = {
        "fabr.api.task": ("Task",),
        "fabr.api.workspace": ("Workspace", "open"),
        "fabr.client.files.task_undo": ("Undone",),
        "fabr.client.tasks.task_history": ("ChangeView", "LogLine"),
        "fabr.client.tasks.views": ("TaskView", "Waiting"),
        "fabr.core.errors": ("FabrError", "Missing", "Outdated", "TimedOut"),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'fabr' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
