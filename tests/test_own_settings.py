"""A workspace never goes on under another's settings, and the app shows its own."""

import os
import signal

import pytest

from fabr.client import doctor, engine_control
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.engine import processes, workers
from fabr.home.home import Home
from fabr.workspace.person import REMOTE_PERSON
from fabr.workspace.workspace import Workspace
from tests.support.browser import serving_app
from tests.support.model import Hold, plan, write
from tests.support.person import eventually
from tests.test_one_engine import beside, failed_checks
from tests.test_web_workspaces import client_of

ADDRESS = "127.0.0.1:9"


@pytest.fixture
def diary(home, tmp_path):
    (tmp_path / "diary").mkdir()
    return Workspace.create(tmp_path / "diary", home)


@pytest.fixture
async def command(home, monkeypatch):
    """Does what a command does for the engine, from a shell with these variables. Its workers only sleep."""

    def launch(home, role, _module, facts):
        return processes.launch(home.folder("engine", role), ["sleep", "120"], workers.log_file(home), facts, {})

    async def run(workspace, **variables):
        with monkeypatch.context() as shell:
            for name, value in variables.items():
                shell.setenv(name, value)
            fresh = Home(home.path)  # A home reads its settings once.
            await workers.ensure(fresh, workspace, ADDRESS, renew=not REMOTE_PERSON.get())

    monkeypatch.setattr(workers, "launch", launch)
    yield run
    await down(home)


async def down(home):
    for process in (*workers.supervisors(home), *workers.living(home)):
        if process.is_ours:
            await process.stop()


def start_task(workspace):
    workspace.ledger.tasks.start(workspace.ref("may"), Location("May.todo.md"), "May", budget=1)


async def test_after_a_restart_a_workspace_waits_for_its_own_model(command, home, workspace, diary):
    await command(diary, FABR_MODEL="openai:local", OPENAI_API_KEY="a-key-for-the-diary")
    start_task(diary)
    await down(home)
    await command(workspace)
    assert not workers.living(home, diary)
    assert "FABR_MODEL" in engine_control.health(diary).problem
    assert "FABR_MODEL" in (await failed_checks(home))["workers"]
    assert not any(b"a-key-for" in file.read_bytes() for file in (home.path / "engine").rglob("*") if file.is_file())

    in_app = REMOTE_PERSON.set("the app")
    with pytest.raises(FabrError, match="Run `fabr up` there"):
        await command(diary)
    REMOTE_PERSON.reset(in_app)

    await command(None, FABR_MODEL="openai:local", OPENAI_API_KEY="a-newer-key")
    [own] = workers.living(home, diary)
    assert own not in workers.living(home, workspace)


async def test_a_new_key_or_the_same_model_in_the_settings_file_holds_up_nothing(command, home, workspace, diary):
    await command(diary, FABR_MODEL="claude-small")
    await down(home)
    home.settings_file.write_text("FABR_MODEL=claude-small\n")
    await command(workspace, ANTHROPIC_API_KEY="a-newer-key")
    [first] = workers.living(home, diary)
    await command(workspace, ANTHROPIC_API_KEY="a-newer-key", FABR_MODEL="claude-large")
    assert workers.living(home, diary) == [first] != workers.living(home, workspace)


async def test_a_worker_without_its_key_does_not_take_a_workspace(command, home, workspace, diary):
    await command(diary)
    await down(home)
    await command(workspace, ANTHROPIC_API_KEY="")
    assert not workers.living(home, diary)


async def test_a_shell_that_names_no_model_does_not_get_another_shells(command, home, workspace, diary):
    home.settings_file.write_text("FABR_MODEL=openai:local\n")
    await command(workspace, FABR_MODEL="claude-large")
    await command(diary, ANTHROPIC_API_KEY="")
    [hosted], [local] = workers.living(home, workspace), workers.living(home, diary)
    assert hosted != local


