"""The web app in Chromium, with its server and a worker in this process."""

import asyncio
import json
from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from fabr.client import engine_control, memory
from fabr.core import limits
from fabr.core.location import Location
from tests.support import services
from tests.support.browser import (
    button,
    chromium,
    from_menu,
    go,
    has_status,
    logged_in,
    serious_problems,
    serving_app,
    sheet,
)
from tests.support.model import Hold, call, definition, finish, plan, verdict, write
from tests.support.person import put, reached, soon
from tests.support.sshd import sshd
from tests.support.tour import Tour
from tests.support.waits import bring_to

pytestmark = pytest.mark.slow


@pytest.fixture
async def page(workspace):
    async with serving_app(workspace) as url, chromium() as context:
        yield await logged_in(context, workspace, url)


async def deafened(page):
    """Another tab, on the same screen, that hears of no change after its first look."""
    other = await page.context.new_page()
    await other.add_init_script("""
        const real = fetch;
        window.fetch = async (request) => {
            const response = await real(request);
            if (!request.url.endsWith("/events")) return response;
            let isDeaf = false;
            const transform = (chunk, stream) => { if (!isDeaf) stream.enqueue(chunk); isDeaf = true; };
            return new Response(response.body.pipeThrough(new TransformStream({ transform })));
        };""")
    await other.goto(page.url)
    return other


@pytest.mark.timeout(400)
async def test_axe_finds_nothing_serious_on_any_screen(person, model, page, with_thumbnails):
    tour, problems, seen = Tour(person, model), set(), []

    async def examine(screens):
        async for name in screens(page):
            seen.append(name)
            for scheme, width in (("dark", 390), ("light", 1360)):
                await page.emulate_media(color_scheme=scheme)
                await page.set_viewport_size({"width": width, "height": 860})
                problems.update(f"{name}, {scheme}: {problem}" for problem in await serious_problems(page))
                assert await page.evaluate("document.body.scrollWidth") <= width

    await examine(tour.empty_screens)
    await tour.set_the_stage()
    try:
        await examine(tour.screens)
    finally:
        tour.hold.release.set()
    assert len(seen) > 25 and not problems


async def test_an_edit_on_disk_never_wipes_what_is_being_typed(person, page):
    await person.add(notes="first\n\nmiddle\n\nlast")
    await go(page, "tasks", person.todo.id)
    await button(page, "Edit Notes").click()
    notes = page.get_by_role("textbox", name="Notes")
    await notes.fill("first, typed\n\nmiddle\n\nlast")
    person.edit("last", "last, from disk")
    await expect(page.get_by_text("This has changed on disk")).to_be_visible()
    await expect(notes).to_be_focused()
    await expect(notes).to_have_value("first, typed\n\nmiddle\n\nlast")
    await button(page, "Save").click()
    await expect(notes).to_be_hidden()
    assert person.record.read_text().endswith("first, typed\n\nmiddle\n\nlast, from disk\n")

    await button(page, "Edit Notes").click()
    await notes.fill("mine")
    person.edit("middle", "theirs")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("theirs")
    assert "theirs" in person.record.read_text() and await notes.input_value() == "mine"
    await button(page, "Save my text over it").click()
    await expect(notes).to_be_hidden()
    assert person.record.read_text().endswith("---\nmine\n")


async def test_of_two_tabs_at_one_gate_the_second_is_told(person, model, page):
    model.script(execute=[write(), write(content="more\n")])
    await person.run(ask=True)
    await person.approve()
    await go(page, "inbox")
    other = await deafened(page)
    await expect(other.locator(".added")).to_contain_text(["socks"])
    await button(page, "Grant").dblclick()
    await expect(page.locator(".added")).to_contain_text(["more"])
    await button(other, "Grant").click()
    await expect(other.get_by_text("Someone else has just decided this. Your decision was not used.")).to_be_visible()
    await expect(other.locator(".added")).to_contain_text(["more"])
    assert (person.folder / "list.md").read_text() == "socks\n" and (await person.view()).status == "needs-grant"


async def test_a_plan_that_has_changed_is_not_approved_unread(person, page):
    await person.run()
    await go(page, "tasks", person.todo.id)
    other = await deafened(page)
    for tab in (page, other):
        await expect(button(tab, "Approve")).to_be_enabled()
    await from_menu(page, "Edit as Markdown")
    await expect(button(page, "Approve")).to_be_disabled()
    await button(page, "Discard").click()
    person.edit("Writes:", "Half typed:")
    await expect(button(page, "Approve")).to_be_hidden()
    person.edit("Half typed: `list.md`", "Writes: `**`")
    await button(other, "Approve").click()
    await expect(other.get_by_text("has changed since you read it")).to_be_visible()
    for tab in (page, other):
        await expect(tab.get_by_role("alert")).to_contain_text("The plan has changed")
        await expect(button(tab, "Approve")).to_be_disabled()
    assert not person.task.approved
    await button(page, "I have read it").click()
    await button(page, "Approve").click()
    await has_status(page, "Done")
    assert "and change **" in person.record.read_text()


