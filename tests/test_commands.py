"""Commands in a task: what they may run on, what comes back, and the plan's checks."""

import asyncio
import json
import subprocess

import pytest

from fabr.client import doctor, sources
from fabr.client.files import task_undo
from fabr.client.tasks import controls
from fabr.core.status import Command
from fabr.records.plan import Plan
from fabr.worker import slots
from tests.support.bench import Bench, free_all_space
from tests.support.model import call, plan
from tests.support.person import files_in, put, soon, tree_of
from tests.support.repository import FIX, TESTS, make_repository


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


def run(command, **more):
    return call("run_command", command=command, **more)


def offered(model, step):
    return "run_command" in [tool["name"] for tool in model.requests[step][-1]["tools"]]


async def test_a_failing_test_is_fixed_checked_and_undone(person, model):
    make_repository(person.folder)
    before = tree_of(person.folder)
    model.script(
        plan=[plan(["tally.py"], ["python3"], checks=[TESTS])], execute=[run(TESTS), run(f"{FIX} && git diff")]
    )
    assert (await person.run_approved()).status == "done"
    failing, fixing = (result["content"] for result in model.results("execute"))
    assert "Exit code 1" in failing and "FAILED" in failing and "dropped" not in failing
    assert "+    return a + b" in fixing and "<changed>\n- edited tally.py\n</changed>" in fixing
    assert "shell, git, python3" in model.brief("plan") and f"$ {TESTS}\n" in model.brief("evaluate")
    assert (
        f"- Check `{TESTS}`: Exit code 0\n" in person.record.read_text() and "    - `OK`" in person.record.read_text()
    )
    assert offered(model, "execute") and not offered(model, "evaluate")
    await task_undo.undo(person.workspace, person.todo)
    assert tree_of(person.folder) == before
    await soon(lambda: not list(person.workspace.home.path.glob("sandboxes/*/*/")))


async def test_a_follow_up_finds_the_scratch_folder_after_the_copies_are_gone(person, model):
    model.script(plan=[plan(requires=["shell"])], execute=[run("echo kept > ~/draft")])
    await person.run_approved()
    await soon(lambda: not list(person.workspace.home.path.glob("sandboxes/*/*/work/tree-*")))
    model.script(execute=[[run("cp ~/draft list.md"), call("finish", summary="Saved.")]])
    assert (await person.reply("Save the draft")).status == "done"
    assert files_in(person.folder) == {"list.md": b"kept\n"}


async def test_a_plan_without_shell_runs_nothing(person, model):
    model.script(execute=[run("echo x > list.md")])
    await person.run_approved()
    assert "does not require `shell`" in model.results("execute")[0]["content"]
    assert not files_in(person.folder)


async def test_changes_come_back_through_the_write_path(workspace):
    bench = await Bench.make(workspace, writes=["out", "old", "a.md", "run.sh"], requires=["shell"])
    put(bench.folder, {"a.md": "a", "b.md": "b", "old/x": "x"})
    before = tree_of(bench.folder)
    await bench.does(
        "run_command",
        command="""echo A > a.md; rm -r old; mkdir -p out/empty out/deep; echo n > out/deep/n
                   echo x > run.sh; chmod 4755 run.sh""",
    )
    assert files_in(bench.folder) == {"a.md": b"A\n", "b.md": b"b", "out/deep/n": b"n\n", "run.sh": b"x\n"}
    assert (bench.folder / "out/empty").is_dir() and (bench.folder / "run.sh").stat().st_mode == 0o100755
    await bench.undo()
    assert tree_of(bench.folder) == before


async def test_a_command_sees_nothing_private_and_only_the_sources_that_it_asks_for(workspace, tmp_path):
    put(tmp_path, {"vault/note.md": "NOTE", "vault/.env": "SECRET"})
    await sources.add(workspace, "vault", tmp_path / "vault")
    bench = await Bench.make(workspace, title="SECRET @vault", writes=["@vault/new.md"], requires=["shell"])
    put(
        workspace.root,
        {".fabrignore": "diary.md", "tax/diary.md": "SECRET", "tax/.env": "SECRET", "beside.md": "SECRET"},
    )
    everything = (
        f"cat .env diary.md *.todo.md ../beside.md {workspace.root}/beside.md $SOURCES/vault/* $SOURCES/vault/.env"
    )
    assert "NOTE" not in await bench.does("run_command", command=f"{everything}; true")
    told = await bench.does(
        "run_command", command=f"{everything} 2>&-; echo x > $SOURCES/vault/new.md", sources=["@vault"]
    )
    assert "NOTE" in told and "SECRET" not in told and "created @vault/new.md" in told


async def test_scratch_lasts_for_the_task_and_never_reaches_the_folder_unless_it_is_named(workspace):
    bench = await Bench.make(workspace, writes=["**", "dist/*.js"], requires=["shell"])
    put(bench.folder, {".gitignore": "build/\ndist/\n"})
    await bench.does(
        "run_command", command="mkdir build dist __pycache__; echo kept | tee build/a dist/a.js __pycache__/a"
    )
    assert sorted(files_in(bench.folder)) == [".gitignore", "dist/a.js"]
    assert "kept\nkept" in await bench.does("run_command", command="cat build/a __pycache__/a")


async def test_an_existing_file_that_git_ignores_is_no_scratch_and_scratch_in_a_new_folder_lasts(workspace):
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder, {".gitignore": "*.csv", "data.csv": "old"})
    await bench.does(
        "run_command", command="mkdir -p app/node_modules; echo new | tee data.csv tmp.csv app/a app/node_modules/x"
    )
    assert files_in(bench.folder) == {".gitignore": b"*.csv", "data.csv": b"new\n", "app/a": b"new\n"}
    told = await bench.does("run_command", command="cat tmp.csv app/a app/node_modules/x")
    assert told == "Exit code 0.\n\n<output>\nnew\nnew\nnew\n</output>"


