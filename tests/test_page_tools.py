"""The agent's six page tools, and undoing what they did."""

import json
from codecs import BOM_UTF8

import pytest

from fabr.client.files import task_undo
from fabr.client.pages import bridge, page_manager, page_share
from fabr.core.errors import FabrError
from fabr.pages.page import Page
from tests.support.bench import Bench
from tests.support.model import call, plan, write
from tests.support.pages import BRIDGE, approve, make_page, share_server, snapshot_of
from tests.support.person import put, soon, tree_of

NEW = {"slug": "board", "title": "Board", "description": "It shows it.", "kind": "live", "html": BRIDGE}


@pytest.mark.slow
async def test_a_task_builds_a_page_whose_script_waits_for_a_grant_and_undo_leaves_nothing(
    person, model, with_thumbnails
):
    workspace, before = person.workspace, tree_of(person.workspace.root)
    broken = NEW | {"html": BRIDGE + '<img src="https://page.invalid/a.png"><script>missing()</script>'}
    mend = call("update_page", slug="board", edits=[{"old": "missing()", "new": ""}], run_refresh=True)
    model.script(
        plan=[plan(["page:board", "refresh.py"])],
        execute=[
            write("refresh.py", """print('{"set": {"total": 12}}')"""),
            call("create_page", **broken, refresh={"cron": "hourly", "script": "refresh.py"}),
            mend,
        ],
        evaluate=[call("get_page", slug="board")],
    )
    waiting = (await person.run_approved()).waiting
    assert "Run python3 Trip/refresh.py" in waiting.message and '"total": 12' in waiting.diff
    assert not (await snapshot_of(workspace))["kv"] and "<how_to_build_a_page>" in model.brief("execute")
    assert (await person.grant()).status == "needs-grant", "the mended HTML needs an approval of its own"
    assert "missing is not defined" in model.results("execute")[1]["content"][0]["text"]
    assert (await person.grant()).status == "done"

    words, picture = model.results("evaluate")[0]["content"]
    assert '"total": 12' in words["text"] and "a.png" in words["text"] and "missing" not in words["text"]
    assert "The person has approved the script" in words["text"] and picture["source"]["media_type"] == "image/jpeg"
    assert (await page_manager.view(workspace, "board")).folder == "Trip"

    await soon((workspace.root / "pages/board/thumbnail.jpg").exists)
    made = tree_of(workspace.root)
    assert not (await task_undo.undo(workspace, person.todo, dry_run=True)).left and tree_of(workspace.root) == made
    assert not (await task_undo.undo(workspace, person.todo)).left and tree_of(workspace.root) == before
    await task_undo.restore(workspace, person.todo)
    assert (await snapshot_of(workspace))["kv"] == {"total": 12}


async def test_with_ask_a_page_is_confirmed_once_and_a_denied_script_never_runs(person, model):
    script = {"cron": "@daily", "script": "r.py"}
    model.script(
        plan=[plan(["page:board"])], execute=[call("create_page", **NEW, data={"set": {"a": 1}}, refresh=script)]
    )
    (person.folder / "r.py").write_text("""print('{"set": {"a": 2}}')""")
    await person.run(ask=True)
    assert "index.html" in (await person.approve()).waiting.diff
    assert "up to date" in (await person.grant()).waiting.message
    assert (await person.deny("Not yet")).status == "done" and "Not yet" in model.told("execute")
    assert (await snapshot_of(person.workspace))["kv"] == {"a": 1} and not (
        await page_manager.view(person.workspace, "board")
    ).approvals


async def test_only_a_plan_that_names_the_page_can_change_it_and_only_by_the_page_tools(workspace):
    folder = make_page(workspace, projectId="Private", description="Secret plans")
    before = tree_of(folder)
    bench = await Bench.make(workspace, writes=["**", "page:other"])
    for name, given in (
        ("create_page", NEW),
        ("update_page", {"title": "x"}),
        ("write_page_data", {"patch": {}}),
        ("delete_page", {}),
    ):
        assert "does not name this page" in await bench.is_refused(name, **{"slug": "board"} | given)
    assert "another folder" in await bench.is_refused("get_page", slug="board")
    assert await bench.does("list_pages") == "- board: of another folder"
    root = await Bench.make(workspace, folder="", writes=["**", "page:board"])
    assert "kept for Fabr" in await root.is_refused("write_file", path="pages/board/index.html", content="x")
    assert "exists already" in await root.is_refused("create_page", **NEW)
    assert "have not seen" in await root.is_refused("update_page", slug="board", html="<p>")
    assert "never fires" in await root.is_refused(
        "update_page", slug="board", refresh={"cron": "0 0 31 2 *", "script": "pages/board/page.json"}
    )
    assert tree_of(folder) == before