async def test_what_files_and_models_say_stays_text(person, model, page):
    with services.BrightData() as counter:
        odd = f"<img src={counter.url} onerror=alert(1)><b>x</b>"
        image = f"![cat]({counter.url}/cat.png) [link](javascript:alert(1))"
        model.script(
            define=[definition([odd], [odd])],
            plan=[plan(steps=[odd, "[hidden]: <words>"])],
            execute=[write(content=f"{odd}\n\n{image}\n"), finish(odd)],
            evaluate=[verdict("pass", evidence=odd)],
        )
        await person.add(odd, notes=f"{odd}\n\n{image}")
        await person.run()
        await page.get_by_role("link", name=odd).first.click()
        await page.get_by_label(odd, exact=True).fill(odd)
        await button(page, "Answer").click()
        await expect(page.get_by_role("group", name="Approve this plan?")).to_contain_text("[hidden]: <words>")
        await button(page, "Approve").click()
        await expect(page.get_by_role("heading", name="Result: 1 of 1 passed")).to_be_visible()
        await page.get_by_role("link", name="list.md").first.click()
        await expect(page.get_by_role("dialog")).to_contain_text(f"{odd} Image: cat [link](javascript:alert(1))")
        await expect(page.locator("main img, dialog img, [onerror], [href^=javascript]")).to_have_count(0)
        assert await sheet(page).get_by_text(odd).count() >= 7 and counter.count == 0


async def test_refusals_reach_the_person_in_words(workspace, page):
    await go(page, "file", "..%2Fhome%2Fledger.sqlite")
    await expect(page.get_by_role("alert")).to_contain_text("is outside the workspace")
    await page.keyboard.press("Escape")
    typed = page.get_by_label("New todo in laptop")
    await typed.fill("x" * 1001)
    await typed.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("The title is over 1,000 characters")
    await expect(typed).to_have_value("x" * 1001)
    await typed.fill("Listen")
    await typed.press("Control+Enter")
    big = workspace.root.parent / "long.wav"
    big.write_bytes(bytes(limits.MEDIA_BYTES + 1))
    async with page.expect_file_chooser() as chooser:
        await button(page, "Attach").click()
    await (await chooser.value).set_files(big)
    await expect(page.get_by_text("long.wav is over 50 MB")).to_be_visible()

    url = page.url.partition("#")[0]
    stranger = await (await page.context.browser.new_context()).new_page()
    link = engine_control.login_link(workspace, url)
    engine_control.logins(workspace).redeem(link.rpartition("/")[2])
    await stranger.goto(link)
    await expect(stranger.get_by_role("main")).to_contain_text("That link has been used")
    assert "Listen" not in await stranger.content() and not await serious_problems(stranger)
    # Chromium takes any name under .localhost for this machine, as it would a name that a site had rebound.
    assert (await stranger.goto(url.replace("127.0.0.1", "other.localhost"))).status == 403
    with services.BrightData() as site:
        await stranger.goto(site.url)
        await stranger.set_content(f"<form method=post action={url}api/engine><button>Go</button></form>")
        await button(stranger, "Go").click()
        await expect(stranger.locator("body")).to_contain_text("The request comes from another site")


async def test_the_controls_hold_shelve_redo_and_end_a_task(person, model, page):
    model.script(execute=[write(), hold := Hold(finish())])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    await expect(page.get_by_role("link", name="Make a list")).to_contain_text("Wrote list.md · $")
    await go(page, "tasks", person.todo.id)
    await expect(page.locator("[aria-current=step]")).to_have_text("execute")
    await button(page, "Pause").click()
    await has_status(page, "Paused")
    hold.release.set()
    await from_menu(page, "Suspend")
    await button(page, "Resume").click()
    await button(page, "Reject…").click()
    await page.get_by_label("What should be different?").fill("Shorter")
    await button(page, "Reject").click()
    await expect(button(page, "Approve")).to_be_enabled()
    assert "Shorter" in json.dumps(model.requests["plan"][-1])
    await from_menu(page, "Cancel the task")
    await has_status(page, "Cancelled")
    await from_menu(page, "Redo")
    await page.get_by_label("What should be different?").fill("In French")
    await button(page, "Redo").click()
    await has_status(page, "Needs approval")
    assert "In French" in model.brief("define")
    await page.keyboard.press("Control+k")
    await page.keyboard.type("mark done\n")
    await has_status(page, "Done")
    await page.get_by_role("checkbox", name="Done: Make a list").click()
    await has_status(page, "To do")


