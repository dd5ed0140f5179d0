"""Managing pages in the app: their refresh, asking the agent, and the library."""

import json
import shutil
from datetime import date

import pytest
from playwright.async_api import expect

from fabr.client.pages import page_manager
from fabr.core.errors import FabrError
from fabr.core.mask import Mask
from fabr.demo.stage import SAMPLE
from fabr.pages.script_failures import ScriptFailed
from fabr.sandbox.process import Ended
from tests.support.browser import button, chromium, go, logged_in, serious_problems, serving_app, sheet
from tests.support.pages import BRIDGE, GATED, approve, from_page_menu, make_page, snapshot_of
from tests.support.person import put, soon

pytestmark = pytest.mark.slow


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ("Traceback (most recent call last):\n  File \"r.py\", line 1\n    a['x']\nKeyError: 'x'\n", "KeyError: 'x'"),
        ("OSError: first\n\nDuring handling:\n  File\ncsv.Error: second\nA note", "csv.Error: second"),
        ("r.js:1\nthrow x\n^\n\nError [E_1]: boom\n    at r.js:1\n\nNode.js v22.1.0\n", "Error [E_1]: boom"),
        ("1 | throw x\n    ^\nerror: boom\n      at r.ts:1\n\nBun v1.2.0 (Linux x64)\n", "error: boom"),
        ("Reading\r\nRow 7 has no date\r\n\r\n", "Row 7 has no date"),
    ],
)
def test_a_scripts_failure_is_summed_up_by_its_reason(output, reason):
    failure = ScriptFailed("r", Ended(1, None, output), "", Mask({}))
    assert failure.summary == f"r: {reason}" and failure.details.splitlines()[0] == output.splitlines()[0]


async def test_a_failures_summary_and_details_hold_no_secret(workspace, home):
    home.bank.put("passport", "X9988776655")
    for secret in ("'X99887' + '76655'", "'-----BEGIN PRIVATE' + ' KEY-----\\nX9988'"):
        folder = make_page(workspace, script=f"raise ValueError({secret})")
        await approve(workspace)
        with pytest.raises(FabrError):
            await page_manager.refresh(workspace, "board")
        last = json.loads((folder / "page.json").read_text())["lastRefresh"]
        assert last["summary"] and last["details"] and "X9988776655" not in str(last) and "KEY-----" not in str(last)


async def test_a_script_is_given_and_changed_in_the_app_and_runs_only_once_approved(person, workspace, page):
    make_page(workspace, projectId="Money")
    scripts = {f"Money/{name}.py": f"""print('{{"set": {{"by": "{name}"}}}}')""" for name in ("one", "two", "hidden")}
    put(workspace.root, scripts | {".fabrignore": "hidden.py", "Other/three.py": ""})
    assert await page_manager.scripts_for(workspace, "board") == ["Money/one.py", "Money/two.py"]
    await go(page, "pages", "board")
    shown, script = page.frame_locator("iframe").locator("output"), page.get_by_label("The script")

    await from_page_menu(page, "Add a refresh script")
    await script.fill("Money/none.py")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("There is no script at Money/none.py")
    assert not await serious_problems(page)
    await script.fill(" ./Money/one.py")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_contain_text('"by": "one"')
    assert not (await page_manager.view(workspace, "board")).approvals
    await button(page, "Approve and run").click()
    await expect(shown).to_have_text('{"by":"one"}')

    await from_page_menu(page, "Script and schedule")
    await expect(page.get_by_label("When it runs")).to_have_value("every hour")
    await script.fill("Money/two.py")
    await page.get_by_text("Arguments, folders and hosts").click()
    await page.get_by_label("Arguments,").fill("--year\n 2027 \n")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Run python3 Money/two.py --year 2027")
    await button(page, "Not now").click()
    with pytest.raises(FabrError, match="has changed since it was approved"):
        await page_manager.refresh(workspace, "board")
    assert (await snapshot_of(workspace))["kv"] == {"by": "one"}

    (workspace.root / "Money/two.py").unlink()
    await page.reload()
    await button(page, "Choose the script…").click()
    await expect(script).to_have_value("Money/two.py")


