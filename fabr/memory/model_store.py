"""Where recall's model is, and fetching it once in the background, so that no task waits for the network."""

import asyncio
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from fabr.core.errors import FabrError, explain_os_error
from fabr.home import program_installer
from fabr.home.home import Home
from fabr.memory import model_files

COMMAND = (sys.executable, "-P", "-m", "fabr.memory.model_process")  # -P: import nothing from the person's folder.

_EXTRA = ("onnxruntime", "tokenizers", "huggingface_hub")
_RETRY_SECONDS = 600
_FIX = "A later task tries again. To stay offline, set FABR_RECALL_MODEL to a folder that has the model, or to `off`."

_downloads: set[asyncio.Task[None]] = set()


def has_extra() -> bool:
    return all(map(find_spec, _EXTRA))


def is_wanted(home: Home) -> bool:
    return has_extra() and home.settings.recall_model.lower() != "off"


def cached() -> Path:
    return program_installer.prefix_of(f"recall-{model_files.REVISION[:8]}")


def find(home: Home) -> Path | None:
    """The folder of a sound model, or None if it is still to be downloaded. Raises if that failed the last time."""
    if named := home.settings.recall_model:
        if not (folder := Path(named).expanduser()).is_absolute():
            raise FabrError(f"FABR_RECALL_MODEL is `{named}`, which is not a full path", "Give one, or `off`.")
        model_files.check(folder)
        return folder
    if program_installer.is_installed(cached()):
        with suppress(FabrError):
            model_files.check(cached())
            return cached()
        (cached() / program_installer.FINISHED).unlink(missing_ok=True)  # It is damaged, so it is fetched again.
    with suppress(FileNotFoundError):
        raise FabrError(_failure_file(home).read_text(encoding="utf-8"), _FIX)
    return None


def start_download(home: Home) -> None:
    """Does nothing if the model is there or on its way, or if a download has only just failed."""
    if home.settings.recall_model or program_installer.is_installed(cached()) or _downloads:
        return
    with suppress(OSError):
        if time.time() - _failure_file(home).stat().st_mtime < _RETRY_SECONDS:
            return
    task = asyncio.create_task(download(home))
    _downloads.add(task)
    task.add_done_callback(_downloads.discard)


async def download(home: Home) -> None:
    """A failure is kept in a file, for later tasks and `fabr doctor` to report."""
    step = program_installer.Step([*COMMAND, "download", cached()], f"{model_files.NAME} could not be downloaded")
    try:
        await program_installer.install_by([step], cached(), _FIX)
    except FabrError as error:
        _failure_file(home).write_text(error.cause, encoding="utf-8")
    except OSError as error:
        _failure_file(home).write_text(f"{step.failure}: {explain_os_error(error).cause}", encoding="utf-8")
    else:
        _failure_file(home).unlink(missing_ok=True)


def _failure_file(home: Home) -> Path:
    return home.folder() / "recall-model.failed"
