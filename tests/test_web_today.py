"""Today, Upcoming and the Planner's checkboxes, in Chromium."""

from datetime import date, datetime, time, timedelta

import pytest
from playwright.async_api import expect

from fabr.client.tasks import todos
from fabr.core.location import Location
from tests.support.browser import (
    button,
    chromium,
    go,
    has_status,
    hold_replies,
    logged_in,
    serious_problems,
    serving_app,
)
from tests.support.model import write
from tests.support.person import put, soon

pytestmark = pytest.mark.slow


def day(ahead):
    return date.today() + timedelta(ahead)


def due_under(page, heading):
    return page.get_by_role("list", name=heading, exact=True).get_by_role("listitem")


def box(page, title):
    return page.get_by_role("checkbox", name=f"Done: {title}")


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


async def test_todos_and_checkboxes_are_listed_by_day_and_ticked_in_place(workspace, page):
    await page.get_by_role("link", name="Today").click()
    await expect(page.get_by_role("heading", name="Nothing is due today")).to_be_visible()

    note = workspace.root / "Trip/Plan.md"
    text = f"- [ ] Book <b>it</b> 📅 {day(0)}\n- [ ] Visa [due:: {day(-3)}]\n- [ ] Pack 📅 {day(1)}\n- [ ] Some day\n"
    text += f"- [x] Old 📅 {day(0)}\n- [ ] Water 🔁 every 2 days 📅 {day(-1)}\n"
    put(workspace.root, {"Trip/Plan.md": text, "Home/a.txt": ""})
    rent = await todos.add(workspace, Location("Home"), "Pay the rent", day(0))
    await todos.add(workspace, Location("Trip"), "Fly", day(9))
    await expect(due_under(page, "Due today")).to_have_text(["Pay the rent Home", "Book <b>it</b> Plan"])
    await expect(due_under(page, "Overdue")).to_contain_text(["Water Plan Yesterday", "Visa"])
    assert not await serious_problems(page)

    await box(page, "Pay the rent").click()
    await soon(lambda: "status: done" in (workspace.root / rent.location.path).read_text())
    await page.keyboard.press("ArrowDown")
    for is_ticked, saved in ((True, text.replace("[ ] Book", "[x] Book")), (False, text)):
        await page.keyboard.press("x")
        await expect(box(page, "Book")).to_be_checked(checked=is_ticked)
        assert note.read_text() == saved
    await box(page, "Water").click()
    await expect(page.get_by_text("“Water” repeats. Next: Tomorrow.")).to_be_visible()
    await expect(due_under(page, "Overdue")).to_have_count(1)

    await page.keyboard.press("Control+k")
    await page.keyboard.type("Upcoming")
    await page.keyboard.press("Enter")
    await expect(due_under(page, "Tomorrow")).to_contain_text(["Pack", "Water"])
    await expect(page.locator("main").get_by_role("list").last).to_have_text("Fly Trip")

    await go(page, "planner", day(1).isoformat())
    await expect(page.get_by_role("group").filter(has=page.locator("[aria-pressed=true]"))).to_contain_text("Pack")
    await box(page, "Pack").click()
    await soon(lambda: "[x] Pack" in note.read_text())

    await go(page, "today")
    await page.get_by_label("Add a todo for today").fill("Call Bo")
    await page.keyboard.press("Enter")
    await expect(due_under(page, "Due today")).to_contain_text(["Call Bo", "Book"])
    await page.clock.set_fixed_time(datetime.combine(day(1), time(7)))
    await expect(due_under(page, "Due today")).to_contain_text(["Water"])
    await page.get_by_role("link", name="Visa").click()
    await expect(page.get_by_role("checkbox", name="Some day")).to_be_visible()


async def test_a_ticked_checkbox_keeps_its_line_and_the_focus_while_the_reply_is_late(workspace, page):
    note, text = workspace.root / "Plan.md", f"- [ ] Book 📅 {day(0)}\n- [ ] Pack 📅 {day(0)}\n"
    put(workspace.root, {"Plan.md": text})
    await go(page, "today")
    may_reply = await hold_replies(page, "**/complete")
    await page.get_by_role("link", name="Book").press("x")
    await soon(lambda: "[x] Book" in note.read_text())
    put(workspace.root, {"Trip.md": f"- [ ] Visa 📅 {day(0)}\n"})
    await expect(box(page, "Visa")).to_be_visible()
    await expect(page.get_by_role("link", name="Book")).to_be_focused()
    may_reply.set()
    await expect(box(page, "Book")).to_be_checked()
    await page.keyboard.press("x")
    await soon(lambda: note.read_text() == text)


async def test_a_checkbox_is_handed_to_the_agent_and_ticked_when_it_is_done(person, model, page):
    put(person.workspace.root, {"Trip/Plan.md": f"- [ ] Make a list 📅 {day(0)}\n"})
    model.script(execute=[write()])
    await go(page, "today")
    await button(page, "Hand to the agent: Make a list").dblclick()
    await has_status(page, "Needs approval")
    await expect(due_under(page, "Due today")).to_have_text(["Make a list Trip Needs approval"])
    await button(page, "Approve").click()
    await has_status(page, "Done")
    assert (person.workspace.root / "Trip/Plan.md").read_text() == f"- [x] Make a list 📅 {day(0)}\n"
    await expect(box(page, "Make a list")).to_be_checked()
    await expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()