async def test_a_grant_does_not_run_the_command_again_and_freeing_space_meanwhile_loses_nothing(person, model):
    put(person.folder, {"a.md": "a"})
    model.script(plan=[plan(["*.md"], ["shell"])], execute=[run("date +%N > a.md")])
    await person.run(ask=True)
    shown = (await person.approve()).waiting.diff.splitlines()[-1][1:]
    await free_all_space(person.workspace.home)
    assert (await person.grant()).status == "done"
    assert files_in(person.folder) == {"a.md": f"{shown}\n".encode()}


async def test_an_edit_made_while_the_command_ran_wins_over_all_of_its_changes(person, model):
    put(person.folder, {"a.md": "a", "b.md": "b"})
    model.script(plan=[plan(["*.md"], ["shell"])], execute=[run("cat b.md >> a.md; rm b.md")])
    await person.run(ask=True)
    await person.approve()
    put(person.folder, {"a.md": "mine"})
    await person.grant()
    assert files_in(person.folder) == {"a.md": b"mine", "b.md": b"b"}
    assert "someone else has changed it meanwhile" in model.results("execute")[0]["content"]


async def test_a_cancel_leaves_nothing_running(person, model):
    def sleeping():
        return "sleep 987.654" in subprocess.check_output(["ps", "axww"], text=True)

    model.script(plan=[plan(requires=["shell"])], execute=[run("echo x > list.md; sleep 987.654 & sleep 987.654")])
    await person.run()
    await person.approve(wait=False)
    await soon(sleeping)
    await person.stop("cancel")
    await soon(lambda: not sleeping())
    assert not files_in(person.folder)


async def test_before_approval_only_approved_patterns_run_and_they_cannot_write(person, model, tmp_path):
    make_repository(tmp_path / "code")
    await sources.add(person.workspace, "code", tmp_path / "code")
    permissions = {"allowedBashPatterns": [{"pattern": r"git log( .*)?", "comment": "history"}]}
    put(person.workspace.root, {"sources/code/permissions.json": json.dumps(permissions)})
    attempts = [
        run("git log --oneline"),
        run("git log; echo x > new.md"),
        run("git log && touch new.md"),
        run("cat tally.py"),
    ]
    model.script(define=[attempts[:1]])
    await person.add("Look at @code")
    await person.run()
    assert model.results("define")[0]["is_error"] and "Add up" not in model.results("define")[0]["content"]

    await sources.approve(person.workspace, "code")
    model.script(define=[attempts])
    await person.redo()
    log, chained, writing, other = model.results("define")
    assert (
        "Add up" in log["content"]
        and "cannot touch" in writing["content"]
        and chained["is_error"]
        and other["is_error"]
    )
    assert not (tmp_path / "code/new.md").exists() and "in @code: git log( .*)?" in model.brief("define")


async def test_a_plan_waits_for_what_the_machine_lacks_and_goes_on_when_it_is_declared(person, model):
    home = person.workspace.home
    home.settings_file.write_text("FABR_CAPABILITIES=-shell\n")
    model.script(plan=[plan(requires=["shell", "awk"])])
    assert "FABR_CAPABILITIES switches `shell` off. Take out" in (await person.run()).waiting.message
    assert "capabilities: files, web_search, fetch_page." in model.brief("plan")
    home.settings_file.write_text("FABR_CAPABILITIES=-git\n")
    assert "requires awk, which" in (await person.resume()).waiting.message
    await asyncio.sleep(0.05)
    home.settings_file.write_text("FABR_CAPABILITIES='-git, +awk'\n")
    assert (await person.resume()).status == "needs-approval"
    [shown] = (check.detail for check in await doctor.examine(home, person.workspace) if check.name == "capabilities")
    assert {"shell", "awk"} <= set(shown.split(", ")) and "git" not in shown


@pytest.mark.parametrize(
    ("text", "checks"),
    [
        ("Checks: none", []),
        ("Checks: `a, b`, `c`", ["a, b", "c"]),
        ("checks: cut -d, -f1 a\\ b; true", ["cut -d, -f1 a\\ b; true"]),
        ("Checks:\n- make test\n- `make lint`", ["make test", "make lint"]),
    ],
)
def test_checks_as_people_type_them(text, checks):
    assert Plan(text).checks == checks


async def test_tasks_that_wait_for_long_commands_do_not_shut_out_another(person, model, monkeypatch):
    monkeypatch.setattr(slots, "_BUSY", 3)
    model.script(plan=[plan(requires=["shell"])] * 3, execute=[run("sleep 300")] * 3)
    waiting = []
    for number in range(3):
        await person.add(f"Sleep {number}")
        await person.run()
        await person.approve(wait=False)
        await soon(lambda: len(model.requests["execute"]) > len(waiting))
        waiting.append(person.todo)
    await person.add()
    assert (await person.run()).status == "needs-approval"
    for person.todo in waiting:
        assert (await person.view()).status == "working"
        await controls.stop(person.workspace, person.todo, Command.CANCEL)


async def test_a_private_key_in_gits_history_is_kept_out_of_the_output(workspace):
    key = "-----BEGIN " + "PRIVATE KEY-----\nHIDDEN\n-----END PRIVATE KEY-----\n"
    put(workspace.root, {"tax/deploy.txt": f"{key}after\n"})
    make_repository(workspace.root / "tax")
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder, {"deploy.txt": "gone\n"})
    told = await bench.does("run_command", command="git diff")
    assert "HIDDEN" not in told and "-[a private key]\n-after\n+gone" in told
