"""Temporal's UI serves the person, and no web page that has pointed a name of its own at this machine."""

import http.client
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.async_api import Error, expect

from fabr.engine import server
from tests.support.browser import chromium
from tests.support.person import eventually
from tests.support.services import Answer, BrightData

pytestmark = pytest.mark.slow

TITLE = "Sell the violin"


def get(host, port, path, name):
    """The status and the body. A port that speaks no HTTP gives neither."""
    connection = http.client.HTTPConnection(host, port, timeout=10)
    with closing(connection), suppress(OSError, http.client.HTTPException):
        connection.request("GET", path, headers={"Host": name})
        response = connection.getresponse()
        return response.status, response.read()
    return None, b""


def listening(pid):
    """The addresses of that process's listening sockets."""
    owned = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            owned.add(str(descriptor.readlink()))
    addresses = []
    for line in Path(f"/proc/{pid}/net/tcp").read_text().splitlines()[1:]:
        fields = line.split()
        if fields[3] == "0A" and f"socket:[{fields[9]}]" in owned:
            host, port = fields[1].split(":")
            addresses.append((socket.inet_ntoa(bytes.fromhex(host)[::-1]), int(port, 16)))
    return addresses


async def test_only_this_machines_own_names_get_a_tasks_history(terminal, home):
    task = terminal.json("run", TITLE)["id"]
    page = terminal.json("history", task)
    ui, paths = urlsplit(page["url"]), ["/api/v1/namespaces/default/workflows", "/metrics"]
    for name in (f"127.0.0.1:{ui.port}", "localhost:8000"):
        assert page["workflow_id"].encode() in get(ui.hostname, ui.port, paths[0], name)[1]
    for name in (f"rebound.example:{ui.port}", "localhost.rebound.example", ""):
        assert get(ui.hostname, ui.port, paths[0], name)[0] == 403

    addresses = listening(server.running(home).pid)
    answers = {at: b"".join(get(*at, path, "rebound.example")[1] for path in paths) for at in addresses}
    [(host, port)] = [at for at, body in answers.items() if task.encode() in body or TITLE.encode() in body]
    assert host != "127.0.0.1"
    async with chromium(hostile=True) as browser:
        tab = await browser.new_page()
        await tab.goto(page["url"])
        await expect(tab.get_by_text(page["workflow_id"]).first).to_be_visible()
        await expect(tab.get_by_text("load_checkpoint").first).to_be_attached()
        with pytest.raises(Error, match="ERR_UNSAFE_PORT"):
            await tab.goto(f"http://{host}:{port}/")

    terminal.run("down")
    assert get(ui.hostname, ui.port, "/", "localhost")[0] is None


def test_the_compose_stack_publishes_its_ui_through_the_guard_alone():
    services = yaml.safe_load((Path(__file__).parents[1] / "docker-compose.yml").read_text())["services"]
    ui, guard = services["ui"], services["ui-guard"]
    assert "ports" not in ui and int(ui["environment"]["TEMPORAL_UI_PORT"]) in server.PORTS_THAT_BROWSERS_REFUSE
    assert guard["command"][1] == f"ui:{ui['environment']['TEMPORAL_UI_PORT']}"

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with BrightData() as stand_in:
        stand_in.answer_with(Answer(b"the UI"))
        command = [sys.executable, *guard["entrypoint"][1:], f"127.0.0.1:{port}", urlsplit(stand_in.url).netloc]
        with subprocess.Popen(command) as process:
            try:
                assert eventually(lambda: get("127.0.0.1", port, "/", "localhost")[1]) == b"the UI"
                assert get("127.0.0.1", port, "/", "rebound.example")[0] == 403 and stand_in.count == 1
            finally:
                process.terminate()
