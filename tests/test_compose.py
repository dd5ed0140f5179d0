"""The compose file, played as `docker-compose config` gives it."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx2
import pytest

from tests.support.containers import PERSON, Stack, give_to, owners_in
from tests.support.model import KEY, call, plan
from tests.support.person import eventually, put

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture
def stack(tmp_path, temporal):
    return Stack(tmp_path, {"temporal:7233": temporal, "0.0.0.0": "127.0.0.1"})


def configure(stack, **variables):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    url = os.environ["ANTHROPIC_BASE_URL"]
    stack.configure(ANTHROPIC_API_KEY=KEY, ANTHROPIC_BASE_URL=url, FABR_WEB_PORT=port, **variables)


def test_with_no_variable_set_the_state_is_in_volumes_and_the_ports_are_on_loopback(stack):
    stack.configure()
    for name in ("worker", "web"):
        service = stack.services[name]
        mounts = {mount["target"]: (mount["type"], mount["source"]) for mount in service["volumes"]}
        assert mounts[service["environment"]["FABR_HOME"]] == ("volume", "home")
        assert mounts[service["working_dir"]] == ("bind", str(stack.clone / "workspace"))
    assert not {"ports", "container_name"} & stack.services["worker"].keys()  # Either would stop `--scale`.
    assert {port["host_ip"] for one in stack.services.values() for port in one.get("ports", [])} == {"127.0.0.1"}


def test_the_password_is_made_once(stack):
    stack.configure()
    passwords = []
    for _ in range(2):
        subprocess.run(stack.command_of("password"), check=True)
        [file] = stack.volume("password").iterdir()
        passwords.append(file.read_text().strip())
    assert passwords[0] == passwords[1] and len(passwords[0]) == 49 and passwords[0].isalnum()
    assert stack.services["postgres"]["environment"]["POSTGRES_PASSWORD_FILE"] == f"/password/{file.name}"


def test_on_a_fresh_clone_three_workers_take_a_task_with_a_command_to_done(stack, model):
    command = "python3 -c 'import openpyxl, os; print(os.getuid(), openpyxl.__name__)' > who.md"
    model.script(plan=[plan(["who.md"], requires=["shell"])], execute=[call("run_command", command=command)])
    configure(stack)
    fabr, workspace = stack.exec("worker"), stack.clone / "workspace"
    with ExitStack() as running:
        services = [running.enter_context(stack.up(name)) for name in ("worker", "worker", "worker", "web")]
        eventually(lambda: len((found := fabr.json("status"))["worker_pids"]) == 3 and found["web_url"], 240)
        assert "Landlock, because" in fabr.run("doctor").stdout

        task = fabr.json("run", "Say who runs commands")
        assert task["status"] == "needs-approval"
        fabr.run("approve", task["id"])
        eventually((workspace / "who.md").exists, 600)  # The toolkit is installed first.
        assert fabr.json("wait", task["id"])["status"] == "done"
        assert (workspace / "who.md").read_text() == f"{PERSON[0]} openpyxl\n"

        link = urlsplit(fabr.run("open").stdout.strip())
        assert str(link.port) == stack.services["web"]["ports"][0]["published"]
        with httpx2.Client(base_url=f"http://{link.netloc}", trust_env=False) as browser:
            assert "<title>Fabr</title>" in browser.get("/").text
            assert browser.post("/api/login", json={"ticket": link.fragment.rpartition("/")[2]}).json()["token"]
        assert [service.poll() for service in services] == [None] * 4
    assert owners_in(workspace) == owners_in(stack.volume("home")) == {PERSON}


@pytest.mark.parametrize("is_root", [False, True], ids=["another user's", "root's, as under rootless Docker"])
def test_a_folder_that_is_named_keeps_its_owner(stack, tmp_path, is_root):
    owner = (os.getuid(), os.getgid()) if is_root or os.geteuid() else (2345, 2346)
    put(notes := tmp_path / "my notes", {"Garden/seeds.md": "leeks\n"})
    give_to(owner, notes)
    configure(stack, FABR_WORKSPACE=str(notes))
    fabr = stack.exec("worker")
    fabr.run("add", "Order seeds", "--in", "Garden")
    assert len(list(notes.glob("Garden/*.todo.md"))) == 1
    doctor = subprocess.run([fabr.program, "doctor"], env=fabr.env, capture_output=True, text=True)
    assert "Landlock, because" in doctor.stdout
    assert owners_in(notes) == owners_in(stack.volume("home")) == {owner}


def test_a_task_goes_on_in_a_home_that_was_copied_into_the_volume(stack, terminal, model, home):
    model.script(plan=[plan(["*.md"])], execute=[call("write_file", path="seeds.md", content="leeks\n")])
    task = terminal.json("run", "List the seeds")["id"]
    terminal.run("down")
    shutil.copytree(home.path, stack.volume("home"))
    give_to(PERSON, terminal.folder)
    configure(stack, FABR_WORKSPACE=str(terminal.folder))
    fabr = stack.exec("worker")
    with stack.up("worker"):
        eventually(lambda: fabr.json("status")["worker_pids"], 120)
        fabr.run("approve", task)
        assert fabr.json("wait", task)["status"] == "done"
    assert (terminal.folder / "seeds.md").read_text() == "leeks\n"
