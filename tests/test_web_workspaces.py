"""One web app for all of a home's workspaces."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import httpx2
import pytest
from playwright.async_api import expect

from fabr.client import engine_control
from fabr.client.tasks.overview import Overview
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.engine import webapp
from fabr.web import sites
from fabr.workspace.workspace import Workspace
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.model import definition
from tests.support.pages import make_page
from tests.support.person import Terminal, put
from tests.support.waits import waiting_task

pytestmark = pytest.mark.slow


def workspace_at(root, home, files=None):
    root.mkdir(parents=True)
    put(root, files or {})
    return Workspace.create(root, home)


@pytest.fixture
def boat(tmp_path, home):
    return workspace_at(tmp_path / "disk" / "boat", home, {"Tar the hull.todo.md": "", "log.md": "At sea"})


@asynccontextmanager
async def client_of(url, workspace):
    async with httpx2.AsyncClient(base_url=url, trust_env=False, timeout=30) as client:
        login = await client.post("/api/login", json={"ticket": engine_control.logins(workspace).new_ticket()})
        client.headers["Authorization"] = f"Bearer {login.json()['token']}"
        yield client


async def test_a_path_acts_in_the_workspace_that_it_names_or_else_in_that_of_the_login(workspace, boat):
    put(workspace.root, {"log.md": "At home"})
    async with serving_app(workspace) as url, client_of(url, workspace) as first, client_of(url, boat) as second:
        log, named = "/api/file/content?path=log.md", f"/w/{boat.id}"
        assert [(await web.get(log)).text for web in (first, second)] == ["At home", "At sea"]
        assert (await first.get(named + log)).text == "At sea"
        assert (await first.get(f"/w/nosuchone{log}")).status_code == 404
        for path in (named + log, f"{named}/api/workspaces", f"{named}{named}/"):
            assert (await first.get(path, headers={"Authorization": f"Bearer {boat.id}-"})).status_code == 401

        engine_control.logins(boat).end_all()
        assert (await first.get(log)).status_code == 401


async def test_adding_a_folder_has_the_guards_of_init(workspace, boat, tmp_path, home):
    put(tmp_path, {"file.txt": "", "disk/boat/cabin/a.md": "", "home/inner/a": ""})
    (tmp_path / "link").symlink_to(home.path)
    async with serving_app(workspace) as url, client_of(url, workspace) as web:

        async def add(path):
            return await web.post("/api/workspaces", json={"path": str(path)})

        for path in (home.path, home.path / "inner", tmp_path / "link"):
            assert "keeps its own state" in (await add(path)).json()["cause"]
        for path in (tmp_path / "missing", tmp_path / "file.txt", "/a\0b"):
            assert (await add(path)).status_code == 404
        for path in ("", ".", "~nobody-at-all"):
            assert "not a whole path" in (await add(path)).json()["cause"]
        assert not (tmp_path / "missing").exists() and len((await web.get("/api/workspaces")).json()) == 2

        assert (await add(boat.root)).json() == {"id": boat.id, "notices": []}
        for path in (boat.root / "cabin", boat.root):
            [notice] = (await add(path)).json()["notices"]
            assert notice.startswith(f"{boat.root / 'cabin'} is a workspace of its own, nested inside")
        assert [one["name"] for one in (await web.get("/api/workspaces")).json()] == ["boat", "cabin", "laptop"]


async def test_a_workspace_is_held_only_while_it_is_used(workspace, boat, home, monkeypatch):
    monkeypatch.setattr(sites, "KEPT_SECONDS", 0)
    await waiting_task(boat, "Find the leak")
    held = sites.Sites(home)
    with held.using(workspace.id) as site:
        update = await anext(site.board.follow())
        held.tidy()
        assert [(one.name, one.waiting) for one in update.workspaces] == [("boat", 1), ("laptop", 0)]
        assert list(held.held) == [workspace.id]
    held.tidy()
    assert not held.held


async def test_the_overview_counts_past_its_cards_and_finds_what_can_never_start(boat, home):
    for number in range(102):
        await waiting_task(boat, f"Plank {number}")
    put(boat.root, {"Sail.todo.md": "---\nid: sailaway22\nstatus: queued\nafter: [No such todo]\n---\n"})
    boat.ledger.tasks.start(boat.ref("sailaway22"), Location("Sail.todo.md"), "Sail", 1)
    boat.ledger.tasks.set_status(boat.ref("sailaway22"), Status.QUEUED)
    overview = Overview(home)
    async with asyncio.timeout(20):
        while (summary := (await overview.summaries())[0]).waiting != 103:
            await asyncio.sleep(0.02)
    assert [card.title for card in summary.cards] == [f"Plank {number}" for number in range(100)]


def test_the_port_of_an_older_fabr_is_kept(workspace, home):
    port = webapp.choose_port(home)
    (home.folder("web") / "port").rename(home.folder("web", workspace.id) / "port")
    assert webapp.choose_port(home) == port


async def test_tabs_keep_their_workspaces_and_one_that_is_away_comes_back(workspace, boat, tmp_path):
    await waiting_task(boat, "Find the leak")
    put(tmp_path, {"shed/Oil the saw.todo.md": ""})
    async with serving_app(workspace) as url, chromium() as context:
        first = await logged_in(context, workspace, url)
        await first.get_by_label("New todo in laptop").fill("Half typed")
        await button(first, "Workspace: laptop").click()
        await expect(first.get_by_role("link", name="boat")).to_contain_text("1 waiting")
        assert not await serious_problems(first)
        await first.get_by_role("link", name="boat").click()
        await expect(first.get_by_label("New todo in boat")).to_have_value("")

        second = await logged_in(context, workspace, url)
        await first.reload()
        await expect(first.get_by_role("link", name="Tar the hull")).to_be_visible()
        await expect(second).to_have_title("(1) laptop · Fabr")

        (tmp_path / "disk").rename(tmp_path / "unplugged")
        await expect(first.get_by_role("heading", name="This workspace is away")).to_be_visible()
        await go(second, "inbox")
        await expect(second.get_by_role("region", name="boat is away")).to_contain_text("Find the leak")
        await expect(second).to_have_title("laptop · Fabr")
        async with client_of(url, boat) as web:
            assert (await web.post("/api/tasks", json={"title": "Lost"})).json()["code"] == "Away"
        assert not (tmp_path / "disk").exists()
        (tmp_path / "unplugged").rename(tmp_path / "disk")
        await expect(first.get_by_role("link", name="Tar the hull")).to_be_visible()

        boat.root.rename(tmp_path / "yacht")
        await second.keyboard.press("w")
        await button(second, "Add a workspace").click()
        await second.get_by_label("Folder", exact=True).fill(str(tmp_path / "sched"))
        await button(second, "Add and open").click()
        await expect(second.get_by_role("dialog").get_by_role("alert")).to_contain_text("There is no folder")
        await second.get_by_label("Folder", exact=True).fill(str(tmp_path / "yacht"))
        await button(second, "Add and open").click()
        for tab in (first, second):
            await expect(tab).to_have_title("(1) yacht · Fabr")
            assert tab.url.startswith(f"{url}w/{boat.id}/")


async def test_a_card_comes_back_after_an_absence_that_only_its_request_saw(workspace, boat, tmp_path, monkeypatch):
    await waiting_task(boat, "Find the leak")
    async with serving_app(workspace) as url, chromium() as context:
        tab = await logged_in(context, workspace, url)
        await expect(tab).to_have_title("(1) laptop · Fabr")
        seen = await Overview(workspace.home).summaries()
        monkeypatch.setattr(Overview, "summaries", AsyncMock(return_value=seen))  # As between two of its looks.

        (tmp_path / "disk").rename(tmp_path / "unplugged")
        await go(tab, "inbox")
        card = tab.get_by_role("article", name="Find the leak")
        await expect(card.get_by_role("alert")).to_contain_text("Bring it back, or add it from its new place.")
        (tmp_path / "unplugged").rename(tmp_path / "disk")
        await expect(card.get_by_role("alert")).to_have_count(0)
        await expect(card.get_by_role("button").first).to_be_visible()


async def test_a_page_and_its_unsent_saves_stay_in_their_workspace(workspace, boat):
    for one in (workspace, boat):
        make_page(one)
    async with serving_app(workspace) as url, chromium(hostile=True) as context:
        tab = await logged_in(context, workspace, url)
        async with client_of(url, boat) as web:
            feed = (await web.get("/api/pages/board/feed")).json()
        save = {"id": "s", "at": 1, "slug": "board", "owner": feed["owner"], "base": {}, "isConfirmed": True}
        await tab.evaluate(
            "save => localStorage['page save s'] = save", json.dumps(save | {"patch": {"set": {"a": 1}}})
        )
        await go(tab, "pages", "board")
        frame = await (await tab.wait_for_selector("iframe")).content_frame()
        await frame.wait_for_url("**/frame/*")
        for path in (f"w/{boat.id}/api/file/content?path=log.md", "api/workspaces"):
            assert (
                await frame.evaluate("url => fetch(url).then(() => 'sent', () => 'refused')", url + path) == "refused"
            )
        await asyncio.sleep(1.2)  # The outbox tries each second.
        assert not await tab.get_by_text("kept for the page").count()

        await tab.goto(f"{url}w/{boat.id}/")
        await tab.wait_for_function("() => !localStorage['page save s']")
        async with client_of(url, boat) as web:
            assert (await web.get("/api/pages/board/feed")).json()["snapshot"]["kv"]["a"] == 1


async def test_one_process_serves_both_and_the_inbox_decides_a_task_of_the_other(terminal, model, workspace, boat):
    model.script(define=[definition(questions=["Which colour?"])])
    aboard = Terminal(boat.root, terminal.env)
    task = (await asyncio.to_thread(aboard.json, "run", "Paint the mast"))["id"]
    for record in boat.root.glob("Paint*.md"):  # A todo with the same id must not be taken for it.
        shutil.copy(record, workspace.root)
    there, here = [await asyncio.to_thread(one.json, "open") for one in (aboard, terminal)]
    assert here["web_url"] == there["web_url"] and len(webapp.living(workspace.home)) == 1

    async with chromium() as context:
        page = await context.new_page()
        await page.goto(here["url"])
        await expect(page).to_have_title("(1) laptop · Fabr")
        await page.get_by_role("link", name="Inbox 1").click()
        card = page.get_by_role("article", name="Paint the mast")
        await expect(card.get_by_role("heading", level=2)).to_contain_text("boat")
        await expect(card.get_by_role("link").first).to_have_attribute("href", f"/w/{boat.id}/#/tasks/{task}")
        await card.get_by_label("Which colour?").fill("Ochre")
        await button(card, "Answer").click()
        await button(card, "Approve").click()
        assert not await serious_problems(page)
        await expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
        assert (await asyncio.to_thread(aboard.json, "wait", task))["status"] == "done"

        await page.goto(there["url"])
        await expect(page).to_have_title("boat · Fabr")
