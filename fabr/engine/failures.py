"""How a worker that lives, but cannot serve a workspace, lets other processes know why."""

from contextlib import suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.text import one_line, shorten
from fabr.engine import workers
from fabr.system import disk
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

_CAUSE_CHARS = 300


def note(workspace: Workspace, error: Exception | None) -> None:
    """None says that this worker no longer fails."""
    file = _file(workspace)
    with suppress(OSError):  # The disk may be full, which `fabr doctor` finds by itself.
        if error:
            workspace.home.folder("engine", "failures")
            disk.save(file, f"{_this_worker(workspace)}\n{_cause(workspace, error)}".encode(errors="replace"))
        elif file.exists() and _read(workspace)[0] in ("", _this_worker(workspace)):
            file.unlink()


def of(workspace: Workspace) -> FabrError | None:
    worker, cause = _read(workspace)
    return _error(workspace, cause) if worker else None


def explain(workspace: Workspace, error: Exception) -> FabrError:
    return _error(workspace, _cause(workspace, error))


def _error(workspace: Workspace, cause: str) -> FabrError:
    fix = f"It keeps trying. See {workers.log_file(workspace.home)}."
    return FabrError(f"The worker cannot serve {workspace.root} ({cause})", fix)


def _cause(workspace: Workspace, error: Exception) -> str:
    text = error.cause if isinstance(error, FabrError) else f"{type(error).__name__}: {error}"
    try:
        return shorten(one_line(secrets.mask_of(workspace.home)(text)), _CAUSE_CHARS)
    except FabrError:  # The keys cannot be read, so they cannot be masked.
        return type(error).__name__


def _read(workspace: Workspace) -> tuple[str, str]:
    """The worker that wrote the note, and the cause. A note counts only for as long as that worker lives."""
    with suppress(FileNotFoundError):
        worker, _, cause = _file(workspace).read_text(encoding="utf-8").partition("\n")
        if any(one.file.name == worker for one in workers.living(workspace.home)):
            return worker, cause
    return "", ""


def _this_worker(workspace: Workspace) -> str:
    return next((one.file.name for one in workers.living(workspace.home) if one.is_this_one), "")


def _file(workspace: Workspace) -> Path:
    return workspace.home.path / "engine" / "failures" / workspace.id
