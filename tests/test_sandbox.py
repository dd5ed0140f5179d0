"""Commands under the real sandbox. tests/test_landlock.py runs them under Landlock too."""

import asyncio
import hashlib
import os
import shlex
import shutil
import socket
import subprocess
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import pytest

from fabr.core import privacy
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.sandbox.helpers import kernel
from fabr.sandbox.machine import probe
from fabr.sandbox.runner import Limits, Sandbox, Tree, discard
from tests.support.person import soon

KEY = "-----BEGIN " + "PRIVATE KEY-----\nhunter2\n"
MB = 1_000_000


def hides(path):
    return privacy.is_hidden(Location(path))


def tree_of(root):
    paths = (str(path.relative_to(root)) for path in root.rglob("*"))
    return Tree(root, [path for path in paths if not hides(path)], hides)


def write(root, files, mode=0o644):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
        (root / path).chmod(mode)


def python(code):
    return f"python3 -c {shlex.quote(code)}"


class Task:
    """A folder in which all that is named `build` or `*.log` is scratch."""

    def __init__(self, machine, place):
        self.machine, self.root, self.state, self.asked = machine, place / "folder", place / "state", []

    async def lasts(self, key, path, is_folder):
        self.asked.append(path)
        return "build" in path.split("/") or path.endswith(".log")

    async def run(self, command, sources=None, read_only=False, **limits):
        trees = {key: tree_of(root) for key, root in {"": self.root, **(sources or {})}.items()}
        sandbox = Sandbox(self.machine, self.state, trees)
        return await sandbox.run(command, lasts=self.lasts, read_only=read_only, limits=Limits(**limits))

    async def output(self, command, **options):
        return (await self.run(command, **options)).output

    def git(self, *commands):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.root.parent)}
        for command in commands:
            words = ["git", "-c", "user.name=Ann", "-c", "user.email=ann@example.com", *shlex.split(command)]
            subprocess.run(words, cwd=self.root, env=environment, check=True, capture_output=True)


@pytest.fixture
async def task(tmp_path):
    machine = await probe(["python3", "git"], [])
    assert machine.lack is None
    write(tmp_path / "folder", {"a.txt": "one\n", "docs/b.txt": "two\n"})
    yield Task(machine, tmp_path)
    await discard(tmp_path / "state")
    assert not (tmp_path / "state").exists()


def summary(ran):
    return {
        change.path: "gone" if change.gone else change.content.read_text() if change.content else change.kind
        for change in ran.changes
    }


# What a command can reach


async def test_a_command_gives_its_output_and_exit_code(task):
    ran = await task.run(r"cat - a.txt; printf '\033[31mred\033[0m\a\n' >&2; exit 3")
    assert (ran.exit_code, ran.stopped, ran.output, ran.changes) == (3, None, "one\nred\ufffd\n", [])


async def test_secrets_and_other_folders_are_out_of_sight(task, tmp_path):
    write(task.root, {".env": "hunter2", "notes.txt": KEY, "long.txt": "x" * (2**20 - 9) + KEY})
    write(tmp_path, {"outside.txt": "hunter2"})
    (task.root / "link").symlink_to(tmp_path / "outside.txt")
    output = await task.output(f"cat .env notes.txt long.txt link ../outside.txt {tmp_path}/outside.txt /etc/shadow")
    assert output.count("No such file") + output.count("Permission denied") == 7
    assert await task.output("readlink link") == f"{tmp_path}/outside.txt\n"


async def test_a_file_that_becomes_private_leaves_the_copy(task):
    assert await task.output("cat a.txt") == "one\n"
    write(task.root, {"a.txt": KEY})
    assert await task.output("ls") == "docs\n"


async def test_listed_paths_cannot_lead_out_of_the_folder(task, tmp_path):
    write(tmp_path, {"other/secret.txt": "hunter2"})
    (task.root / "link").symlink_to(tmp_path / "other")
    tree = Tree(task.root, ["link/secret.txt", "../other/secret.txt", "vanished", "docs/b.txt"], hides)
    ran = await Sandbox(task.machine, task.state, {"": tree}).run("find . | sort", lasts=task.lasts)
    assert ran.output.split() == [".", "./docs", "./docs/b.txt", "./link"]


