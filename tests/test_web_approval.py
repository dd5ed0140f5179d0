"""The approval card, the switch that approves in advance, and an answer, in Chromium."""

import pytest
from playwright.async_api import expect

from fabr.workspace import approved_folders
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app, sheet
from tests.support.model import call, definition, finish, plan, write
from tests.support.person import soon
from tests.support.repository import make_repository

pytestmark = pytest.mark.slow


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium(viewport={"width": 1280, "height": 800}) as context:
        yield await logged_in(context, workspace, url)


async def test_the_card_shows_a_long_diff_and_keeps_approve_in_view(person, model, page):
    long = "".join(f"<b>line {number}</b>\n" for number in range(300))
    model.script(define=[[definition(), plan(), write(content=long), call("run_command", command="wc list.md")]])
    await person.add(notes="A long note.\n\n" * 40)
    await person.run()
    for route in (["inbox"], ["tasks", person.todo.id]):
        await go(page, *route)
        card = page.get_by_role("group", name="Approve this plan?")
        await expect(card.get_by_text("<b>line 0</b>")).to_be_in_viewport()
        await expect(button(card, "Approve")).to_be_in_viewport(ratio=1)
    words = await card.inner_text()
    assert "Show more (101 left)" in words and "Run: wc list.md" in words
    assert (words.count("$5.00"), words.count("A list exists"), words.count("Writes")) == (1, 1, 0)
    assert not await serious_problems(page)
    await button(card, "Approve").click()
    await person.until("done")
    assert (person.folder / "list.md").read_text() == long


async def test_the_card_shows_a_commit_and_the_result_names_it(person, model, page):
    make_repository(person.folder)
    model.script(define=[[definition(), plan(commit="Add a list"), write(), finish()]])
    await person.run()
    await go(page, "tasks", person.todo.id)
    await expect(page.get_by_text("Add a list on the new branch fabr/add-a-list")).to_have_count(1)
    await button(page, "Approve").click()
    await expect(page.locator("p", has_text="Committed").last).to_contain_text("fabr/add-a-list", timeout=30_000)
    await button(page, "Undo all").click()
    await expect(page.get_by_text("Remove the branch fabr/add-a-list")).to_be_visible()


async def test_the_card_shows_other_folders(person, model, page):
    model.script(define=[[definition(), plan(["../Taxes/2026/*.pdf"], reads=["../Archive"])]])
    await person.run()
    await go(page, "tasks", person.todo.id)
    await expect(page.get_by_text("Read and change Taxes/2026")).to_be_visible()
    await expect(page.get_by_text("Read Archive")).to_be_visible()


async def test_notes_that_are_not_saved_yet_go_along_and_drop_the_prepared_change(person, model, page):
    model.script(define=[[definition(), plan(), write(), finish()]])
    await person.run()
    await go(page, "tasks", person.todo.id)
    await button(page, "Edit Notes").click()
    await page.keyboard.type("No socks.")
    await button(page, "Approve").click()
    await person.until("done")
    assert not (person.folder / "list.md").exists()


async def test_the_switch_approves_a_folder_in_advance_and_an_answer_leads(person, model, page, workspace):
    model.script(define=[[definition(), plan([]), finish("It has <b>socks</b>.")]])
    await person.add()
    await go(page, "tasks", person.todo.id)
    await page.get_by_role("switch", name="in advance for “Trip”").check()
    assert await soon(lambda: approved_folders.listed(workspace)) == [person.todo.location.parent]
    await button(page, "Generate with AI").click()
    await expect(sheet(page).get_by_role("region", name="Answer")).to_contain_text("It has <b>socks</b>.")
    await go(page, "settings")
    await page.get_by_role("switch", name="in advance for “Trip”").click()
    await expect(page.get_by_text("It is off everywhere")).to_be_visible()
    assert not approved_folders.listed(workspace)
