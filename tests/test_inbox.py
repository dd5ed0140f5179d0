"""Which failed tasks are in the inbox, in the app's own workspace, in another, and on the command line."""

import asyncio
import os

import pytest

from fabr.client.files import task_undo
from fabr.client.tasks import controls, overview, views
from fabr.client.tasks.board import Board
from fabr.core.errors import FabrError
from fabr.core.status import Command
from fabr.ledger.tasks import NEW_FAILURE
from tests.support.person import Terminal
from tests.support.waits import failed_task, waiting_task


async def in_every_inbox(workspace, summaries, titles):
    board = Board(workspace, summaries)
    assert sorted(row.title for row in (await anext(board.follow())).rows if row.is_in_inbox) == titles
    assert sorted(view.title for view in await views.new_failures(workspace, [])) == titles
    async with asyncio.timeout(20):
        while sorted(card.title for card in (await summaries.summaries())[0].cards) != titles:
            await asyncio.sleep(0.02)
    assert (await summaries.summaries())[0].waiting == len(titles)


async def test_a_failure_stays_until_it_is_dealt_with(workspace, home, monkeypatch):
    monkeypatch.setattr(overview, "_SCAN_SECONDS", 0)
    monkeypatch.setattr(overview, "_IDLE_SHARE", 0)
    await failed_task(workspace, "From an older Fabr")
    workspace.ledger.tasks.drop_notes(NEW_FAILURE)
    titles = ["Cancelled", "Deleted", "Dismissed", "Left", "Ticked in an editor", "Undone"]
    todos = {title: await failed_task(workspace, title) for title in titles}
    summaries = overview.Overview(home)
    await in_every_inbox(workspace, summaries, titles)

    await controls.stop(workspace, todos["Cancelled"], Command.CANCEL)
    (workspace.root / todos["Deleted"].location.path).unlink()
    await controls.dismiss(workspace, todos["Dismissed"])
    record = workspace.root / todos["Ticked in an editor"].location.path
    record.write_text(record.read_text().replace("status: failed", "status: done"))
    await task_undo.undo(workspace, todos["Undone"])
    await in_every_inbox(workspace, summaries, ["Left"])
    assert (await views.current(workspace, todos["Dismissed"])).status == "failed"
    assert (workspace.root / "Dismissed.md").exists()

    with pytest.raises(FabrError, match="Only a failed task"):
        await controls.dismiss(workspace, await waiting_task(workspace, "Waits"))


async def test_the_command_line_counts_failures_apart_from_what_waits(workspace):
    failed, waiting = await failed_task(workspace, "Tar the hull"), await waiting_task(workspace, "Find the leak")
    terminal = Terminal(workspace.root, dict(os.environ))
    assert [task["id"] for task in terminal.json("inbox")] == [waiting.id]
    assert [task["id"] for task in terminal.json("inbox", "--failed")] == [failed.id]
    assert "1 task failed. See `fabr inbox --failed`." in terminal.run("inbox").stdout
    assert terminal.json("dismiss", failed.id)["status"] == "failed"
    assert terminal.run("inbox", "--failed").stdout == "No failed task is in the inbox.\n"