async def test_a_server_on_loopback_cannot_be_reached(task):
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname()).close()
        output = await task.output(python(f"import socket; socket.create_connection({server.getsockname()})"))
    assert "ConnectionRefusedError" in output


async def test_a_command_has_no_privileges_and_a_clean_environment(task):
    output = await task.output("whoami; grep -E 'CapEff|NoNewPrivs|Seccomp:' /proc/self/status; tty")
    assert " ".join(output.split()) == "fabr CapEff: 0000000000000000 NoNewPrivs: 1 Seccomp: 2 not a tty"
    assert "ANTHROPIC" not in await task.output("env; cat /proc/$PPID/environ")
    assert "unshare failed" in await task.output("unshare --user true")
    assert "not implemented" in await task.output(python("import os; os.memfd_create('uncounted')"))


async def test_only_the_copy_home_and_tmp_are_writable(task):
    tried = (
        'for f in . ~ "$TMPDIR" .. ~/.. "$SOURCES"; do { touch "$f/new" && echo yes || echo no; } 2>&-; done | xargs'
    )
    assert await task.output(tried) == "yes yes yes no no no\n"
    assert await task.output(tried, read_only=True) == "no yes yes no no no\n"  # Its HOME is its $TMPDIR.


@pytest.mark.parametrize("command", ["echo \0", "echo \udc80", "#" * 200_000], ids=["nul", "surrogate", "long"])
async def test_a_command_that_cannot_be_passed_on_is_refused(task, command):
    with pytest.raises(Refused):
        await task.run(command)


# Limits

HOG = "import time; held = b'x' * 40_000_000; time.sleep(600)"


@pytest.mark.parametrize(
    ("command", "limits", "words"),
    [
        ("sleep 600", {"seconds": 0.5}, "time limit"),
        (f"for i in 1 2 3; do {python(HOG)} & done; wait", {"memory": 100 * MB}, "memory limit"),
        ("for i in $(seq 12); do (setsid sleep 600 &); done; sleep 600", {"processes": 8}, "8 processes"),
        ("seq 200000; sleep 600", {"flood": MB}, "output limit"),
        ("head -c 3000000 /dev/zero > big", {"disk": MB}, "written to disk"),
        ("for i in 1 2 3; do head -c 600000 /dev/zero > $TMPDIR/$i; done; sleep 600", {"disk": MB}, "written to disk"),
        ("touch ~/{1..500}; sleep 600", {"disk": MB}, "written to disk"),
    ],
    ids=["time", "memory", "processes", "output", "one file", "several files", "empty files"],
)
async def test_a_command_is_stopped_at_each_limit_and_changes_nothing(task, command, limits, words):
    ran = await task.run(f"echo changed > a.txt; {command}", **limits)
    assert words in ran.stopped
    assert (ran.exit_code, ran.changes) == (None, [])
    assert await task.output("cat a.txt; ls ~; ls") == "one\na.txt\ndocs\n"


async def test_memory_that_is_only_reserved_does_not_count(task):
    ran = await task.run(python("import mmap, time; m = mmap.mmap(-1, 500_000_000); time.sleep(0.2)"), memory=100 * MB)
    assert ran.exit_code == 0


async def test_long_output_keeps_both_ends(task):
    output = await task.output("seq 100000", output=200)
    assert output.startswith("1\n2\n") and output.endswith("\n100000\n") and "left out" in output
    assert len(output) <= 200


@pytest.mark.parametrize("limits", [{"copied_files": 2}, {"copied_bytes": 7}])
async def test_a_folder_that_is_too_large_is_refused_before_any_copying(task, limits):
    with pytest.raises(Refused, match="over the limit"):
        await task.run("true", **limits)
    assert not task.state.exists()


# Nothing is left running


def running(name):
    count = 0
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            count += (path / "cmdline").read_bytes().startswith(name.encode())
    return count


