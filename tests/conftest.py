import asyncio
import gc
import os

import pytest
from hypothesis import settings

from fabr.client.notes import note_lookup
from fabr.core.errors import FabrError
from fabr.demo.wire import serving
from fabr.engine import engine, workers
from fabr.home.home import Home
from fabr.memory import model_store
from fabr.pages import scripts
from fabr.sandbox.machine import Machine
from fabr.worker.task_queue import serving as serving_tasks
from fabr.workspace.workspace import Workspace
from tests.support.model import KEY, MODEL, ScriptedModel
from tests.support.person import Person, Terminal
from tests.support.vault import make_vault

gc.set_threshold(50_000)  # As in the processes whose work the tests do in their own.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
settings.load_profile("seeded")

for name in [
    name for name in os.environ if name.startswith(("ANTHROPIC_", "OPENAI_", "FABR_", "FABRIC_", "TEMPORAL_"))
]:
    del os.environ[name]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Else each of the many processes that the tests start compiles Fabr.


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    """The address of one real server, for the tests that are not about starting it."""
    home = Home(tmp_path_factory.mktemp("server"))
    try:
        yield asyncio.run(engine.start(home, None, print)).address
    finally:
        asyncio.run(engine.stop(home))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FABR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("FABR_NOTIFY", "off")
    monkeypatch.setenv("FABR_BROWSER", "off")
    monkeypatch.setenv("FABR_RECALL_MODEL", "off")
    monkeypatch.setenv("FABR_CAPABILITIES", "-shell")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    return Home.default()


@pytest.fixture
def with_thumbnails(home):
    """By the file, which a worker that runs already reads again."""
    from tests.support.browser import chromium_program

    del os.environ["FABR_BROWSER"]
    (home.folder() / "settings.env").write_text(f"FABR_BROWSER='{chromium_program()}'")


@pytest.fixture
async def with_meaning(home, monkeypatch):
    """Recall uses the real model, from the user's cache."""
    monkeypatch.delenv("FABR_RECALL_MODEL")
    await model_store.download(home)
    assert model_store.find(Home(home.path))  # `home` would keep its settings, which other fixtures have yet to set.


@pytest.fixture(params=["sandbox", "no sandbox"])
def either_machine(request, monkeypatch):
    """For a page's script."""

    async def lacking(*_):
        return Machine(FabrError("There is none", ""))

    if request.param == "no sandbox":
        monkeypatch.setattr(scripts, "probe", lacking)


@pytest.fixture
def model(home, monkeypatch):
    scripted = ScriptedModel()
    with serving(scripted) as url:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
        yield scripted
    assert not scripted.violations


@pytest.fixture(params=["anthropic", "openai"])
def use(request, model, home, monkeypatch):
    """Runs a test in both formats. `use(name, SETTING=value)` chooses a model of that format, even in mid-task."""

    def choose(name=MODEL, format=request.param, **settings):
        model.names.add(name)
        settings["FABR_MODEL"] = f"openai:{name}" if format == "openai" else name
        (home.folder() / "settings.env").write_text("".join(f"{key}={value}\n" for key, value in settings.items()))

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    choose.format, choose.other = request.param, {"anthropic": "openai", "openai": "anthropic"}[request.param]
    choose()
    return choose


@pytest.fixture
def workspace(tmp_path, home):
    (tmp_path / "laptop").mkdir()
    return Workspace.create(tmp_path / "laptop", home)


@pytest.fixture
def library(workspace):
    make_vault(workspace.root)
    return note_lookup.Library(workspace)


@pytest.fixture
async def person(temporal, model, workspace, monkeypatch):
    """With a real worker in this process, which saves starting one for each test."""
    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    workers.register_self(workspace, temporal)
    connection = await engine.connect(await engine.start(workspace.home, None, print))
    async with serving_tasks(workspace, connection):
        yield Person(workspace, connection)


@pytest.fixture
def terminal(model, workspace):
    """With an embedded server of its own, if a command needs one."""
    yield Terminal(workspace.root, dict(os.environ))
    asyncio.run(engine.stop(workspace.home))
