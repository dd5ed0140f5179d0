"""A scratch copy of the sample workspace, with a home and an engine of its own."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fabr.demo.recording import Recording
from fabr.demo.wire import serving
from fabr.engine import engine
from fabr.home.home import Home
from fabr.llm.variables import MODEL_PREFIXES
from fabr.workspace.workspace import Workspace

SAMPLE = Path(__file__).with_name("laptop")


@contextmanager
def stage(recording: Recording | None) -> Iterator[Workspace]:
    """Without a recording, the person's own model settings apply. Only the copy of the workspace is kept afterwards."""
    root = Path(tempfile.mkdtemp(prefix="fabr-demo-")) / SAMPLE.name
    shutil.copytree(SAMPLE, root, ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copyfile)
    with ExitStack() as stack:
        stack.callback(_set_environment, dict(os.environ))
        home = Home(Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fabr-demo-home-"))))
        if recording:
            theirs = (*MODEL_PREFIXES, "FABR_", "TEMPORAL_")
            _set_environment({name: value for name, value in os.environ.items() if not name.startswith(theirs)})
            url = stack.enter_context(serving(recording.answer))
            os.environ.update(
                ANTHROPIC_BASE_URL=url, ANTHROPIC_API_KEY="none", no_proxy="127.0.0.1", FABR_CAPABILITIES="-shell"
            )
        elif (settings := Home.default().settings_file).exists():
            home.settings_file.symlink_to(settings)
        stack.callback(lambda: asyncio.run(engine.stop(home)))
        yield Workspace.create(root, home)


def _set_environment(variables: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(variables)