@pytest.fixture
def daemon():
    """A process name, and a command that starts a detached process of that name."""
    name = f"daemon-{uuid.uuid4().hex}"
    return name, f"(setsid bash -c 'trap \"\" TERM HUP; touch ~/up; exec -a {name} sleep 600' &>/dev/null &)"


async def test_nothing_is_left_after_the_command_ends(task, daemon):
    name, start = daemon
    ran = await task.run(f"{start}; until [ -e ~/up ]; do sleep 0.02; done; sleep 0.1")
    assert (ran.exit_code, running(name)) == (0, 0)


async def test_nothing_is_left_after_a_cancel(task, daemon):
    name, start = daemon
    run = asyncio.create_task(task.run(f"echo changed > a.txt; {start}; sleep 600"))
    await soon(lambda: running(name))
    run.cancel()
    with pytest.raises(asyncio.CancelledError):
        await run
    assert not running(name)
    assert await task.output("cat a.txt") == "one\n"


CALLER = """
import asyncio, pathlib, sys
from tests.test_sandbox import Task, probe
asyncio.run(Task(asyncio.run(probe([], [])), pathlib.Path(sys.argv[1])).run(sys.argv[2]))
"""


async def test_nothing_is_left_after_the_caller_is_killed(task, daemon, tmp_path):
    name, start = daemon
    words = [sys.executable, "-c", CALLER, tmp_path, f"echo changed > a.txt; {start}; sleep 600"]
    with subprocess.Popen(words, cwd=Path(__file__).parents[1]) as caller:
        try:
            await soon(lambda: running(name))
        finally:
            caller.kill()
    await soon(lambda: not running(name))
    assert await task.output("cat a.txt") == "one\n"


# Changes and scratch


async def test_changes_are_reported_and_never_reach_the_real_folder(task):
    ran = await task.run("echo 1 >> a.txt; rm -r docs; mkdir new; echo 2 > new/c; chmod 4755 new/c; mkfifo pipe")
    gone = {"docs": "gone", "docs/b.txt": "gone"}
    assert summary(ran) == {"a.txt": "one\n1\n", **gone, "new": "folder", "new/c": "2\n", "pipe": "other"}
    edited, made = ran.changes[0], ran.changes[4]
    assert (edited.before, made.before, made.mode) == (hashlib.sha256(b"one\n").hexdigest(), None, 0o755)
    assert (task.root / "a.txt").read_text() == "one\n"
    assert await task.output("ls; cat a.txt docs/b.txt") == "a.txt\ndocs\none\ntwo\n"


async def test_the_same_bytes_are_no_change_but_the_same_size_and_time_can_be(task):
    ran = await task.run("cp -p a.txt $TMPDIR/a; echo uno > a.txt; touch -r $TMPDIR/a a.txt; echo two > docs/b.txt")
    assert (summary(ran), ran.notes) == ({"a.txt": "uno\n"}, [])
    ran = await task.run("chmod +x a.txt")
    assert [(change.old_mode, change.mode & 0o700, change.content) for change in ran.changes] == [(0o644, 0o700, None)]


async def test_only_what_changed_in_the_real_folder_is_copied_again(task):
    identity = await task.output("stat -c '%i %z' docs/b.txt")
    write(task.root, {"a.txt": "uno\n", "c.txt": "three\n"})
    assert await task.output("cat a.txt c.txt; stat -c '%i %z' docs/b.txt") == f"uno\nthree\n{identity}"
    shutil.rmtree(task.root / "docs")
    assert await task.output("ls") == "a.txt\nc.txt\n"


async def test_scratch_lasts_unreported_until_the_real_folder_changes(task):
    write(task.root, {"old.log": "real\n", "gone.log": ""})
    ran = await task.run("mkdir build; echo 1 > build/out; echo 2 > old.log; rm gone.log; echo 3 > ~/kept")
    assert (ran.changes, sorted(task.asked)) == ([], ["build", "gone.log", "old.log"])
    assert await task.output("cat build/out old.log ~/kept; ls *.log") == "1\n2\n3\nold.log\n"
    write(task.root, {"old.log": "newer\n"})
    assert await task.output("cat build/out old.log") == "1\nnewer\n"