async def test_a_foreground_worker_leaves_a_workspace_with_another_model_alone(command, home, workspace, diary):
    workers.register_self(workspace, ADDRESS)
    await command(workspace)
    await command(diary)
    assert [one.pid for one in workers.living(home)] == [os.getpid()]
    await command(diary, FABR_MODEL="openai:local")
    [own] = workers.living(home, diary)
    assert own.is_ours and own not in workers.living(home, workspace)


async def test_tasks_from_an_older_fabr_wait_for_a_command_in_their_workspace(command, home, workspace, diary):
    start_task(diary)
    await command(workspace)
    assert not workers.living(home, diary)
    await command(diary)
    assert workers.living(home, diary) == workers.living(home)


async def test_the_app_shows_the_settings_that_the_workspaces_tasks_would_use(command, home, workspace, diary):
    async def shown(one):
        async with serving_app(workspace) as url, client_of(url, one) as client:
            settings = {row["name"]: row["value"] for row in (await client.get("/api/settings")).json()}
            model = (await client.get("/api/reach")).json()["destinations"][0]
        return settings["FABR_MODEL"], settings["FABR_EFFORT"], model["host"], model["keys"][0]["kept_in"]

    address = "http://me:a-secret@127.0.0.1:9/a-secret"
    await command(
        diary, FABR_MODEL="openai:local", FABR_EFFORT="low", OPENAI_BASE_URL=address, OPENAI_API_KEY="a-secret"
    )
    await command(workspace, FABR_MODEL="")
    home.settings_file.write_text("FABR_MODEL=claude-small\n")
    assert await shown(diary) == ("openai:local", "low", "127.0.0.1:9", "environment")
    assert (await shown(workspace))[:2] == ("claude-small", "")
    assert not any(b"a-secret" in file.read_bytes() for file in (home.path / "engine").rglob("*") if file.is_file())

    await down(home)
    assert (await shown(diary))[0] == "openai:local"
    checks = await doctor.examine(engine_control.home_as_tasks_see_it(diary), diary)
    assert "openai:local at 127.0.0.1:9 is not tried" in next(check.detail for check in checks if check.name == "model")


async def test_no_secret_of_a_shell_is_stored_whatever_its_name(command, home, diary):
    await command(
        diary,
        FABR_KEY_HOOK_URL="https://a-secret.example.com",
        FABRIC_HOOK_URL="https://a-secret.example.com",
        FABR_TEMPORAL_UI="https://me:a-secret@example.com",
        TEMPORAL_ADDRESS="me:a-secret@127.0.0.1:9",
        OPENAI_api_key="a-secret",  # The settings take a name in any letter case.
        OPENAI_base_url="http://127.0.0.1:9/a-secret",
    )
    [worker] = workers.living(home, diary)
    assert "a-secret" not in worker.file.read_text()
    assert not any(b"a-secret" in file.read_bytes() for file in (home.path / "engine").rglob("*") if file.is_file())


@pytest.mark.slow
def test_a_task_is_not_finished_by_another_workspaces_model_after_a_power_cut(terminal, model, home):
    model.names.add("claude-for-the-diary")
    model.script(plan=[plan(["may.md"])], execute=[hold := Hold(write("may.md", "rain\n"))])
    diary = beside(terminal, "diary", FABR_MODEL="claude-for-the-diary")
    task = diary.json("run", "Sum up May")["id"]
    diary.run("approve", task)
    assert hold.reached.wait(90)
    for process in (*workers.supervisors(home), *workers.living(home)):
        os.killpg(process.pid, signal.SIGKILL)
    hold.release.set()

    assert "Run `fabr up` there" in terminal.run("up").stderr
    eventually(lambda: "FABR_MODEL" in (diary.json("show", task)["outage"] or ""), 90)
    assert "FABR_MODEL" in diary.run("list").stdout
    assert diary.json("wait", task)["status"] == "done"
    assert {request["model"] for requests in model.requests.values() for request in requests} == {
        "claude-for-the-diary"
    }