async def test_undo_goes_by_key_and_row_and_keeps_what_came_later(workspace):
    folder = make_page(workspace, theirs=1)
    bench = await Bench.make(workspace, writes=["page:board"])

    async def save(**values):
        await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, {"set": values})

    await save(kept=1, changed=1, retaken=1)
    await bench.does("get_page", slug="board", html=True)
    await bench.does("update_page", slug="board", html="<p>New", description="New", kind="interactive")
    await bench.does("write_page_data", slug="board", patch={"set": {"changed": 2, "retaken": 2, "added": 2}})
    await save(retaken=3, tick=3)
    await page_manager.rename(workspace, "board", "Mine")
    assert not (await bench.undo()).left
    view = await page_manager.view(workspace, "board")
    assert (view.name, view.description, view.kind, (folder / "index.html").read_text()) == ("Mine", "", "live", BRIDGE)
    wanted = {"kept": 1, "changed": 1, "retaken": 3, "tick": 3}
    assert (
        (await snapshot_of(workspace))["kv"] == json.loads((folder / "data/snapshot.json").read_text())["kv"] == wanted
    )

    bench = await Bench.make(workspace, writes=["page:board"])
    await bench.does("delete_page", slug="board")
    assert not folder.exists()
    await bench.undo()
    assert (await snapshot_of(workspace))["kv"] == wanted


async def test_page_json_keeps_its_line_endings_and_byte_order_mark(workspace):
    file = make_page(workspace) / "page.json"
    file.write_text(json.dumps({"name": "Board"}, indent=2), encoding="utf-8-sig", newline="\r\n")
    bench = await Bench.make(workspace, writes=["page:board"])
    for change in (
        lambda: bench.does("update_page", slug="board", description="New"),
        lambda: page_manager.rename(workspace, "board", "Mine"),
        bench.undo,
    ):
        before = file.read_bytes()
        await change()
        after = file.read_bytes()
        assert after != before and after.startswith(BOM_UTF8) and after.count(b"\n") == after.count(b"\r\n")


async def test_undoing_a_new_page_keeps_the_ticks_that_the_person_saved(workspace):
    bench = await Bench.make(workspace, writes=["page:board"])
    await bench.does("create_page", **NEW, data={"set": {"habits": []}})
    await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, {"set": {"tick": 1}})
    undone = await bench.undo()
    assert undone.merged == ["../pages/board/data/store.sqlite"] and not await page_manager.everything(workspace)
    assert json.loads((workspace.root / "pages/board/data/snapshot.json").read_text())["kv"] == {"tick": 1}


async def test_undo_keeps_data_that_came_as_a_snapshot_alone(workspace):
    put(make_page(workspace), {"data/snapshot.json": '{"kv": {"cloned": 1}}'})
    bench = await Bench.make(workspace, writes=["page:board"])
    await bench.does("write_page_data", slug="board", patch={"set": {"new": 2}})
    await bench.undo()
    assert (await snapshot_of(workspace))["kv"] == {"cloned": 1}


@pytest.mark.parametrize("pattern", ["pages/", "pages/board/data", "*.html"])
async def test_fabrignore_hides_a_page(workspace, pattern):
    make_page(workspace)
    put(workspace.root, {".fabrignore": pattern})
    bench = await Bench.make(workspace, writes=["page:board"])
    assert await bench.does("list_pages") == "There are no pages."
    for name, given in (("get_page", {}), ("write_page_data", {"patch": {}}), ("update_page", {"title": "x"})):
        assert "is private" in await bench.is_refused(name, slug="board", **given)


async def test_a_page_that_was_published_or_edited_outlives_the_undo_of_its_making(workspace, tmp_path, monkeypatch):
    bench, folder = await Bench.make(workspace, writes=["page:board"]), workspace.root / "pages/board"
    await bench.does("create_page", **NEW, data={"set": {"a": 1}})
    async with share_server(tmp_path / "share", monkeypatch):
        await page_share.publish(workspace, "board", None, False, False)
    whole = tree_of(folder)
    assert [one.why for one in (await bench.undo()).left] == ["the page is published"] and tree_of(folder) == whole
    with pytest.raises(FabrError, match="--forget"):
        await page_manager.remove(workspace, "board")
    assert not await page_share.unpublish(workspace, "board", forget=True)
    put(folder, {"index.html": f"{BRIDGE}\n<p>Mine"})
    whole = tree_of(folder)
    assert [one.why for one in (await bench.undo()).left] == ["the page was edited afterwards"]
    assert tree_of(folder) == whole


async def test_undoing_a_new_page_keeps_what_another_task_wrote_and_the_slug_is_free_again(workspace):
    first = await Bench.make(workspace, writes=["page:board"])
    await first.does("create_page", **NEW, data={"set": {"a": 1}})
    second = await Bench.make(workspace, writes=["page:board"])
    await second.does("write_page_data", slug="board", patch={"set": {"b": 2}})
    await first.undo()
    await second.does("create_page", **NEW)
    assert (await snapshot_of(workspace))["kv"] == {"b": 2}


async def test_the_agent_cannot_make_an_approved_script_run_at_other_times(workspace):
    make_page(workspace, script="pass", refresh={"enabled": False})
    await approve(workspace)
    bench = await Bench.make(workspace, folder="", writes=["page:board"])
    refresh = {"cron": "*/5 * * * *", "script": "scripts/refresh.py"}
    await bench.does("update_page", slug="board", refresh=refresh)
    assert not (view := await page_manager.view(workspace, "board")).refresh.enabled and view.approvals
    await bench.does("update_page", slug="board", refresh=refresh | {"enabled": True})
    assert "not approved" in (await page_manager.view(workspace, "board")).refresh.needs
