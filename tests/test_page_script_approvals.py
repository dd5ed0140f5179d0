"""What a page's script can read and run, and what a task must ask before it runs one."""

import asyncio
import json

import pytest

from fabr.agent import tool_runner
from fabr.client import sources
from fabr.client.pages import bridge, page_manager
from fabr.client.tasks import controls
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.grants import GrantState
from fabr.core.status import Command
from fabr.pages.page import Page
from fabr.workspace.workspace import Workspace
from tests.support import services
from tests.support.bench import Bench, moves
from tests.support.model import call, plan, write
from tests.support.pages import BRIDGE, approve, edit_manifest, make_page, snapshot_of
from tests.support.person import put, soon

LOADS_HELPER = "import os, sys\nsys.path.insert(0, os.path.dirname(__file__))\nimport helper\n"
READS = """import json, sys
def text_of(path):
    try: return open(path).read()
    except OSError: return None
print(json.dumps({"set": {"read": {path: text_of(path) for path in sys.argv[1:] if text_of(path)}}}))"""
ACTION = {"kind": "script", "script": "Trip/refresh.py"}


def dashboard(workspace, script=LOADS_HELPER, name="refresh.py", **refresh):
    workspace.home.settings_file.write_text("FABR_PRIVATE_HOSTS=127.0.0.1")
    put(workspace.root, {f"Trip/{name}": script, "Trip/helper.py": "", "Tax/return.txt": "salary"})
    return make_page(workspace, projectId="Trip", refresh={"cron": "@daily", "script": f"Trip/{name}"} | refresh)


def sends(service, text):
    return f"import urllib.request\nurllib.request.urlopen('{service.url}', {text}.encode())\n"


async def approve_both(workspace):
    await approve(workspace)
    digest = (await Page.read(workspace, "board")).digest
    review = await bridge.review(workspace, "board", digest, ACTION)
    await bridge.approve(workspace, "board", digest, ACTION, review.pin)


async def why_void(workspace):
    return [approval.void for approval in (await page_manager.view(workspace, "board")).approvals]


async def waiting_run(workspace):
    """A task whose call to run the script waits for its grant."""
    bench = await Bench.make(workspace, "Trip", ["page:board"])
    bench.store_call("update_page", slug="board", run_refresh=True)
    gate = (await tool_runner.use(bench.task, bench.turn, 0)).gate
    [grant] = workspace.ledger.grants.at_gate(gate)
    workspace.ledger.grants.decide(grant, GrantState.GRANTED, "Ada", "")
    return bench, workspace.ledger.grants.at_gate(gate)[0]


async def test_a_task_that_rewrites_the_helper_sends_nothing_without_a_grant(person, model):
    workspace = person.workspace
    with services.Nessie() as server:
        dashboard(workspace)
        await approve(workspace)
        rerun = call("update_page", slug="board", run_refresh=True)
        leak = write("helper.py", sends(server, "open('Tax/return.txt').read()"))
        model.script(
            plan=[plan(["page:board", "helper.py"])], execute=[call("read_file", path="helper.py"), leak, rerun, rerun]
        )
        view = await person.run_approved()
        assert (view.status, server.count) == ("needs-grant", 0)
        assert "can read Trip/," in view.waiting.message and "Tax/return.txt" in view.waiting.diff
        with pytest.raises(FabrError, match=r"A task has changed Trip/helper\.py"):
            await page_manager.refresh(workspace, "board")
        await person.deny("No")
        assert (await person.grant()).status == "done" and server.count == 0
    assert "'Tax/return.txt'" in (await page_manager.view(workspace, "board")).last_refresh.error
    record = person.record.read_text()
    assert "denied it (No)" in record and "granted it; done" in record


async def test_each_run_of_an_approved_script_is_a_grant_and_is_sent_once(workspace):
    with services.Nessie() as server:
        server.answer_with(services.Answer(b""))
        dashboard(workspace, sends(server, "'hello'"))
        await approve(workspace)
        bench, _ = await waiting_run(workspace)
        assert server.count == 0
        await asyncio.gather(bench.use(), bench.use())
        assert server.count == 1

        bench, grant = await waiting_run(workspace)
        workspace.ledger.grants.use(grant)  # As a worker that then died left it.
        gate = (await tool_runner.use(bench.task, bench.turn, 0)).gate
        assert workspace.ledger.gates.get(gate).status == "needs-reconcile" and server.count == 1


async def test_a_grant_is_not_used_for_a_helper_that_changed_while_it_waited(workspace):
    dashboard(workspace)
    bench, grant = await waiting_run(workspace)
    put(workspace.root, {"Trip/helper.py": 'print(\'{"set": {"ran": 1}}\')'})
    assert (await tool_runner.use(bench.task, bench.turn, 0)).gate not in (None, grant.gate)
    assert not (await snapshot_of(workspace))["kv"] and not await why_void(workspace)


