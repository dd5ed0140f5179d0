"""How a worker that lives, but cannot serve a workspace or run one of its jobs, lets other processes know why."""

import time
from contextlib import suppress
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.text import one_line, shorten
from fabr.engine import workers
from fabr.system import disk
from fabr.workspace import secrets
from fabr.workspace.workspace import Workspace

_CAUSE_CHARS = 300
_RECENT_SECONDS = 30


def note(workspace: Workspace, error: Exception | None) -> None:
    """None says that this worker no longer fails."""
    file = _file(workspace)
    with suppress(OSError):  # The disk may be full, which `fabr doctor` finds by itself.
        if error:
            _write(workspace, file, error)
        elif file.exists() and _read(workspace, file)[0] in ("", _this_worker(workspace)):
            file.unlink()


def of(workspace: Workspace) -> FabrError | None:
    worker, cause = _read(workspace, _file(workspace))
    return _cannot_serve(workspace, cause) if worker else None


def explain(workspace: Workspace, error: Exception) -> FabrError:
    return _cannot_serve(workspace, _cause(workspace, error))


def note_job(workspace: Workspace, error: Exception) -> None:
    """The note lapses by itself, because a job that is well again may never return to say so."""
    with suppress(OSError):
        _write(workspace, _jobs_file(workspace), error)


def of_jobs(workspace: Workspace) -> FabrError | None:
    file = _jobs_file(workspace)
    worker, cause = _read(workspace, file)
    if not worker or time.time() - file.stat().st_mtime > _RECENT_SECONDS:
        return None
    return _error(workspace, f"A background job keeps failing in {workspace.root} ({cause})")


def _cannot_serve(workspace: Workspace, cause: str) -> FabrError:
    return _error(workspace, f"The worker cannot serve {workspace.root} ({cause})")


def _error(workspace: Workspace, what: str) -> FabrError:
    return FabrError(what, f"It keeps trying. See {workers.log_file(workspace.home)}.")


def _cause(workspace: Workspace, error: Exception) -> str:
    text = error.cause if isinstance(error, FabrError) else f"{type(error).__name__}: {error}"
    try:
        return shorten(one_line(secrets.mask_of(workspace.home)(text)), _CAUSE_CHARS)
    except FabrError:  # The keys cannot be read, so they cannot be masked.
        return type(error).__name__


def _write(workspace: Workspace, file: Path, error: Exception) -> None:
    workspace.home.folder("engine", "failures")
    disk.save(file, f"{_this_worker(workspace)}\n{_cause(workspace, error)}".encode(errors="replace"))


def _read(workspace: Workspace, file: Path) -> tuple[str, str]:
    """The worker that wrote the note, and the cause. A note counts only for as long as that worker lives."""
    with suppress(FileNotFoundError):
        worker, _, cause = file.read_text(encoding="utf-8").partition("\n")
        if any(one.file.name == worker for one in workers.living(workspace.home)):
            return worker, cause
    return "", ""


def _this_worker(workspace: Workspace) -> str:
    return next((one.file.name for one in workers.living(workspace.home) if one.is_this_one), "")


def _file(workspace: Workspace) -> Path:
    return workspace.home.path / "engine" / "failures" / workspace.id


def _jobs_file(workspace: Workspace) -> Path:
    return _file(workspace).with_name(f"{workspace.id}.jobs")