async def test_links_that_a_command_makes_are_never_followed(task, tmp_path):
    write(tmp_path, {"other/b.txt": "hunter2"})
    write(task.root, {"build/b.txt": "real"})
    ran = await task.run(f"rm -r a.txt docs build; for f in a.txt docs build; do ln -s {tmp_path}/other $f; done")
    assert summary(ran) == {"a.txt": "other", "docs": "other", "docs/b.txt": "gone"}
    write(task.root, {"build/c.txt": "three\n"})
    assert await task.output("cat docs/b.txt build/c.txt") == "two\nthree\n"
    assert [(path.name, path.read_text()) for path in (tmp_path / "other").iterdir()] == [("b.txt", "hunter2")]


async def test_locked_files_and_odd_names_are_read(task):
    ran = await task.run(r"mkdir d; echo 1 > d/f; echo 2 > $'-a\n\xff'; chmod 000 d/f d docs . ~ $TMPDIR")
    assert summary(ran) == {"-a\n\udcff": "2\n", "d": "folder", "d/f": "1\n"}
    assert ran.changes[-1].mode == 0
    assert await task.output("ls; ls ~; ls $TMPDIR; ls docs") == "a.txt\ndocs\nb.txt\n"


async def test_folders_too_deep_to_name_are_cleared_away(task):
    ran = await task.run(python("import os\nfor _ in range(30): os.mkdir('d' * 200); os.chdir('d' * 200)"))
    assert "length of a path" in ran.stopped
    assert await task.output("ls") == "a.txt\ndocs\n"


async def test_sources_have_copies_of_their_own(task, tmp_path):
    write(tmp_path, {"box/n.txt": "1\n"})
    ran = await task.run("echo 2 >> $SOURCES/box/n.txt", sources={"box": tmp_path / "box"})
    assert (ran.changes[0].tree, summary(ran)) == ("box", {"n.txt": "1\n2\n"})


# Programs


def put_first_on_path(monkeypatch, *folders):
    monkeypatch.setenv("PATH", os.pathsep.join([*map(str, folders), os.environ["PATH"]]))


async def test_programs_in_the_home_folder_work_and_show_nothing_else(task, tmp_path, monkeypatch):
    home = tmp_path / "ann"
    scripts = {".nvm/v1/lib/tool.sh": "echo tool", ".local/bin/lone": "echo lone", "bin/broken": f"cat {home}/diary"}
    write(home, {path: f"#!/bin/sh\n{text}\n" for path, text in scripts.items()}, 0o755)
    write(home, dict.fromkeys(["diary", ".local/share/token", ".nvm/v1/etc/npmrc", ".local/bin/other"], "hunter2"))
    (home / ".nvm/v1/bin").mkdir()
    (home / ".nvm/v1/bin/tool").symlink_to("../lib/tool.sh")
    (home / ".local/bin/linked").symlink_to(home / ".nvm/v1/bin/tool")
    bwrap = [task.machine.backend.program.parent] if task.machine.backend.has_mounts else []  # It may be in the home.
    put_first_on_path(monkeypatch, home / ".local/bin", home / "bin", *bwrap)
    monkeypatch.setenv("HOME", str(home))
    task.machine = await probe(["linked", "lone", "broken", "absent"], [])
    assert list(task.machine.programs) == ["linked", "lone"]
    assert (
        await task.output(
            f"linked; lone; grep -rs hunter2 {home} {home}/diary {home}/.local/bin/other {home}/.nvm/v1/etc"
        )
        == "tool\nlone\n"
    )
    assert (await task.run(f"touch {home}/.nvm/v1/lib/new")).exit_code == 1


