"""How alike in meaning a task and the person's earlier words are, by a small local model: the extra `fabr[recall]`."""

import asyncio
import json
import os
import subprocess
import threading
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from fabr.core.errors import FabrError, explain_os_error
from fabr.core.text import shorten
from fabr.home.home import Home
from fabr.memory import model_files, model_store

LONGEST_TEXT = 500  # The model reads about this many characters.

_FEWEST_TEXTS = 10  # With fewer, the guesses have room for nearly all, and the model is not worth starting.
_SECONDS = 120
_WAIT_SECONDS = 45  # For a task, with its wait for the tasks before it. A run that takes longer still serves the next.
_KEPT_SECONDS = 60
_BY_WORDS = "Recall goes by words alone"
_MODEL = f"{model_files.NAME} ({model_files.SIZE})"
_INHERITED = ("PYTHON", "LD_", "DYLD_", "HOME", "TMPDIR")  # The model has no use for the API key.

_one_at_a_time = ThreadPoolExecutor(1, thread_name_prefix="recall")  # However many tasks start, one model is loaded.


class Meanings:
    """The vectors of a log's texts, kept for tasks that start close together.

    They are never stored, and they expire, because a worker is not told when another process forgets an entry.
    """

    def __init__(self) -> None:
        self.vectors: dict[str, str] = {}
        self._expiry: threading.Timer | None = None

    async def likeness(
        self, home: Home, queries: list[str], texts: Collection[str], say: Callable[[str], None]
    ) -> dict[str, float]:
        """Each text's cosine with the nearest query. It is empty if the model cannot be used, and `say` is told why."""
        if len(texts) < _FEWEST_TEXTS:
            return {}
        try:
            if folder := await asyncio.to_thread(model_store.find, home):
                async with asyncio.timeout(_WAIT_SECONDS):
                    return await asyncio.wrap_future(_one_at_a_time.submit(self._compare, folder, queries, texts))
            say(f"Downloading {_MODEL}, once. Until then, recall goes by words alone.")
        except FabrError as error:
            say(f"{_BY_WORDS}: {error}")
        except TimeoutError:
            say(f"{_BY_WORDS}: the model has not answered within {_WAIT_SECONDS} s.")
        except OSError as error:
            say(f"{_BY_WORDS}: {explain_os_error(error)}")
        model_store.start_download(home)
        return {}

    def _compare(self, folder: Path, queries: list[str], texts: Collection[str]) -> dict[str, float]:
        known = {text: vector for text in texts if (vector := self.vectors.get(text))}
        new = [text for text in texts if text not in known]
        reply = _run_model(folder, {"queries": queries, "known": list(known.values()), "new": new})
        self.vectors.update(zip(new, reply["vectors"], strict=True))
        self._expire_later()
        return dict(zip([*known, *new], reply["cosines"], strict=True))

    def _expire_later(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = threading.Timer(_KEPT_SECONDS, self.vectors.clear)
        self._expiry.daemon = True
        self._expiry.start()


async def in_words(home: Home) -> str:
    """For `fabr doctor`. It tries the model, because an extra that is installed may still not run."""
    if not model_store.has_extra():
        return "by words; install `fabr[recall]` to recall by meaning too"
    if not model_store.is_wanted(home):
        return "by words, because FABR_RECALL_MODEL is off"
    try:
        if not (folder := model_store.find(home)):
            return f"by words, until the first task that needs it has downloaded {_MODEL}"
        await asyncio.to_thread(_run_model, folder, {"queries": ["a"], "known": [], "new": ["b"]})
    except FabrError as error:
        raise FabrError(f"{_BY_WORDS}: {error.cause}", error.fix) from None
    return f"by words and by meaning, with {model_files.NAME} in {folder}"


def _run_model(folder: Path, request: object) -> Any:
    fix = "Install `fabr[recall]` again, or set FABR_RECALL_MODEL to `off`."
    try:
        done = subprocess.run(
            [*model_store.COMMAND, "compare", folder],
            input=json.dumps(request).encode(),
            capture_output=True,
            env={name: value for name, value in os.environ.items() if name.startswith(_INHERITED)},
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise FabrError(f"The model took over {_SECONDS} s", fix) from None
    if done.returncode:
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise FabrError(f"The model did not run ({shorten(last_line, 200) or 'it was stopped'})", fix)
    try:
        return json.loads(done.stdout)
    except ValueError:  # A library may print something of its own.
        raise FabrError("The model's answer cannot be read", fix) from None
