"""Choosing a model in the web app, and a task whose model is out of reach."""

import os

import pytest
from playwright.async_api import expect

from fabr.client import engine_control, preferences
from fabr.demo.wire import Response
from tests.support.browser import button, chromium, go, has_status, serious_problems, serving_app, sheet
from tests.support.model import KEY, MODEL
from tests.test_first_run import wants_workspace

pytestmark = pytest.mark.slow


@pytest.fixture
async def open_app(workspace):
    async with serving_app(workspace) as url, chromium() as context:

        async def open_it():
            page = await context.new_page()
            await page.goto(engine_control.login_link(workspace, url))
            await expect(page.get_by_role("heading", level=1)).to_be_visible()
            return page

        yield open_it


@pytest.fixture
def no_key(home, monkeypatch):
    """It must come before `person`, whose worker notes the keys that it has."""
    monkeypatch.delenv("ANTHROPIC_API_KEY")


def field(page, label):
    return page.get_by_label(label, exact=True)


async def test_the_first_screen_refuses_a_wrong_key_and_goes_on_with_a_right_one(no_key, person, model, open_app, home):
    model.before = wants_workspace
    await person.add()
    page = await open_app()
    await field(page, "Key").fill("a-wrong-key")
    await button(page, "Connect").click()
    await expect(page.get_by_role("alert")).to_contain_text("refused the key. Copy it again")
    assert not home.credentials.places() and not home.settings_file.exists()
    assert not await serious_problems(page)

    await field(page, "Key").fill(KEY)
    await page.keyboard.press("Enter")
    await expect(field(page, "Workspace id")).to_be_focused()
    await page.keyboard.type("wrkspc_1\n")
    await expect(page.get_by_text("called a tool and took its result, for")).to_be_visible()
    await page.get_by_role("link", name="Make a list").click()
    await button(page, "Generate with AI").click()
    await has_status(page, "Needs approval")


async def test_the_choice_can_be_put_off_and_a_banner_leads_back_to_it(no_key, person, model, open_app, home):
    model.key, model.names = "none", {"qwen3:8b"}
    await person.add()
    page = await open_app()
    await button(page, "Not now").click()
    await page.reload()
    await page.get_by_role("checkbox", name="Done: Make a list").click()
    await button(page, "Choose a model").click()

    await field(page, "Key").fill("a-key-for-the-first-service")
    await page.get_by_label("Service").select_option("Ollama")
    await expect(field(page, "Key (optional)")).to_have_value("")
    await field(page, "Address").fill(os.environ["OPENAI_BASE_URL"])
    await field(page, "Model").fill("qwen3:8b")
    await button(page, "Connect").click()
    await expect(page.get_by_role("heading", name="Tasks")).to_be_visible()
    await expect(button(page, "Choose a model")).to_be_hidden()
    assert home.settings.model == "openai:qwen3:8b" and not home.credentials.places()


async def test_settings_change_the_service_try_any_models_key_and_label_every_field(no_key, model, open_app, home):
    page = await open_app()
    await go(page, "settings")
    await expect(page.locator("label.field")).to_have_count(len(preferences.everything(home)))
    await button(page, "Choose a model…").click()
    dialog = page.get_by_role("dialog")
    await dialog.get_by_label("Service").select_option("vLLM or another server")
    await field(dialog, "Address").fill(os.environ["OPENAI_BASE_URL"])
    await field(dialog, "Model").fill(MODEL)
    await field(dialog, "Key (optional)").fill(KEY)
    await button(dialog, "Connect").click()
    await expect(page.get_by_text(f"Tasks use openai:{MODEL}")).to_be_visible()

    await button(page, "Change OpenAI-format key").click()
    await page.keyboard.type("a-wrong-key\n")
    await expect(page.get_by_text("refused the key")).to_be_visible()

    await page.get_by_text("Models and servers").click()
    await page.get_by_label("Model that checks results").fill("claude-nonesuch")
    await button(page, "Remove OpenAI-format key").click()
    await button(page, "Remove").click()
    await button(page, "Save").click()
    await expect(page.get_by_text("The evaluator's model")).to_be_visible()
    await button(page, "Set Anthropic key").click()
    await page.keyboard.type(f"{KEY}\n")
    await expect(page.get_by_text("does not know the model claude-nonesuch")).to_be_visible()


async def test_an_outage_shows_in_the_list_and_whole_in_the_sheet_until_a_try_works(person, model, open_app):
    model.names.add("claude-haiku-4-5")
    model.script(define=[Response.error(503, "api_error", "Down for repairs. " * 12, {"retry-after": "300"})])
    await person.start(model="claude-haiku-4-5")
    outage = (await person.until_outage()).outage
    page = await open_app()
    line = page.get_by_role("link", name="Make a list")
    await expect(line).to_contain_text("is failing: Down for repairs")
    await line.click()
    await expect(sheet(page).get_by_text("claude-haiku-4-5", exact=True)).to_be_visible()
    notice = sheet(page).get_by_role("status").get_by_text(outage)
    await page.set_viewport_size({"width": 390, "height": 800})
    await expect(notice).to_be_in_viewport(ratio=1)
    assert await notice.evaluate("text => text.scrollWidth <= text.clientWidth")
    assert not await serious_problems(page)

    await button(page, "Try now").click()
    await has_status(page, "Needs approval")
    await expect(notice).to_be_hidden()