async def test_a_refresh_shows_that_it_runs_why_it_failed_and_its_new_data(workspace, page):
    make_page(workspace, BRIDGE + "<input aria-label=Typed>", script=GATED, kind="interactive")
    word = workspace.root / "word.txt"
    word.write_text("ten")
    await approve(workspace)
    await go(page, "pages", "board")
    frame, failure = page.frame_locator("iframe"), page.get_by_text("The last refresh failed")
    await button(page, "Refresh now").click()
    reason = "ValueError: invalid literal for int() with base 10: 'ten'"
    await expect(failure).to_have_text(f"The last refresh failed. scripts/refresh.py: {reason}")
    await expect(page.get_by_text("Traceback")).to_be_hidden()
    await page.get_by_text("Details").click()
    assert "Traceback (most recent call last):\n  File" in await page.locator("pre").inner_text()
    assert not await serious_problems(page)

    word.write_text("")
    await button(page, "Refresh now").click()
    await expect(page.get_by_text("Refreshing…")).to_be_visible()
    await expect(failure).to_be_hidden()
    other = await page.context.new_page()
    await other.goto(page.url.removesuffix("/board"))
    await expect(other.get_by_role("link", name="Board")).to_contain_text("Refreshing…")
    word.write_text("1")
    await expect(other.get_by_role("link", name="Board")).to_contain_text("Refreshed")
    await expect(frame.locator("output")).to_have_text('{"n":1}')
    await expect(button(page, "Show it")).to_be_hidden()

    await frame.get_by_label("Typed").fill("half a word")
    word.write_text("2")
    await page_manager.refresh(workspace, "board")  # As its schedule would.
    await expect(button(page, "Show it")).to_be_visible()
    await expect(frame.get_by_label("Typed")).to_have_value("half a word")
    await button(page, "Show it").click()
    await expect(frame.locator("output")).to_have_text('{"n":2}')
    await expect(button(page, "Show it")).to_be_hidden()


async def test_the_library_keeps_its_folder_and_only_a_wish_in_words_starts_a_task(person, workspace, page, model):
    put(workspace.root, {"Home/Bills/a.txt": "", "Work/a.txt": ""})
    make_page(workspace, projectId="Home/Bills")
    make_page(workspace, slug="hours", name="Hours", projectId="Work")
    await go(page, "pages")
    folder = page.get_by_label("Folder", exact=True)
    await expect(folder.get_by_role("option")).to_have_text(["Every folder", "Home", "Home/Bills", "Work"])
    await folder.select_option("Home")
    await page.get_by_role("link", name="Board").click()
    await page.get_by_label("Back to the pages").click()
    await expect(folder).to_have_value("Home")
    await expect(page.get_by_role("heading", level=2)).to_have_text(["Board"])

    await button(page, "New page").click()
    await page.get_by_label("What should it show").fill("  \N{ZERO WIDTH SPACE} ")
    await button(page, "Start").click()
    await expect(page.get_by_role("alert")).to_have_text("Say in a few words what you want.")
    assert not list(workspace.root.rglob("*page*.todo.md"))
    await button(page, "Not now").click()

    await page.get_by_role("link", name="Board").click()
    await from_page_menu(page, "Change with the agent")
    await page.get_by_label("What should change?").fill("add a total")
    await button(page, "Start").click()
    await expect(sheet(page).get_by_label("Title")).to_have_value("Change the page board: add a total")
    await soon(lambda: model.requests)
    assert "page:board" in model.brief("define") and list((workspace.root / "Home/Bills").glob("*.todo.md"))


async def test_the_sample_pages_keep_ticks_refresh_and_are_managed_from_their_header(workspace, page):
    shutil.copytree(SAMPLE, workspace.root, dirs_exist_ok=True)
    await go(page, "pages", "study-habits")
    tick = page.frame_locator("iframe").get_by_label(f"Read a section, {date.today()}")
    await tick.click()
    await soon(lambda: (workspace.root / "pages/study-habits/data/snapshot.json").exists())
    await page.reload()
    await expect(tick).to_have_attribute("aria-pressed", "true")

    put(workspace.root, {"Renovation/expenses.csv": "date,shop,item,category,eur\n2027-01-01,A,Tap,b,12.5\n"})
    await go(page, "pages", "kitchen-spending")
    await expect(page.frame_locator("iframe").locator("#total")).to_have_text("€751.90")
    await button(page, "Review the script…").click()
    await expect(page.get_by_role("dialog")).to_contain_text("import csv")
    await button(page, "Approve and run").click()
    await expect(page.frame_locator("iframe").locator("#total")).to_have_text("€12.50")
    await page.get_by_label("Name").fill("Costs")
    await button(page, "Page menu").click()
    await page.get_by_role("menuitem", name="Move").click()
    await page.get_by_role("option", name="Class").click()
    await button(page, "Page menu").click()
    await page.get_by_role("menuitem", name="Delete").click()
    manifest = workspace.root / "pages/kitchen-spending/page.json"
    await soon(lambda: '"Class"' in manifest.read_text() and '"Costs"' in manifest.read_text())
    assert (await page_manager.view(workspace, "kitchen-spending")).name == "Costs"
    await button(page, "Delete").click()
    await page.get_by_label("Folder").select_option("Class")
    await expect(page.get_by_role("heading", level=2)).to_have_text(["Study habits"])
