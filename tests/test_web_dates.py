"""Typing and picking dates, and todos that repeat, in Chromium."""

import asyncio
from datetime import date, datetime, time, timedelta

import pytest
from playwright.async_api import expect

from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.records.record import Record
from tests.support.browser import button, chromium, go, hold_replies, logged_in, serious_problems, serving_app, sheet
from tests.support.person import put, soon

pytestmark = pytest.mark.slow

WEDNESDAY = datetime(2043, 1, 7, 12)


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


def popover(page):
    return page.get_by_role("dialog", name="Date and repeat")


def chip(page):
    return page.get_by_role("button", name="Keep the words in the title")


async def is_saved(workspace, title, due=None, repeat=""):
    def saved():
        records = [Record(path.read_text()) for path in workspace.root.glob("*.todo.md")]
        return [(one.title, one.due and str(one.due), one.repeat_as_typed) for one in records]

    await soon(lambda: (title, due, repeat) in saved())


async def test_a_date_in_a_title_is_shown_and_can_be_refused_wherever_a_todo_is_added(workspace, page):
    await page.clock.set_fixed_time(WEDNESDAY)
    await page.keyboard.press("n")
    box = page.get_by_label("New todo in")
    await box.fill("Pay the plumber friday")
    await expect(chip(page)).to_have_text("Fri 9 Jan")
    assert not await serious_problems(page)
    await page.keyboard.type("\nBins every other Friday\nRead Friday Night Lights\n")
    await is_saved(workspace, "Pay the plumber", "2043-01-09")
    await is_saved(workspace, "Bins", "2043-01-09", "every other Friday")
    await is_saved(workspace, "Read Friday Night Lights")

    await box.fill("Watch Girl Friday")
    await expect(chip(page)).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(chip(page)).to_be_hidden()
    await page.keyboard.press("Enter")
    await is_saved(workspace, "Watch Girl Friday")
    await box.fill("Call Bo next friday")
    await expect(chip(page)).to_have_text("Fri 16 Jan")
    await button(page, "or Fri 9 Jan").click()
    await page.keyboard.press("Enter")
    await is_saved(workspace, "Call Bo", "2043-01-09")

    for screen, day in (("today", "07"), ("upcoming", "08"), ("planner", "07")):
        await go(page, screen)
        await expect(page.get_by_label("Add a todo for")).to_be_visible()
        await page.keyboard.press("n")
        await page.keyboard.type(f"Plain {screen}!?\nDated {screen}? 20 jan\n")
        await is_saved(workspace, f"Plain {screen}!?", f"2043-01-{day}")
        await expect(page.get_by_text(f"Added “Dated {screen}?” for Tue 20 Jan.")).to_be_visible()
        await page.get_by_label("Add a todo for").blur()

    for choice, saved in (("“Sow” Tomorrow", ("Sow", "2043-01-08")), ("“Sow tomorrow”", ("Sow tomorrow",))):
        await page.keyboard.press("Control+k")
        await page.get_by_role("combobox").fill("Sow tomorrow")
        await expect(page.get_by_role("option", name="Add the todo")).to_have_count(2)
        await page.get_by_role("option", name=f"Add the todo {choice}").click()
        await is_saved(workspace, *saved)
        await expect(sheet(page)).to_be_visible()


async def test_dates_and_repeats_are_picked_in_place(workspace, page):
    await page.clock.set_fixed_time(WEDNESDAY)
    await todos.add(workspace, Location(), "Bins")
    await page.get_by_role("link", name="Bins").focus()
    await page.keyboard.press("d")
    await page.keyboard.type("soon\n")
    await expect(popover(page).get_by_role("alert")).to_contain_text("is not a date")
    assert not await serious_problems(page)
    await popover(page).get_by_role("textbox").fill("next friday")
    await page.keyboard.press("Enter")
    await expect(button(page, "Fri 16 Jan")).to_be_focused()
    await page.keyboard.press("Enter")
    await is_saved(workspace, "Bins", "2043-01-16")
    await expect(page.get_by_role("link", name="Bins")).to_be_focused()

    await button(page, "Date of Bins: 16 Jan").click()
    await button(popover(page), "20 January 2043").click()
    await is_saved(workspace, "Bins", "2043-01-20")
    await page.get_by_role("link", name="Bins").click()
    await button(sheet(page), "Due 20 Jan").click()
    await page.keyboard.press("Escape")
    for opener, choice, saved in (
        ("Repeat", "Every 2 weeks", ("2043-01-20", "every 2 weeks")),
        ("Due 20 Jan", "Tomorrow", ("2043-01-08", "every 2 weeks")),
        ("every 2 weeks", "Stop repeating", ("2043-01-08",)),
        ("Due Tomorrow", "No date", ()),
    ):
        await expect(popover(page)).to_be_hidden()
        await button(sheet(page), opener).click()
        await button(popover(page), choice).click()
        await is_saved(workspace, "Bins", *saved)
    await expect(popover(page)).to_be_hidden()
    await page.keyboard.press("Control+z")
    await is_saved(workspace, "Bins", "2043-01-08")


