"""The Inbox in Chromium: a list, with one card open."""

import re

import pytest
from playwright.async_api import expect

from fabr.core.location import Location
from fabr.core.names import new_id
from fabr.core.status import Status
from fabr.workspace.workspace import Workspace
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app
from tests.support.model import Hold, definition, finish, plan, verdict, write
from tests.support.person import put, reached
from tests.support.waits import failed_task, open_gate, waiting_task

pytestmark = pytest.mark.slow


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium(viewport={"width": 1280, "height": 800}) as context:
        yield await logged_in(context, workspace, url)


@pytest.fixture
def boat(tmp_path, home):
    (tmp_path / "boat").mkdir()
    return Workspace.create(tmp_path / "boat", home)


def lines(page):
    return page.get_by_role("list", name="Waiting for you").get_by_role("button")


async def is_open(page, title):
    await expect(page.get_by_role("article")).to_have_accessible_name(title)
    await expect(lines(page).and_(page.locator("[aria-current]"))).to_contain_text(title)


async def click_again(page, control):
    """The second half of a double click, so slow that the control is no longer held."""
    await expect(control).to_be_enabled()
    await control.hover()
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)


async def test_keys_move_through_the_list_and_each_card_keeps_what_was_typed(workspace, boat, page):
    await waiting_task(workspace, "Ask", Status.NEEDS_GRANT)
    await waiting_task(workspace, "Help")
    await failed_task(boat, "Tar the hull")
    await expect(page).to_have_title("(3) laptop · Fabr")
    await page.keyboard.type("gi")
    await expect(lines(page)).to_have_text([re.compile(text) for text in ("Ask", "Needs help", r"Failed\s+boat")])
    await is_open(page, "Ask")
    await button(page, "Deny…").click()
    await page.get_by_label("Why not?").press_sequentially("just ask")
    await page.keyboard.press("Escape")
    await page.keyboard.press("ArrowDown")
    await is_open(page, "Help")
    await page.get_by_label("A hint").fill("Try the cellar")
    await page.get_by_label("Budget in all").fill("7")
    await lines(page).last.click()
    await page.get_by_label("Reply").fill("Use pitch")
    assert not await serious_problems(page)

    await page.reload()
    await expect(page.get_by_label("Reply")).to_have_value("Use pitch")
    await page.keyboard.press("k")
    await expect(page.get_by_label("A hint")).to_have_value("Try the cellar")
    await expect(page.get_by_label("Budget in all")).to_have_value("7")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Help")).to_be_focused()
    await page.keyboard.press("ArrowUp")
    await expect(page.get_by_label("Why not?")).to_have_value("just ask")
    await expect(lines(page).first).to_be_focused()


async def test_a_failed_task_of_another_workspace_is_dismissed_or_undone_in_place(boat, page):
    for title in ("Caulk", "Paint", "Tar"):
        await failed_task(boat, title)
    await page.get_by_role("link", name="Inbox 3").click()
    await lines(page).nth(1).click()
    await is_open(page, "Paint")
    dismiss = button(page.get_by_role("article"), "Dismiss")
    await dismiss.click()
    await is_open(page, "Tar")
    await click_again(page, dismiss)
    await button(page, "Undo all…").click()
    await button(page.get_by_role("dialog"), "Undo").click()
    await is_open(page, "Caulk")
    await expect(page).to_have_title("(1) laptop · Fabr")
    assert [(boat.root / name).exists() for name in ("Paint.md", "Tar.md")] == [True, False]


async def test_a_decision_opens_the_next_card_and_no_stray_press_approves_it(person, model, page):
    ids, sent = {}, []
    for title in ("First", "Second", "Third"):
        model.script(define=[[definition(), plan()]])
        await person.add(title)
        await person.run()
        ids[title] = person.todo.id
    page.on("request", lambda request: request.url.endswith("/approve") and sent.append(request.url.split("/")[-2]))
    await go(page, "inbox")
    approve = button(page, "Approve")
    await is_open(page, "First")
    await approve.click()
    await is_open(page, "Second")
    await click_again(page, approve)

    await lines(page).filter(has_text="Third").click()
    await is_open(page, "Third")
    await expect(approve).to_be_enabled()
    await approve.focus()
    await page.keyboard.down("Enter")
    await is_open(page, "Second")
    await expect(approve).to_be_enabled()
    await page.keyboard.down("Enter")  # It is still held.
    await approve.focus()
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await page.reload()
    await is_open(page, "Second")
    assert sent == [ids["First"], ids["Third"]]


async def test_a_task_that_fails_arrives_and_leaves_with_a_reply_or_a_new_try(person, model, page):
    model.script(execute=[write()], evaluate=[verdict("fail")] * 6)
    assert (await person.run_approved()).status == "failed"
    await page.get_by_role("link", name="Inbox 1").click()
    await expect(page.get_by_role("article")).to_contain_text("0 of 1 passed")
    model.script(execute=[hold := Hold(finish())])
    await page.get_by_label("Reply").fill("Use wool")
    await page.keyboard.press("Enter")
    await reached(hold)
    await expect(page.get_by_role("heading", name="Nothing is waiting for you")).to_be_visible()
    hold.release.set()
    await expect(page.get_by_role("list", name="Rounds")).to_contain_text("Use wool")
    await button(page, "Try again…").click()
    await button(page, "Redo").click()
    await expect(lines(page)).to_have_text([re.compile("Needs approval")])


async def test_grant_stays_in_view_under_a_long_diff(person, model, page):
    model.script(execute=[write(content="socks\n" * 150)])
    await person.run(ask=True)
    await person.approve()
    await go(page, "inbox")
    await expect(button(page, "Grant")).to_be_in_viewport(ratio=1)


async def test_among_thousands_it_draws_a_part_and_loads_only_the_card_that_is_read(workspace, page):
    with workspace.ledger.transaction():
        for number in range(2_000):
            task, title = new_id(), f"Plank {number:04}"
            put(workspace.root, {f"{title}.todo.md": f"---\nid: {task}\nstatus: needs-help\n---\n"})
            open_gate(workspace, task, Location(f"{title}.todo.md"), title)
    loads = []
    page.on("request", lambda request: "/api/tasks/" in request.url and loads.append(request.url))
    await page.get_by_role("link", name="Inbox 2000").click()
    await is_open(page, "Plank 0000")
    assert await lines(page).count() <= 200
    for _ in range(210):
        await page.keyboard.down("j")
    await page.keyboard.up("j")
    await is_open(page, "Plank 0210")
    await expect(button(page, "Resume")).to_be_in_viewport()
    await expect(lines(page).nth(210)).to_be_in_viewport()
    assert len(set(loads)) == 3 and await lines(page).count() < 500
