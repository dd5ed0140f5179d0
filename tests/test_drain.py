"""A worker or web app that is replaced or stopped first finishes what must not be cut."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from fabr.client import engine_control
from fabr.client.pages import bridge
from fabr.core.protocol import PageRef
from fabr.engine import engine, processes, workers
from fabr.engine.schedules import page_schedule_id
from fabr.pages.page import Page
from tests.support.model import Hold, call, definition
from tests.support.pages import approve, make_page, snapshot_of
from tests.support.person import put, reached, soon
from tests.support.schedules import described_when
from tests.support.services import Answer, BrightData

pytestmark = pytest.mark.slow

LONGER_THAN_TEMPORALS_GRACE = 3


@pytest.fixture
def web_search(terminal):
    with BrightData() as service:
        terminal.env |= service.environment()
        service.hold()
        yield service


@pytest.fixture
def slow_site(home):
    (home.folder() / "settings.env").write_text("FABR_PRIVATE_HOSTS=127.0.0.1")
    with BrightData() as service:
        service.answer_with(Answer({"set": {"fetched": True}}))
        service.hold()
        yield service


def start_granted_call(terminal, model, web_search):
    model.script(execute=[call("web_search", query="desks")])
    task = terminal.json("run", "Search")["id"]
    terminal.run("approve", task)
    assert terminal.json("wait", task)["status"] == "needs-grant"
    terminal.run("grant", task)
    web_search.wait_for(1)
    return task


async def test_new_variables_replace_a_worker_and_cut_nothing(terminal, model, workspace, web_search, slow_site):
    script = f"import urllib.request\nprint(urllib.request.urlopen('{slow_site.url}', b'').read().decode())"
    make_page(workspace, script=script, refresh={"cron": "0 0 29 2 *"})
    await approve(workspace)
    searching = start_granted_call(terminal, model, web_search)
    model.script(define=[reply := Hold(definition())])
    thinking = terminal.json("run", "Think", "--detach")["id"]
    await reached(reply)
    client = (await engine.connect(engine.endpoint(workspace.home))).client
    schedule = client.get_schedule_handle(page_schedule_id(PageRef(workspace.id, "board")))
    await described_when(schedule, bool)
    await schedule.trigger()
    slow_site.wait_for(1)
    [old] = workers.living(workspace.home)

    terminal.env["FABR_EFFORT"] = "high"
    assert terminal.json("run", "Another")["status"] == "needs-approval", "the new worker does not wait for the old"
    assert model.requests["plan"][-1]["output_config"] == {"effort": "high"}
    await asyncio.sleep(LONGER_THAN_TEMPORALS_GRACE)
    for held in (web_search.release, slow_site.release, reply.release.set):
        held()

    assert terminal.json("wait", searching)["status"] == "done" and web_search.count == 1
    assert terminal.json("wait", thinking)["status"] == "needs-approval" and len(model.requests["define"]) == 3
    [run] = (await schedule.describe()).info.recent_actions
    assert await client.get_workflow_handle(run.action.workflow_id).result() == "refreshed"
    assert (await snapshot_of(workspace))["kv"] == {"fetched": True} and slow_site.count == 1
    await soon(lambda: not processes.draining(workspace.home))
    assert old.pid not in terminal.json("status")["worker_pids"]


def test_down_waits_for_a_granted_call_even_of_a_paused_task(terminal, model, workspace, web_search):
    task = start_granted_call(terminal, model, web_search)
    terminal.run("pause", task)
    with ThreadPoolExecutor() as pool:
        down = pool.submit(terminal.run, "down")
        time.sleep(LONGER_THAN_TEMPORALS_GRACE + 2)
        was_waiting = not down.done()
        web_search.release()
    [grant] = workspace.ledger.grants.of_task(workspace.ref(task))
    assert grant.state == "done" and was_waiting and "Waiting for" in down.result().stderr
    assert not processes.draining(workspace.home) and not engine.endpoint(workspace.home)


async def test_a_web_app_that_is_replaced_answers_the_action_in_hand(terminal, workspace, slow_site):
    make_page(workspace)
    put(workspace.root, {"act.py": f"import urllib.request\nurllib.request.urlopen('{slow_site.url}', b'')\nprint(7)"})
    digest, action = (await Page.read(workspace, "board")).digest, {"kind": "script", "script": "act.py"}
    review = await bridge.review(workspace, "board", digest, action)
    await bridge.approve(workspace, "board", digest, action, review.pin)
    [grant] = (await bridge.feed(workspace, "board")).grants
    url, logins = terminal.json("up")["web_url"], engine_control.logins(workspace)
    headers = {"Authorization": f"Bearer {logins.redeem(logins.new_ticket())}"}
    body = {"digest": digest, "grant": grant["id"], "request": "r", "clicked": True}

    async with httpx2.AsyncClient(base_url=url, headers=headers, trust_env=False, timeout=60) as app:
        acting = asyncio.create_task(app.post("/api/pages/board/call", json=body))
        await asyncio.to_thread(slow_site.wait_for, 1)
        async with app.stream("GET", "/api/events"):  # An open tab must not keep the old one alive.
            assert terminal.json("up", env={"FABR_EFFORT": "high"})["web_url"] == url
            await asyncio.sleep(LONGER_THAN_TEMPORALS_GRACE)
            slow_site.release()
            assert (await acting).json()["body"] == 7
            await soon(lambda: not processes.draining(workspace.home))