@pytest.mark.parametrize(
    ("status", "presses", "story"),
    [
        ("needs-reconcile", ["It happened"], "said that the web_search call happened"),
        ("needs-review", ["Accept"], "accepted the result"),
        ("needs-help", ["Resume"], "resumed the task"),
        ("needs-grant", ["Deny…", "Deny"], "denied"),
    ],
)
async def test_the_inbox_decides_in_place(person, model, page, status, presses, story):
    await bring_to(status, person, model)
    await page.keyboard.type("gi")
    for name in presses:
        await button(page, name).click()
    await soon(lambda: story in person.record.read_text())
    await expect(button(page, presses[-1])).to_be_hidden()


async def test_a_stopped_task_says_what_to_do_in_the_app(person, page):
    await person.run()
    await person.resume(budget=0.01)
    stopped = await person.approve()
    assert "`fabr resume" in stopped.waiting.message
    await page.keyboard.type("gi")
    card = page.get_by_role("group", name="The agent has stopped")
    await expect(card).to_contain_text("Raise it below.")
    await expect(card).not_to_contain_text("fabr resume")
    await expect(card.get_by_label("Budget in all")).to_have_value("1")


async def test_a_routine_is_set_up_approved_in_advance_and_revoked(person, page):
    put(person.folder, {"Earlier.todo.md": ""})
    await person.add()
    await go(page, "tasks", person.todo.id)
    await button(page, "After").click()
    await page.get_by_role("option", name="Earlier").click()
    await button(page, "Repeat").click()
    await page.keyboard.type("weekly\n")
    await button(page, "Generate with AI").click()
    await has_status(page, "Queued")
    await page.get_by_role("checkbox", name="Done: Earlier").click()
    await button(page, "Approve each time…").click()
    await page.get_by_label("Until").fill(str(until := date.today() + timedelta(30)))
    await button(page.get_by_role("dialog"), "Approve").click()
    await has_status(page, "Scheduled")
    assert (await person.view()).standing_until == until
    await button(page, "Revoke the approval").click()
    await expect(page.get_by_text("Each occurrence asks for your approval")).to_be_visible()


async def test_audio_is_recorded_or_picked_and_speech_is_played(person, model, page, monkeypatch):
    await person.add()
    await go(page, "tasks", person.todo.id)
    put(person.folder, {"memo.wav": "theirs"})
    async with page.expect_file_chooser() as chooser:
        await button(page, "Attach").click()
    await (await chooser.value).set_files({"name": "memo.WAV", "mimeType": "audio/wav", "buffer": b"mine"})
    await expect(sheet(page).get_by_role("link", name="memo 2.wav")).to_be_visible()
    await button(page, "Record").click()
    await expect(button(page, "Stop and save")).to_be_visible()
    await asyncio.sleep(0.5)
    await button(page, "Stop and save").click()
    await expect(sheet(page).get_by_role("link", name="Recording")).to_be_visible()
    assert next(person.folder.glob("*.webm")).read_bytes().startswith(b"\x1aE\xdf\xa3")
    assert (person.folder / "memo.wav").read_text() == "theirs"
    with services.Cartesia() as speech:
        speech.configure(monkeypatch)
        model.script(plan=[plan(["said.wav"], ["speech"])], execute=[call("speak", text="Socks", path="said.wav")])
        await person.run_approved()
        await person.grant()
    assert "memo 2.wav" in model.brief("define")
    await page.locator("audio").evaluate("audio => audio.play()")
    assert await page.locator("audio").evaluate("audio => audio.duration") > 0


