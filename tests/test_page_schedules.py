"""A page's refresh on a real Temporal Schedule."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect
from temporalio.client import ScheduleBackfill, ScheduleOverlapPolicy

from fabr.client.pages import page_manager
from fabr.core.protocol import PageRef
from fabr.engine.schedules import page_schedule_id
from tests.support.browser import chromium, go, logged_in, serving_app
from tests.support.pages import approve, edit_manifest, make_page, snapshot_of
from tests.support.person import put
from tests.support.schedules import described_when

pytestmark = pytest.mark.slow

COUNTS = """import json, os, time
runs = json.load(open(os.environ["FABRIC_PAGE_DATA_DIR"] + "/snapshot.json"))["kv"].get("runs", 0)
print(json.dumps({"set": {"runs": runs + 1, "word": open("word.txt").read()}}))"""


def handle_of(person):
    return person.connection.client.get_schedule_handle(page_schedule_id(PageRef(person.workspace.id, "board")))


async def until(person, condition):
    return await described_when(handle_of(person), condition)


async def scheduled(person):
    """Once a day, twelve hours from now, so that it never fires by itself in a test."""
    hour = (datetime.now(UTC).hour + 12) % 24
    folder = make_page(person.workspace, script=COUNTS, refresh={"cron": f"0 {hour} * * *", "timezone": "UTC"})
    put(person.workspace.root, {"word.txt": "one"})
    await approve(person.workspace)
    await until(person, bool)
    return folder


async def test_a_schedule_redraws_an_open_page_with_no_model_and_a_failure_shows(person, model, with_thumbnails):
    workspace, folder = person.workspace, await scheduled(person)
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "pages", "board")
        shown = page.frame_locator("iframe").locator("output")
        await expect(shown).to_have_text("{}")
        await handle_of(person).trigger()
        await expect(shown).to_have_text('{"runs":1,"word":"one"}')

        (workspace.root / "word.txt").unlink()
        await go(page, "pages")
        await asyncio.sleep(1.1)  # Two runs in one second would be one.
        await handle_of(person).trigger(overlap=ScheduleOverlapPolicy.BUFFER_ALL)
        await expect(page.get_by_role("link", name="Board")).to_contain_text("No such file or directory")
        await expect(page.locator("main img")).to_be_visible()
    assert "No such file" in (await page_manager.view(workspace, "board")).last_refresh.error
    assert (folder / "thumbnail.jpg").read_bytes().startswith(b"\xff\xd8") and not model.requests
    run = (await handle_of(person).describe()).info.recent_actions[-1].action.workflow_id
    assert "word.txt" not in (await person.connection.client.get_workflow_handle(run).fetch_history()).to_json()


async def test_after_downtime_there_is_one_catch_up_run(person):
    await scheduled(person)
    now = datetime.now(UTC)
    await handle_of(person).backfill(ScheduleBackfill(now - timedelta(days=9), now, ScheduleOverlapPolicy.ALLOW_ALL))
    actions = (await until(person, lambda now: now.info.num_actions == 9)).info.recent_actions
    outcomes = [await person.connection.client.get_workflow_handle(one.action.workflow_id).result() for one in actions]
    assert outcomes.count("refreshed") == 1 and (await snapshot_of(person.workspace))["kv"]["runs"] == 1


async def test_the_schedule_follows_page_json(person):
    workspace, folder = person.workspace, await scheduled(person)

    def edit(**changes):
        edit_manifest(folder, lambda fields: fields["refresh"].update(changes))

    edit(cron="0 9 13 * 5", timezone="America/New_York")
    described = await until(person, lambda now: now.schedule.state.note.startswith("0 9 13 * 5"))
    assert described.info.next_action_times[:3] == (await page_manager.view(workspace, "board")).refresh.next_runs
    edit(enabled=False)
    await until(person, lambda now: now.schedule.state.paused)
    edit(enabled=True, cron="* * * * *")
    await until(person, lambda now: not now)
    edit(cron="@daily")
    await until(person, lambda now: now and not now.schedule.state.paused)
    folder.rename(workspace.root / "away")
    await until(person, lambda now: not now and not workspace.ledger.pages.slugs(workspace.id))
    (workspace.root / "away").rename(folder)
    assert "not approved" in (await page_manager.view(workspace, "board")).refresh.needs