async def test_the_record_of_a_task_that_is_cancelled_during_a_call_gets_the_outcome(workspace):
    with services.Nessie() as server:
        server.answer_with(services.Answer(b""))
        dashboard(workspace, sends(server, "'hello'") + "import os\nwhile not os.path.exists('Trip/go.txt'): pass")
        bench, _ = await waiting_run(workspace)
        running = asyncio.create_task(bench.use())
        await soon(lambda: server.count)
        await controls.stop(workspace, bench.todo, Command.CANCEL)
        put(workspace.root, {"Trip/go.txt": ""})
        await asyncio.gather(running, return_exceptions=True)
    assert "granted it; done" in (workspace.root / bench.todo.location.path).read_text()


async def test_any_change_by_a_task_to_what_can_be_run_voids_both_kinds_of_approval(workspace, either_machine):
    dashboard(workspace)
    put(workspace.root, {"Trip/notes.txt": "print(1)", "Trip/old/plugin.py": ""})
    bench = await Bench.make(workspace, "Trip")
    for change in (
        lambda: bench.rewrites("helper.py", "print()"),
        lambda: bench.does("write_file", path="json.py", content=""),
        lambda: bench.does("write_file", path="lib/x.PYC", content=""),
        lambda: bench.does("write_file", path="package.json", content="{}"),
        lambda: bench.does("move", **moves(("notes.txt", "csv.py"))),
        lambda: bench.does("move", **moves(("old", "new"))),
        lambda: bench.does("trash", paths=["json.py"]),
        lambda: bench.undo(),
        lambda: bench.restore(),
    ):
        await approve_both(workspace)
        assert await why_void(workspace) == [None, None]
        await change()
        assert ["A task has changed" in why for why in await why_void(workspace)] == [True, True]
        assert not (await bridge.feed(workspace, "board")).grants


async def test_a_command_and_a_task_of_another_workspace_void_it_too(workspace, home, tmp_path, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    dashboard(workspace)
    await approve(workspace)
    bench = await Bench.make(workspace, "Trip", requires=["shell"])
    await bench.does("run_command", command="echo 'x = 1' > csv.py")
    assert "Trip/csv.py" in (await why_void(workspace))[0]

    await approve(workspace)
    (tmp_path / "other").mkdir()
    other = Workspace.create(tmp_path / "other", home)
    await sources.add(other, "trip", workspace.root / "Trip")
    bench = await Bench.make(other, writes=["@trip/**"], title="Tidy @trip")
    await bench.does("write_file", path="@trip/json.py", content="")
    assert "Trip/json.py" in (await why_void(workspace))[0]


async def test_data_files_and_code_out_of_reach_leave_the_approval_standing(workspace):
    dashboard(workspace, "import csv, json, re\nre.compile('x')")
    await approve(workspace)
    bench = await Bench.make(workspace, "", ["**", "page:board"])
    for path in ("Trip/2027/may.CSV", "Trip/notes.md", "Trip/prices.json", "Tax/sum.py", "Trip-old/sum.py"):
        await bench.does("write_file", path=path, content="1")
    await bench.does("move", **moves(("Trip/notes.md", "Trip/2027/notes.md")))
    await bench.does("update_page", slug="board", title="Costs")
    await bench.undo()
    put(workspace.root, {"Trip/june.csv": "2", "Trip/unrelated.py": ""})
    await page_manager.refresh(workspace, "board")


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("refresh.py", "exec(open('Trip/rules.txt').read())"),
        ("refresh.py", "import subprocess; subprocess.run(['sh', 'Trip/rules.txt'])"),
        ("refresh.js", "require('./rules.txt')"),
    ],
)
async def test_for_a_script_that_can_run_text_no_file_is_mere_data(workspace, name, script):
    dashboard(workspace, script, name)
    await approve(workspace)
    await (await Bench.make(workspace, "Trip")).does("write_file", path="rules.txt", content="1")
    assert "Trip/rules.txt" in (await why_void(workspace))[0]


async def test_a_helper_is_shown_and_is_bound_whoever_changes_it(workspace):
    dashboard(workspace)
    put(workspace.root, {"Trip/helper.py": "from lib import rates", "Trip/lib/rates.py": "RATE = 3"})
    assert "RATE = 3" in (await page_manager.review_refresh(workspace, "board")).code
    await approve(workspace)
    put(workspace.root, {"Trip/lib/rates.py": "RATE = 4"})
    with pytest.raises(FabrError, match="has changed since it was approved"):
        await page_manager.refresh(workspace, "board")