async def test_memory_sources_and_settings_are_changed_on_their_screens(workspace, page, tmp_path):
    put(tmp_path, {"laptop/Trip/a.md": "", "My Vault/a.md": ""})
    await expect(button(page, "Trip")).to_be_visible()
    await memory.remember(workspace, Location(), "Use metric units")
    await go(page, "memory")
    await button(page, "Every folder").click()
    await page.get_by_role("option", name="Trip").click()
    await page.get_by_label("A rule to remember").fill("Cabin bag only")
    await button(page, "Remember").click()
    await button(page, "Forget: Use metric units").click()
    await button(page, "Forget").click()
    await expect(page.get_by_role("list", name="Remembered words").locator(".typed")).to_have_text(["Cabin bag only"])
    assert [(said.text, said.folder) for said in await memory.search(workspace, "", print)] == [
        ("Cabin bag only", "Trip")
    ]

    await go(page, "sources")
    await button(page, "Add a source").click()
    await page.get_by_role("textbox", name="Folder").fill(str(tmp_path))
    await button(page, "My Vault").click()
    await button(page, "Add").click()
    await button(page, "Folders").click()
    await button(page, "Every folder").click()
    await page.get_by_role("option", name="Trip").click()
    await expect(page.get_by_role("dialog").get_by_role("button", name="Trip")).to_be_visible()
    await button(page, "Turn on").click()
    await expect(page.get_by_role("listitem", name="@my-vault")).to_contain_text("On for Trip")
    await button(page, "Turn off: Trip").click()
    await expect(page.get_by_role("listitem", name="@my-vault")).not_to_contain_text("On for")
    await page.keyboard.press("Escape")
    await button(page, "Guide").click()
    await expect(page.get_by_role("dialog")).to_contain_text("1 file")
    assert workspace.ledger.sources.get(workspace.id, "my-vault").target.path == tmp_path / "My Vault"

    cloned = {"type": "mcp", "mcp": {"command": "node", "env": {"NODE_OPTIONS": "--require /opt/hook.js"}}}
    put(workspace.root, {"sources/cloned/config.json": json.dumps(cloned)})
    await page.reload()
    await button(page, "Approve…").click()
    await expect(page.get_by_role("dialog")).to_contain_text("NODE_OPTIONS=--require /opt/hook.js")
    await page.keyboard.press("Escape")

    await go(page, "settings")
    replies = []
    page.on("response", lambda response: replies.append(response))
    await page.get_by_label("Budget for a task").fill("1.5")
    await button(page, "Save").click()
    await button(page, "Set Apify token").click()
    await page.keyboard.type("marker-key\n")
    await expect(button(page, "Remove Apify token")).to_be_visible()
    await page.get_by_label("dark").check()
    assert (workspace.home.settings.task_budget_usd, workspace.home.credentials.get("APIFY_TOKEN")) == (
        1.5,
        "marker-key",
    )
    assert replies and not [reply.url for reply in replies if "marker-key" in await reply.text()]
    await page.reload()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")


async def test_an_ssh_folder_is_trusted_added_and_given_a_todo(workspace, page, monkeypatch):
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    with sshd() as server:
        workspace.home.settings_file.write_text(f"FABR_SSH_CONFIG={server.config}")
        server.known_hosts.write_text("")
        put(server.home, {"projects/tally/a.py": "", "projects/There.todo.md": ""})
        await go(page, "sources")
        await button(page, "Add a source").click()
        await page.get_by_label("SSH folder").check()
        await page.get_by_label("Host").fill("box")
        await page.get_by_label("Folder on it").fill("~/projects")
        await button(page, "Add").click()
        await page.get_by_label("has the fingerprint SHA256:").check()
        assert not server.known_hosts.read_text()
        await button(page, "Add").click()
        await expect(page.get_by_role("listitem", name="@projects")).to_be_visible()
        await go(page, "tasks")
        await expect(page.get_by_role("link", name="There")).to_be_visible()
        await page.get_by_label("Add a todo in @projects/tally").click()
        await page.keyboard.type("Fix it\n")
        await soon((server.home / "projects/tally/Fix it.todo.md").exists)
        await expect(page.get_by_role("link", name="Fix it")).to_be_visible()


async def test_titles_typed_in_a_rush_are_each_a_todo_in_each_of_seven_tabs(workspace, page):
    tabs = [await page.context.new_page() for _ in range(6)]
    for tab in tabs:
        await tab.goto(page.url)
    await page.get_by_label("New todo in laptop").press_sequentially("eggs\njam\nmilk\ntea\n")
    for tab in tabs:
        await expect(tab.get_by_role("list").get_by_role("link")).to_have_text(["eggs", "jam", "milk", "tea"])
    await tab.keyboard.press("j")
    await tab.keyboard.press("Enter")
    await expect(tab.get_by_label("Title")).to_have_value("eggs")
    await tab.keyboard.press("j")
    await expect(tab.get_by_label("Title")).to_have_value("jam")

    record = workspace.root / "jam.todo.md"
    record.write_text(record.read_text().replace("title: jam", "title: [jam"))
    await expect(sheet(tab).get_by_role("alert")).to_contain_text("jam.todo.md:4: the frontmatter is not valid YAML")
    record.unlink()
    await expect(sheet(tab).get_by_role("alert").first).to_contain_text("has been deleted")