async def test_what_repeats_comes_back_once_for_a_double_click_and_the_tick_can_be_undone(workspace, page):
    today, next_week = date.today(), str(date.today() + timedelta(7))
    await page.clock.set_fixed_time(datetime.combine(today, time(12)))
    text = f"- [ ] Water 🔁 every week ⏳ {today} 📅 {today}\n- [ ] Odd 📅 1/2/2027\n"
    put(workspace.root, {"Jobs.md": text})
    note = workspace.root / "Jobs.md"
    for title in ("Bins", "Cat"):
        await todos.add(workspace, Location(), title, today, repeat="weekly")
    await go(page, "today")
    await page.get_by_role("checkbox", name="Done: Bins").dblclick(delay=150)
    await expect(page.get_by_text("“Bins” repeats. Next:")).to_be_visible()
    await expect(page.locator(".line:focus-within")).to_contain_text("Cat")
    await is_saved(workspace, "Bins", next_week, "weekly")
    await is_saved(workspace, "Cat", str(today), "weekly")
    await button(page, "Undo").click()
    await is_saved(workspace, "Bins", str(today), "weekly")

    await page.get_by_role("checkbox", name="Done: Water").click()
    await expect(page.get_by_text("“Water” repeats. Next:")).to_be_visible()
    assert note.read_text() == text.replace(str(today), next_week)
    await page.keyboard.press("Control+z")
    await soon(lambda: note.read_text() == text)
    await page.get_by_role("link", name="Water").focus()
    await page.keyboard.press("d")
    await button(popover(page), "Tomorrow").click()
    await soon(lambda: note.read_text() == text.replace(str(today), str(today + timedelta(1))))
    await page.get_by_text("Checkboxes that are left out").click()
    await expect(page.get_by_text("“Odd” in Jobs.md: 1/2/2027 is not a date")).to_be_visible()


async def test_the_undo_key_takes_back_the_last_tick(workspace, page):
    put(workspace.root, {"Jobs.md": (text := f"- [ ] Water 📅 {date.today()}\n")})
    await todos.add(workspace, Location(), "Milk", date.today())
    await go(page, "today")
    boxes = [page.get_by_role("checkbox", name=f"Done: {title}") for title in ("Milk", "Water")]
    for box in boxes:
        await box.click()
        await expect(box).to_be_checked()
    for box in reversed(boxes):
        await expect(box).to_be_checked()
        await page.keyboard.press("Control+z")
        await expect(box).not_to_be_checked()
    assert (workspace.root / "Jobs.md").read_text() == text
    await expect(page.get_by_text("is open again.")).to_have_text(["“Water” is open again.", "“Milk” is open again."])


async def test_the_undo_key_waits_for_a_tick_that_shows_before_its_reply_comes(workspace, page):
    for title in ("Eggs", "Milk"):
        await todos.add(workspace, Location(), title, date.today())
    await go(page, "today")
    eggs, milk = (page.get_by_role("checkbox", name=f"Done: {title}") for title in ("Eggs", "Milk"))
    async with page.expect_response("**/complete"):
        await eggs.click()
    is_pressed = await hold_replies(page, "**/complete")
    await milk.click()
    await expect(milk).to_be_checked()
    await page.keyboard.press("Control+z")
    is_pressed.set()
    await expect(page.get_by_text("is open again.")).to_have_text("“Milk” is open again.")
    await expect(eggs).to_be_checked()


@pytest.mark.parametrize("slow_request", ["**/api/dates/words?*", "**/api/tasks/*"])
async def test_the_undo_key_takes_back_a_date_whose_popover_has_not_closed_yet(workspace, page, slow_request):
    is_pressed = asyncio.Event()

    async def go_on_late(route):
        await is_pressed.wait()
        await route.continue_()

    await todos.add(workspace, Location(), "Bins", date(2043, 1, 9))
    await page.get_by_role("link", name="Bins").focus()
    await page.keyboard.press("d")
    await page.route(slow_request, go_on_late)
    await page.keyboard.type("2043-02-01\n")
    await page.keyboard.press("Control+z")
    is_pressed.set()
    await expect(page.get_by_text("“Bins” is due again")).to_contain_text("9 Jan")
    await is_saved(workspace, "Bins", "2043-01-09")


async def test_the_undo_key_takes_back_a_new_todo_before_an_older_tick(workspace, page):
    await todos.add(workspace, Location(), "Milk", date.today())
    await go(page, "today")
    await (milk := page.get_by_role("checkbox", name="Done: Milk")).click()
    await expect(milk).to_be_checked()
    await page.get_by_label("Add a todo for today").fill("Oops")
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name="Oops").press("Control+z")
    await expect(page.get_by_text("“Oops” is gone again.")).to_be_visible()
    await expect(milk).to_be_checked()
    assert not (workspace.root / "Oops.todo.md").exists()


async def test_a_routine_has_one_date_on_every_screen_and_is_not_overdue(person, page):
    next_run = date.today() + timedelta(6)
    await person.add("Report", due=next_run - timedelta(7), repeat="weekly")
    assert (await person.run_approved()).status == "scheduled"
    await page.clock.set_fixed_time(datetime.combine(next_run - timedelta(1), time(12)))
    await page.reload()
    for route in (("planner", str(next_run - timedelta(7))), ("today",)):
        await go(page, *route)
        await expect(page.get_by_label("Add a todo for")).to_be_visible()
        await expect(page.get_by_role("listitem").filter(has_text="Report")).to_have_count(0)
    await go(page, "planner", str(next_run))
    await expect(page.get_by_role("list", name="Due")).to_contain_text("Report")
    await go(page, "upcoming")
    await expect(page.get_by_role("list", name="Tomorrow")).to_contain_text("Report")
    await go(page, "tasks", person.todo.id)
    await expect(button(page, "Date of Report: Tomorrow")).to_be_visible()
    await expect(sheet(page).get_by_text(f"Next: {next_run.day} {next_run:%b}")).to_be_visible()
    await button(sheet(page), "Next Tomorrow").click()
    await page.keyboard.type("friday\n")
    await expect(popover(page).get_by_role("alert")).to_contain_text("A routine runs when it repeats")