async def test_of_a_private_folder_only_a_virtualenv_is_shown(task, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", task.root / ".venv"], check=True)
    write(task.root, {"tools/bin/own": "#!/bin/sh\n"}, 0o755)
    put_first_on_path(monkeypatch, task.root / ".venv/bin", task.root / "tools/bin")
    task.machine = await probe(["python3", "own"], [task.root])
    assert task.machine.programs == {"python3": task.root / ".venv/bin/python3"}
    output = await task.output(f"{python('import ssl, sys; print(sys.prefix)')}; cat {task.root}/a.txt 2>&-")
    assert output == f"{task.root}/.venv\n"


async def test_a_private_folder_among_the_system_folders_is_covered(task):
    assert await task.output("ls /usr/share")
    task.machine = await probe([], [Path("/usr/share")])
    assert await task.output("ls /usr/share 2>&-; ls -d /usr/bin") == "/usr/bin\n"


def test_a_probe_is_remembered_across_event_loops():
    assert asyncio.run(probe(["sh"], [])) is asyncio.run(probe(["sh"], []))


@pytest.mark.bubblewrap
async def test_without_bubblewrap_one_is_installed(task, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    task.machine = await probe([], [])
    assert task.machine.backend.program.parts[-4:] == ("fabr", "bubblewrap", "bin", "bwrap")
    assert summary(await task.run("cp a.txt c.txt")) == {"c.txt": "one\n"}


async def test_where_no_back_end_works_no_command_runs(task, tmp_path, monkeypatch):
    refusal = "#!/bin/sh\necho --disable-userns: No permissions to create new namespace; exit 1\n"
    write(tmp_path, {"bin/bwrap": refusal}, 0o755)
    put_first_on_path(monkeypatch, tmp_path / "bin")
    monkeypatch.setattr(kernel, "landlock_version", lambda: 4)
    task.machine = await probe(["git"], [])
    assert "Linux 6.12" in task.machine.lack.cause and not task.machine.programs
    with pytest.raises(FabrError, match="No permissions"):
        await task.run("true")


# Git


@pytest.mark.parametrize("config", [True, False])
async def test_git_reads_but_cannot_write(task, config):
    task.git("init", "add .", "commit -m first", "remote add origin https://hunter2@example.com/r")
    if not config:
        (task.root / ".git/config").unlink()
    ran = await task.run("echo 1 >> a.txt; git status --short; git log --format=%s; git diff | tail -1")
    assert (ran.output, ran.notes, list(summary(ran))) == (" M a.txt\nfirst\n+1\n", [], ["a.txt"])
    assert "Unable to create" in await task.output("git commit --allow-empty -m second")
    assert await task.output("grep -r hunter2 .git/; ls .git | xargs") == "HEAD config index info objects refs\n"


async def test_git_follows_the_real_repository_from_its_start(task):
    task.git("init")
    assert await task.output("git status --short") == "?? a.txt\n?? docs/\n"
    task.git("add .", "commit -m first", "gc")
    assert await task.output("git status --short; git log --format=%s", read_only=True) == "first\n"


@pytest.mark.parametrize(
    "commands",
    [
        ["add .env"],
        ["add notes.txt", "commit -m key"],
        ["add .env", "commit -m oops", "rm .env", "commit -m mended"],
        ["checkout -b side", "add .env", "commit -m oops", "checkout -"],
        ["stash --include-untracked"],
    ],
    ids=["staged", "key", "removed", "branch", "stash"],
)
async def test_git_is_left_out_once_its_history_holds_a_private_file(task, commands):
    task.git("init", "add .", "commit -m first")
    write(task.root, {".env": "hunter2", "notes.txt": KEY})
    assert (await task.run("git log")).exit_code == 0
    task.git(*commands)
    ran = await task.run("test -e .git")
    assert (ran.exit_code, ran.notes) == (1, ["git is unavailable in /work: its history holds a private file."])


async def test_a_secret_that_was_amended_away_is_not_among_the_objects(task):
    write(task.root, {".env": "hunter2"})
    task.git("init", "add .", "commit -m first", "rm --cached .env", "commit --amend -m first")
    output = await task.output("git cat-file --batch-all-objects --batch")
    assert "two" in output and "hunter2" not in output
