"""What the web app says when something goes wrong, or before something is taken away."""

import json

import pytest
from playwright.async_api import expect

from fabr.client import sources
from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.demo.wire import Response
from fabr.skills import personal
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app, sheet
from tests.support.model import call, definition, finish, plan, write
from tests.support.person import put
from tests.test_skills import skill

pytestmark = pytest.mark.slow

JARGON = ("fabr ", "FABR_", "ANTHROPIC_", '{"', "Traceback")


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


async def jargon_in(part):
    """Also in what is folded away."""
    text = await part.text_content()
    return [word for word in JARGON if word in text]


async def test_a_stopped_task_names_the_cause_and_a_control(person, model, page):
    nested = json.dumps({"error": {"message": "Your credit balance is too low.", "code": 402}})
    model.script(
        define=[
            Response.error(402, "billing_error", f"Upstream said {nested}"),
            Response.error(404, "not_found_error", "model: nonesuch"),
        ]
    )
    await person.run()
    await go(page, "tasks", person.todo.id)
    card = page.get_by_role("group", name="The agent has stopped")
    await expect(card).to_contain_text("Your credit balance is too low. Add credit at the service. Then press Resume.")
    assert not await jargon_in(sheet(page))

    await card.get_by_label("Budget in all").fill("ten")
    await button(card, "Resume").click()
    await expect(page.get_by_text("“ten” is not a sum in dollars")).to_be_visible()
    await card.get_by_label("Budget in all").fill("$1,000")
    await button(card, "Resume").click()
    await expect(card).to_contain_text("Correct the name with “Model” in Settings.")
    await sheet(page).get_by_text("Execution", exact=True).click()
    await expect(sheet(page).get_by_text("Waiting: The API")).to_contain_text("Press Resume.")
    assert not await jargon_in(sheet(page))
    view = await person.view()
    assert view.budget_usd == 1000 and "FABR_MODEL. Then run `fabr resume`" in view.waiting.message


async def test_settings_take_sums_as_people_type_them(workspace, page):
    await go(page, "settings")
    budget = page.get_by_label("Budget for a task")
    for typed, stored in {"1,000": "1000", "$5": "5", "1.000,50": "1000.50", "2k": "2000"}.items():
        await budget.fill(typed)
        await button(page, "Save").click()
        await expect(budget).to_have_value(stored)
        assert workspace.home.settings.task_budget_usd == float(stored)
    refused = {
        "lots": "“Budget for a task” is not valid: “lots” is not a sum in dollars.",
        "1.000": "“Budget for a task” is unclear: “1.000” could be $1000 or $1.",
        "2,000,000": "“Budget for a task” is not valid: it must be under 1,000,000.",
    }
    for typed, words in refused.items():
        await budget.fill(typed)
        await button(page, "Save").click()
        await expect(page.get_by_role("alert")).to_contain_text(words)
    assert workspace.home.settings.task_budget_usd == 2000


async def test_a_source_with_no_fit_name_is_refused_in_words_and_a_removal_warns(workspace, page, tmp_path):
    put(tmp_path, {"Документы/a.md": "", "Résumé/a.md": ""})
    await go(page, "sources")
    await button(page, "Add a source").click()
    name, alert = page.get_by_label("Name, which todos give"), page.get_by_role("alert")
    await page.get_by_label("HTTP API").check()
    await page.get_by_label("Base URL").fill("https://api.example.com")
    await button(page, "Add").click()
    await expect(alert).to_contain_text("The source has no name. Give it one")
    await page.get_by_role("radio", name="Folder", exact=True).check()
    await page.get_by_role("textbox", name="Folder").fill(str(tmp_path / "Résumé"))
    await expect(name).to_have_attribute("placeholder", "resume")
    await page.get_by_role("textbox", name="Folder").fill(str(tmp_path / "Документы"))
    await button(page, "Add").click()
    await expect(alert).to_contain_text("“Документы” cannot name a source, because a name has up to 63 of the letters")
    await name.fill("Mes Reçus")
    await button(page, "Add").click()
    await expect(alert).to_contain_text("Give it one such as mes-recus.")
    await name.fill("papers")
    await button(page, "Add").click()

    await todos.add(workspace, Location(), "Sort @papers")
    await todos.add(workspace, Location(), "Buy papers")
    await button(page, "Remove").click()
    warning = page.get_by_role("dialog").get_by_role("status")
    await expect(warning).to_have_text("1 open todo will have to do without it: Sort @papers (it names it)")
    assert not await serious_problems(page)
    await button(page, "Remove anyway").click()
    await expect(page.get_by_role("listitem", name="@papers")).to_be_hidden()
    assert not await sources.everything(workspace)


async def test_an_undo_says_what_it_will_do_and_offers_nothing_when_there_is_nothing(person, model, page):
    put(person.folder, {"old.txt": "old\n"})
    work = [write("list.md", "socks\n"), call("trash", paths=["old.txt"]), finish()]
    model.script(define=[[definition(), plan(["list.md", "old.txt"]), *work]])
    await person.run_approved()
    await go(page, "tasks", person.todo.id)
    await button(page, "Undo all").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.locator(".notice p")).to_have_text(["Bring back old.txt", "Remove list.md"])
    await button(dialog, "Undo").click()
    await expect(button(page, "Undo all")).to_be_hidden()
    await button(page, "Restore").click()
    await expect(dialog.locator(".notice p")).to_have_text(["Bring back list.md", "Remove old.txt again"])
    await button(dialog, "Restore").click()

    await page.get_by_label("Choose list.md").check()
    (person.folder / "list.md").unlink()
    await button(page, "Undo 1").click()
    await expect(dialog.get_by_role("heading")).to_have_text("Nothing to undo")
    await expect(button(dialog, "Undo")).to_have_count(0)
    await button(dialog, "OK").click()
    await expect(dialog).to_be_hidden()


async def test_a_refusal_links_to_the_screen_that_puts_it_right(workspace, page):
    await go(page, "file", "%40papers%2Fa.md")
    await expect(page.get_by_role("alert")).to_contain_text("There is no source named @papers.")
    await page.get_by_role("link", name="Open Sources").click()
    await expect(page.get_by_role("heading", name="Sources", exact=True)).to_be_visible()


async def test_settings_list_the_skills_and_a_contract_names_the_one_it_uses(
    person, model, page, tmp_path, monkeypatch
):
    workspace, own = person.workspace, tmp_path / "person"
    monkeypatch.setattr("pathlib.Path.home", lambda: own)
    skill(workspace.root)
    skill(own, "invoices")
    put(workspace.root, {".agents/skills/broken/SKILL.md": "No header.\n"})
    await go(page, "settings")
    await expect(page.get_by_text("packing", exact=True)).to_have_attribute("title", ".agents/skills/packing")
    await expect(page.get_by_text(".agents/skills/broken is not loaded, because")).to_be_visible()
    await expect(page.get_by_text("invoices", exact=True)).to_be_hidden()
    await page.get_by_role("switch", name="Also use those in").check()
    await expect(page.get_by_text("invoices", exact=True)).to_be_visible()
    assert personal.is_on(workspace.home)

    model.script(define=[[definition(), plan(reads=["@skill:packing"])]])
    await person.run()
    await go(page, "tasks", person.todo.id)
    await expect(sheet(page).get_by_text("packing is .agents/skills/packing")).to_be_visible()
    assert not await serious_problems(page)
