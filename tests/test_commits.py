"""A plan that ends in a git commit: what gets in, what stays as it was, and undo."""

import os
import subprocess

import pytest

from fabr.client.files import task_undo
from fabr.client.tasks import controls, detail, reports
from fabr.core.errors import Blocked, FabrError
from fabr.git.repository import Repository
from fabr.records.plan import Plan, PlannedCommit
from fabr.tasks import commits, final_commit
from fabr.telegram import messages
from tests.support.bench import Bench, moves
from tests.support.model import call, definition, finish, plan, verdict, write
from tests.support.person import put

POEM = "one\ntwo\nthree\nfour\nfive\nsix\n"


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    """The person's own, for git."""
    file = tmp_path / "gitconfig"
    file.write_text("[user]\nname = Some One\nemail = one@example.com\n[init]\ndefaultBranch = trunk\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(file))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for name in [name for name in os.environ if name.startswith(("GIT_AUTHOR", "GIT_COMMITTER"))]:
        monkeypatch.delenv(name)
    return file


def git(folder, *arguments):
    done = subprocess.run(["git", "--no-optional-locks", "-C", folder, *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def begin(folder, files, *options):
    put(folder, files)
    git(folder, "init", "-q", *options)
    git(folder, "add", "--", *files)
    git(folder, "commit", "-qm", "Begin")


def stored(folder, branch="work"):
    paths = git(folder, "ls-tree", "-rz", "--name-only", "--full-tree", branch).split("\0")[:-1]
    return {path: git(folder, "cat-file", "blob", f"{branch}:{path}") for path in paths}


def branches(folder):
    return git(folder, "branch", "--format=%(refname:short)").split()


def inside_git(folder, objects=False):
    paths = [path for path in (folder / ".git").rglob("*") if objects or "objects" not in path.parts]
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in paths}


async def committed(bench, branch="work"):
    await final_commit.make(bench.task, PlannedCommit("Do it", branch))
    bench.enter_execute()
    return bench.task.ledger.events.last(bench.task.ref, 1)[0].text


async def edit(bench, old, new, path="poem.txt"):
    await bench.does("read_file", path=path)
    await bench.does("edit_file", path=path, old=old, new=new)


@pytest.fixture
async def bench(workspace):
    begin(workspace.root / "code", {"poem.txt": POEM, "lib/a.txt": "a\n", "old.txt": "old\n", ".gitignore": "*.log\n"})
    return await Bench.make(workspace, "code")


async def test_only_the_tasks_hunks_get_in_and_undo_leaves_the_repository_as_it_was(bench):
    folder = bench.folder
    put(folder, {"poem.txt": POEM.replace("one", "staged"), "lib/mine.txt": "mine\n", "lib/a.txt": "a\nmine\n"})
    git(folder, "add", "poem.txt")
    await edit(bench, "two", "TWO")
    put(folder, {"poem.txt": (folder / "poem.txt").read_text().replace("four", "between")})
    await edit(bench, "six", "SIX")
    put(folder, {"poem.txt": (folder / "poem.txt").read_text() + "later\n"})
    await bench.does("write_file", path=":new é.txt", content="new\n")
    await bench.does("write_file", path="run.log", content="noise\n")
    await bench.does("move", **moves(("lib", "src")))
    await bench.does("trash", paths=["old.txt"])
    before = inside_git(folder)
    assert "repository: `run.log`." in await committed(bench)
    assert stored(folder) == {
        ".gitignore": "*.log\n",
        ":new é.txt": "new\n",
        "poem.txt": POEM.replace("two", "TWO").replace("six", "SIX"),
        "src/a.txt": "a\n",
    }
    tip = git(folder, "rev-parse", "work")
    assert (
        git(folder, "log", "-1", "--format=%s %an %P", "work") == f"Do it Some One {git(folder, 'rev-parse', 'HEAD')}"
    )
    assert inside_git(folder) == before | {".git/refs/heads/work": tip.encode()}
    assert (folder / "poem.txt").read_text() == "staged\nTWO\nthree\nbetween\nfive\nSIX\nlater\n"
    git(folder, "fsck", "--strict")
    assert "removed the branch `work`" in (await bench.undo(dry_run=True)).changes and "work" in branches(folder)
    await bench.undo()
    assert inside_git(folder) == before and not commits.in_effect(bench.task)
    await bench.restore()
    assert git(folder, "rev-parse", "work") == tip and commits.in_effect(bench.task)


@pytest.mark.parametrize(
    ("path", "mine", "tasks"),
    [
        ("poem.txt", POEM.replace("two", "two mine"), POEM.replace("two", "TWO mine")),
        ("poem.txt", f"mine\n{POEM}", f"{POEM}mine\n"),
        ("poem.txt", f"{POEM}def f():\n    a\n    b\n", f"{POEM}def f():\n    a\n    new\n    b\n"),
        ("untracked.txt", "mine\n", "mine\nthe task's\n"),
    ],
)
async def test_work_that_cannot_be_told_apart_waits_until_the_person_commits_theirs(bench, path, mine, tasks):
    put(bench.folder, {path: mine})
    await bench.rewrites(path, tasks)
    before = inside_git(bench.folder, objects=True)
    with pytest.raises(Blocked, match=f"No commit was made, because `{path}`"):
        await committed(bench)
    assert inside_git(bench.folder, objects=True) == before
    begin(bench.folder, {path: mine})
    await committed(bench)
    assert stored(bench.folder)[path] == tasks


async def test_a_file_that_is_replaced_by_another_keeps_the_persons_lines_out(bench):
    put(bench.folder, {"poem.txt": f"mine\n{POEM}"})
    await bench.does("write_file", path="draft.txt", content=f"mine\n{POEM}seven\n")
    await bench.does("trash", paths=["poem.txt"])
    await bench.does("move", **moves(("draft.txt", "poem.txt")))
    await committed(bench)
    assert stored(bench.folder)["poem.txt"] == f"{POEM}seven\n"


@pytest.mark.parametrize("is_trashed", [False, True])
async def test_uncommitted_lines_that_the_task_moves_to_another_file_stay_out(bench, is_trashed):
    mine = "a verse that is not finished\nand its second half\n"
    put(bench.folder, {"poem.txt": POEM + mine})
    await bench.does("write_file", path="second.txt", content=f"Title\n{mine}")
    await (bench.does("trash", paths=["poem.txt"]) if is_trashed else bench.rewrites("poem.txt", POEM))
    with pytest.raises(Blocked, match="had uncommitted work that the task moved"):
        await committed(bench)
    begin(bench.folder, {"poem.txt": POEM + mine})
    await committed(bench)
    assert stored(bench.folder)["second.txt"] == f"Title\n{mine}"


async def test_a_commands_modes_get_in_and_the_persons_do_not(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    begin(folder := workspace.root / "code", {"mine.sh": "a\n", "old.sh": "b\n"})
    (folder / "mine.sh").chmod(0o755)
    bench = await Bench.make(workspace, "code", requires=["shell"])
    await bench.does("run_command", command="echo c | tee -a mine.sh > new.sh; chmod +x new.sh old.sh")
    await committed(bench)
    listed = git(folder, "ls-tree", "--format=%(path) %(objectmode)", "work").splitlines()
    assert listed == ["mine.sh 100644", "new.sh 100755", "old.sh 100755"]


@pytest.mark.parametrize("mine", ["", "mine\r\n"])
@pytest.mark.parametrize("how", ["autocrlf", "eol", "committed with CRLF"])
async def test_line_ends_are_stored_as_git_would(workspace, how, mine):
    folder, windows = workspace.root / "code", POEM.replace("\n", "\r\n")
    files = {"poem.txt": windows if how == "committed with CRLF" else POEM}
    begin(folder, files | ({".gitattributes": "*.txt text eol=crlf\n"} if how == "eol" else {}))
    git(folder, "config", "core.autocrlf", str(how != "eol"))
    git(folder, "config", "core.safecrlf", "true")
    put(folder, {"poem.txt": mine + windows})
    bench = await Bench.make(workspace, "code")
    await edit(bench, "five", "FIVE")
    await bench.does("write_file", path="new.txt", content="a\r\nb\r\n")
    await committed(bench)
    assert stored(folder)["poem.txt"] == files["poem.txt"].replace("five", "FIVE")
    assert stored(folder)["new.txt"] == "a\nb\n"


@pytest.mark.parametrize("kind", ["above the workspace", "worktree", "detached", "unborn", "sha256"])
async def test_every_kind_of_checkout(workspace, tmp_path, kind):
    folder, path = workspace.root / "code", "deep/new.txt"
    folder.mkdir()
    if kind == "above the workspace":
        begin(tmp_path, {"poem.txt": POEM})
        path = f"laptop/code/{path}"
    elif kind == "worktree":
        begin(tmp_path / "main", {"poem.txt": POEM})
        git(tmp_path / "main", "worktree", "add", "-q", folder)
    elif kind == "unborn":
        git(folder, "init", "-qb", "work")
    else:
        begin(folder, {"poem.txt": POEM}, f"--object-format={'sha256' if kind == 'sha256' else 'sha1'}")
        git(folder, "checkout", "-q", "--detach")
    (folder / "deep").mkdir()
    bench = await Bench.make(workspace, "code/deep")
    await bench.does("write_file", path="new.txt", content="new\n")
    status, before = git(folder, "status", "-sb"), branches(folder)
    await committed(bench)
    expected = {path: "new\n"} | ({} if kind == "unborn" else {"poem.txt": POEM})
    assert stored(folder, "work-2" if kind == "unborn" else "work") == expected
    assert git(folder, "status", "-sb") == status
    await bench.undo()
    assert branches(folder) == before


@pytest.mark.parametrize(
    ("taken", "wanted", "given"), [("work", "work", "work-2"), ("a", "a/b", "a-b"), ("a/b", "a", "a-2")]
)
async def test_a_taken_name_and_no_identity(bench, settings, taken, wanted, given):
    git(bench.folder, "branch", taken)
    settings.write_text("")
    await edit(bench, "two", "TWO")
    told = await committed(bench, wanted)
    assert "was taken" in told and "Its author is Fabr" in told
    assert git(bench.folder, "log", "-1", "--format=%an", given) == "Fabr\n"
    await bench.undo()
    assert set(branches(bench.folder)) == {taken, "trunk"}


async def test_no_configured_program_runs(bench, tmp_path):
    folder, script = bench.folder, f"#!/bin/sh\necho $0 $@ >> {tmp_path}/ran\n"
    for name in ("pre-commit", "post-commit", "reference-transaction", "post-index-change", "other"):
        put(folder, {f".git/hooks/{name}": script})
        (folder / ".git/hooks" / name).chmod(0o755)
    program = str(folder / ".git/hooks/other")
    for key in ("core.fsmonitor", "gpg.program", "filter.big.clean", "filter.big.smudge", "hook.mine.command"):
        git(folder, "config", key, program)
    for event in ("reference-transaction", "post-index-change"):
        git(folder, "config", "--add", "hook.mine.event", event)
    for key in ("commit.gpgSign", "core.splitIndex"):
        git(folder, "config", key, "true")
    put(folder, {".gitattributes": "*.psd filter=big\n"})
    before = inside_git(folder)
    await edit(bench, "two", "TWO")
    await committed(bench)
    await bench.does("write_file", path="art.psd", content="a\r\n")
    with pytest.raises(Blocked, match=r"`art\.psd` needs git's filter `big`"):
        await committed(bench)
    line = PlannedCommit("Draw", "art").line
    assert "filter `big`" in str(await final_commit.lack(bench.task, Plan(f"Writes: art.psd\n{line}")))
    await bench.undo()
    assert not (tmp_path / "ran").exists() and inside_git(folder) == before


async def test_a_bank_value_stays_out_of_every_object(bench, home):
    home.bank.put("card", "4000123412341234")
    put(bench.folder, {"poem.txt": f"4000 1234 1234 1234\r\n{POEM}"})
    git(bench.folder, "config", "core.autocrlf", "input")
    await edit(bench, "five", "FIVE")
    await committed(bench)
    await bench.does("write_file", path="pay.txt", content="4000-1234-1234-1234\n")
    with pytest.raises(Blocked, match=r"`pay.txt` holds \[bank value: card\]"):
        await committed(bench)
    objects = subprocess.check_output(["git", "cat-file", "--batch-all-objects", "--batch"], cwd=bench.folder)
    assert b"FIVE" in objects and b"1234 1234" not in objects and b"1234-1234" not in objects
    line = PlannedCommit("Pay with 4000123412341234", "pay").line
    assert "bank value" in str(await final_commit.lack(bench.task, Plan(f"Writes: none\n{line}")))


@pytest.mark.parametrize("has_moved_the_branch", [False, True])
async def test_a_crash_makes_no_second_commit(bench, monkeypatch, has_moved_the_branch):
    real = Repository.move_branch

    def dying(*arguments):
        if has_moved_the_branch:
            real(*arguments)
        raise MemoryError

    await edit(bench, "two", "TWO")
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Repository, "move_branch", dying)
        await committed(bench)
    for _ in range(2):
        await final_commit.make(bench.task, PlannedCommit("Do it", "work"))
    [commit] = commits.in_effect(bench.task)
    assert branches(bench.folder) == ["trunk", "work"]
    assert git(bench.folder, "rev-list", "trunk..work").split() == [commit.id]


async def test_undo_leaves_a_branch_that_is_in_use_or_partly_wanted(bench, tmp_path):
    folder, other = bench.folder, tmp_path / "other"

    async def why(*patterns):
        return [left.why for left in (await bench.undo(*patterns)).left]

    await edit(bench, "two", "TWO")
    await bench.does("write_file", path="new.txt", content="new\n")
    await committed(bench)
    assert await why("new.txt") == ["its last commit holds changes that are not undone"]
    git(folder, "worktree", "add", "-q", other, "work")
    assert await why() == ["it is checked out"]
    git(other, "commit", "-qm", "More", "--allow-empty")
    assert await why() == ["it has moved"]
    git(other, "reset", "-q", "HEAD~")
    git(folder, "worktree", "remove", other)
    git(folder, "pack-refs", "--all")
    assert await why() == [] and branches(folder) == ["trunk"]
    git(folder, "branch", "work")
    assert [left.why for left in (await bench.restore()).left] == ["it has moved"]
    assert git(folder, "rev-parse", "work") == git(folder, "rev-parse", "trunk")


async def test_later_work_goes_on_a_new_branch_once_the_person_uses_the_first(bench):
    await edit(bench, "two", "two\nadded")
    await bench.does("move", **moves(("lib", "src")))
    await committed(bench)
    git(bench.folder, "symbolic-ref", "HEAD", "refs/heads/work")
    git(bench.folder, "reset", "-q")
    head = git(bench.folder, "rev-parse", "HEAD")
    put(bench.folder, {"poem.txt": (bench.folder / "poem.txt").read_text() + "mine\n"})
    await edit(bench, "added", "ADDED")
    await committed(bench)
    assert git(bench.folder, "rev-parse", "HEAD") == git(bench.folder, "rev-parse", "work-2~") == head
    assert stored(bench.folder, "work-2") == stored(bench.folder) | {"poem.txt": POEM.replace("two", "two\nADDED")}


def proposal(**more):
    return [definition(), plan(commit="Add the `list`", **more), write(), finish()]


async def test_a_commit_is_shown_asked_for_made_and_followed_up(person, model):
    folder, branch = person.folder, "fabr/add-the-list-2"
    begin(folder, {"poem.txt": POEM})
    git(folder, "branch", "fabr/add-the-list")
    before = inside_git(folder)
    model.script(define=[proposal()])
    await person.add()
    await controls.run(person.workspace, person.todo, print, yes=True)
    waiting = (await person.wait()).waiting
    line = f"Commit: `` Add the `list` `` on the new branch `{branch}`"
    assert line in waiting.plan and "git commit" in waiting.message
    assert line in (await messages.requests(person.workspace, person.todo.id))[0].parts[0]
    assert (await detail.of(person.workspace, person.todo)).terms.commit == PlannedCommit("Add the `list`", branch)
    assert "never pushes" in str(model.received[0].body["tools"])
    assert (await person.approve()).status == "done"
    [first] = reports.report(person.workspace, person.todo).commits
    assert f"committed {first}" in person.record.read_text()
    assert stored(folder, branch) == {"poem.txt": POEM, "list.md": "socks\n"}
    model.script(execute=[[call("edit_file", path="list.md", old="socks", new="socks\nhat"), finish()]])
    await person.reply("And a hat")
    assert git(folder, "rev-parse", f"{branch}~").strip() == first.id and "hat" in stored(folder, branch)["list.md"]
    await task_undo.undo(person.workspace, person.todo, round_number=2)
    assert git(folder, "rev-parse", branch).strip() == first.id
    await task_undo.restore_last(person.workspace)
    assert "hat" in stored(folder, branch)["list.md"]
    await task_undo.undo(person.workspace, person.todo)
    assert inside_git(folder) == before


async def test_failed_work_is_not_committed_and_accepted_work_is(person, model):
    begin(person.folder, {"poem.txt": POEM})
    model.script(define=[proposal(branch="work")], execute=[finish()] * 3, evaluate=[verdict("fail")] * 3)
    assert (await person.run_approved()).status == "failed"
    model.script(evaluate=[verdict("unknown")])
    assert (await person.reply("Look again")).status == "needs-review" and branches(person.folder) == ["trunk"]
    put(person.folder, {".git/refs/heads/work.lock": ""})
    assert "fabr resume" in (await person.approve()).waiting.message
    (person.folder / ".git/refs/heads/work.lock").unlink()
    assert (await person.resume()).status == "done" and "list.md" in stored(person.folder)


async def test_outside_a_repository_no_commit_is_offered_or_approved(person, model):
    model.script(define=[proposal()])
    view = await person.run()
    assert "commit" not in str(model.received[0].body["tools"])
    assert view.status == "needs-harness" and "not in a git repository" in view.waiting.message
    git(person.folder, "init", "-q")
    assert (await person.resume()).status == "needs-approval"
    person.edit("fabr/add-the-list", "no..good")
    with pytest.raises(FabrError, match="allows no branch named"):
        await person.approve()


async def test_what_is_moved_out_of_the_repository_is_deleted_in_the_commit(bench):
    bench.approve(["**", "../Attic"])
    await bench.does("move", **moves(("old.txt", "../Attic/"), ("lib", "../Attic/"), ("poem.txt", "../Attic/")))
    await bench.does("move", **moves(("../Attic/poem.txt", "./")))
    await committed(bench)
    assert list(stored(bench.folder)) == [".gitignore", "poem.txt"]