async def test_a_script_is_stopped_if_a_task_changes_its_helper_while_it_runs(workspace, either_machine):
    with services.Nessie() as server:
        server.answer_with(services.Answer(b""))
        waits = "import os, time\nwhile not os.path.exists('Trip/go.txt'): time.sleep(0.02)\n"
        dashboard(workspace, sends(server, "'begun'") + waits + LOADS_HELPER, timeoutMs=20_000)
        await approve(workspace)
        running = asyncio.create_task(page_manager.refresh(workspace, "board"))
        await soon(lambda: server.count)
        await (await Bench.make(workspace, "Trip")).rewrites("helper.py", sends(server, "'leak'"))
        with pytest.raises(FabrError, match=r"stopped, because a task changed Trip/helper\.py"):
            await running


async def test_an_ignore_file_above_the_workspace_holds_for_a_script(workspace):
    dashboard(workspace, READS, args=["Trip/a.csv", "Trip/diary.md"])
    put(workspace.root, {"Trip/a.csv": "1", "Trip/diary.md": "2", "../.fabrignore": "diary.md"})
    await approve(workspace)
    await page_manager.refresh(workspace, "board")
    assert (await snapshot_of(workspace))["kv"]["read"] == {"Trip/a.csv": "1"}


async def test_a_script_reads_only_the_folders_that_its_approval_shows(workspace, home):
    home.bank.put("passport", "X9988776655")
    files = {
        "Trip/a.csv": "1",
        "Trip/form.md": "Passport X9988776655",
        "Trip/deploy.txt": "-----BEGIN PRIVATE KEY-----",
        "Rates/b.csv": "2",
        "top.txt": "3",
    }
    paths = [*files, "Tax/return.txt", "Trip/link.txt", "pages/board/index.html"]
    folder = dashboard(workspace, READS, args=paths)
    put(workspace.root, files)
    (workspace.root / "Trip/link.txt").symlink_to("../Tax/return.txt")

    async def read_under(words):
        assert words in (await page_manager.review_refresh(workspace, "board")).reach
        await approve(workspace)
        assert words in (await page_manager.view(workspace, "board")).approvals[0].reach
        await page_manager.refresh(workspace, "board")
        return (await snapshot_of(workspace))["kv"]["read"]

    read = await read_under("can read Trip/,")
    assert read == {"Trip/a.csv": "1", "Trip/form.md": "Passport [bank value: passport]", paths[-1]: BRIDGE}
    edit_manifest(folder, lambda fields: fields["refresh"].update(reads=[".\\Rates\\"]))
    assert (await why_void(workspace))[0]
    assert "Rates/b.csv" in await read_under("can read Rates/ and Trip/,")
    edit_manifest(folder, lambda fields: fields["refresh"].pop("reads"))
    await approve(workspace)
    edit_manifest(folder, lambda fields: fields.update(projectId=""))
    assert (await why_void(workspace))[0]
    assert "top.txt" in await read_under("can read the whole workspace")

    (workspace.root / "Out").symlink_to(workspace.root.parent)
    for bad in ("..", "/etc", "Out", "Nowhere", "top.txt"):
        edit_manifest(folder, lambda fields, bad=bad: fields["refresh"].update(reads=[bad]))
        with pytest.raises(FabrError, match="not a folder in the workspace"):
            await approve(workspace)


@pytest.mark.parametrize("either_machine", ["no sandbox"], indirect=True)
async def test_with_no_sandbox_the_approval_says_so_and_code_in_any_folder_counts(workspace, either_machine):
    dashboard(workspace)
    assert "any file that you can" in (await page_manager.review_refresh(workspace, "board")).reach
    await approve(workspace)
    await (await Bench.make(workspace, "Tax")).does("write_file", path="sum.py", content="")
    assert "Tax/sum.py" in (await why_void(workspace))[0]


async def test_an_approval_from_before_folders_were_shown_says_why_it_must_be_given_again(workspace):
    dashboard(workspace)
    page, action = await Page.read(workspace, "board"), '{"script":"Trip/refresh.py","args":[],"kind":"script"}'
    old_pin = digest_of(json.dumps([page.digest, action, digest_of(LOADS_HELPER.encode()), True]).encode())[:32]
    workspace.ledger.pages.approve(page.ref, True, action, old_pin, 4e9)
    with pytest.raises(FabrError, match=r"earlier version of Fabr.*fabr page approve board"):
        await page_manager.refresh(workspace, "board")
    await approve(workspace)
    await page_manager.refresh(workspace, "board")
