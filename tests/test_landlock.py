"""What is special to Landlock, and the sandbox's other tests on a machine that refuses namespaces."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from fabr.core.errors import FabrError
from fabr.sandbox import landlock, machine, self_test, syscalls
from fabr.sandbox.backend import NotStarted
from fabr.sandbox.helpers import kernel
from fabr.sandbox.layout import Bind, View
from fabr.sandbox.limits import Limits
from fabr.sandbox.process import Jail
from tests.support.model import call, plan
from tests.support.person import FABR, Terminal
from tests.test_confinement import Echo
from tests.test_sandbox import write

REPOSITORY = Path(__file__).parents[1]
WITHOUT_NAMESPACES = [sys.executable, str(REPOSITORY / "tests/support/no_namespaces.py")]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "copy").mkdir()

    def run(command, *binds):
        binds = [Bind(tmp_path / "copy", "/work", writable=True), *binds]
        return Jail(landlock.Landlock(True), View(), tmp_path / "run").run(command, binds, Limits(20), Event())

    return run


def test_a_command_sets_modes_and_times_of_its_own_files_only(run, tmp_path):
    write(tmp_path, {"outside": "text", "shown/file": "text"})
    others = [tmp_path / "outside", tmp_path / "shown/file", tmp_path / "shown", tmp_path]
    (tmp_path / "run").mkdir()
    before = [path.stat().st_ctime_ns for path in others[:3]], tmp_path.stat().st_mode
    own = "echo 'echo ran' > s; chmod +x s; touch -d 2001-02-03 s; cp -p s t; ./t; date -r t +%F; exec 2>&-"
    tried = "ln -s ../outside link; for f in link ../shown/file ../shown ..; do chmod 777 $f || touch -d 2001-02-03 $f"
    ended = run(f"{own}; {tried} || echo no; chown 1 $f; done", Bind(tmp_path / "shown", str(tmp_path / "shown")))
    assert ended.output.split() == ["ran", "2001-02-03", "no", "no", "no", "no"]
    assert ([path.stat().st_ctime_ns for path in others[:3]], tmp_path.stat().st_mode) == before


def test_a_command_signals_and_reads_only_its_own_processes(run):
    own = "sleep 600 & kill $! && grep -c ^Name /proc/self/status; timeout 0.05 sleep 600; echo $?; exec 2>&-"
    ended = run(f"{own}; for p in $PPID {os.getpid()}; do kill -0 $p || cat /proc/$p/cmdline || echo no; done")
    assert ended.output.split() == ["1", "124", "no", "no"]


def test_a_cover_takes_the_place_of_a_real_file(run, tmp_path):
    write(tmp_path, {"real/keys.txt": "hunter2\n", "real/plain.txt": "plain\n", "masked": "masked\n"})
    real = tmp_path / "real"
    binds = [Bind(real, str(real)), Bind(tmp_path / "masked", f"{real}/keys.txt")]
    assert run(f"cd {real}; cat *; cat 2>&- <> keys.txt", *binds).output == "masked\nplain\n"


def test_a_link_that_a_command_replaces_is_not_followed_afterwards(run, tmp_path):
    write(tmp_path, {"big": "big", "copy/data/big": ""})
    (tmp_path / "other").mkdir()
    (tmp_path / "other/big").symlink_to(tmp_path / "big")
    run("rm -r data; ln -s ../other data", Bind(tmp_path / "big", "/work/data/big"))
    assert (tmp_path / "other/big").is_symlink()


def test_the_self_test_passes_here(tmp_path):
    assert self_test.tested_landlock(tmp_path, Event()).has_proxy


@pytest.mark.parametrize(
    ("module", "name", "weaker", "words"),
    [
        (landlock, "READ", kernel.WRITE, "write a read-only file"),
        (syscalls, "_HANDED_OVER", "connect", "set a mode"),
        (syscalls, "_REFUSED_WITHOUT_NAMESPACES", {}, "change a file outside"),
    ],
)
def test_the_self_test_finds_a_gap(tmp_path, monkeypatch, module, name, weaker, words):
    monkeypatch.setattr(module, name, weaker)
    with pytest.raises(FabrError, match=words):
        self_test.tested_landlock(tmp_path, Event())


def test_it_stays_offline_if_the_proxy_cannot_be_reached(tmp_path, monkeypatch):
    monkeypatch.setattr(syscalls, "_HANDED_OVER", syscalls._HANDED_OVER.replace("connect", ""))
    backend = self_test.tested_landlock(tmp_path, Event())
    assert "stays offline" in machine.in_words(machine.Machine(backend=backend))
    with pytest.raises(NotStarted, match="offline"):
        Jail(backend, View(proxy=Echo()), tmp_path / "run").run("true", [], Limits(), Event())


async def test_where_apparmor_refuses_bubblewrap_the_step_is_given(tmp_path, monkeypatch):
    write(tmp_path, {"bwrap": "#!/bin/sh\necho --disable-userns: setting up uid map; exit 1\n"}, 0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(machine, "_is_container", lambda: False)
    monkeypatch.setattr(machine, "_kernel_setting", lambda name: "1" if "apparmor" in name else None)
    step = "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
    told = machine.in_words(await machine.probe([], []))
    assert told.startswith("Landlock") and step in told
    monkeypatch.setattr(kernel, "landlock_version", lambda: 4)  # That of Ubuntu 24.04's first kernel.
    assert step in (await machine.probe([], [tmp_path])).lack.fix


@pytest.mark.slow
def test_a_task_runs_commands_on_a_machine_without_namespaces(terminal, model, tmp_path):
    script = f'#!/bin/sh\nexec {shlex.join(map(str, [*WITHOUT_NAMESPACES, FABR]))} "$@"\n'
    write(tmp_path, {"fabr": script}, 0o755)
    contained = Terminal(terminal.folder, terminal.env | {"FABR_CAPABILITIES": ""}, tmp_path / "fabr")
    assert "Landlock, because" in contained.run("doctor").stdout
    commands = ["echo x > /tmp/$$/draft", "echo socks > $TMPDIR/draft && cp $TMPDIR/draft list.md"]
    model.script(plan=[plan(requires=["shell"])], execute=[call("run_command", command=one) for one in commands])
    contained.run("run", "Make a packing list", "--yes")
    assert "$TMPDIR" in model.results("execute")[0]["content"]
    assert (terminal.folder / "list.md").read_text() == "socks\n"


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    "name",
    [
        *("sandbox", "confinement", "commands", "command_changes", "command_outputs", "big_folders", "toolkit"),
        *("bound_files", "page_hosts", "page_script_approvals", "installs", "code_jobs", "other_folders", "skills"),
    ],
)
def test_the_sandboxs_tests_pass_without_namespaces(name):
    words = [sys.executable, "-m", "pytest", "-q", "-m", "not bubblewrap", f"tests/test_{name}.py"]
    done = subprocess.run([*WITHOUT_NAMESPACES, *words], cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
