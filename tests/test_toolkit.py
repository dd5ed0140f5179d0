"""The sandbox's Python: the toolkit, a project's own environment, and the install on first need."""

import asyncio
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from fabr.client import doctor
from fabr.core.errors import FabrError
from fabr.home import program_installer
from fabr.home.program_installer import Step, install_by, is_installed
from fabr.sandbox import installs, toolkit
from fabr.sandbox.machine import probe
from tests.support.bench import Bench
from tests.support.model import call, plan
from tests.support.person import put, soon

CHART = """
import io, logging
logging.basicConfig(level=logging.INFO)  # matplotlib says so if it must list the fonts again.
import docx, openpyxl, pandas, pptx, pypdf, PIL.Image, reportlab.pdfgen.canvas
import matplotlib.pyplot as plt
pandas.Series([3, 1, 2]).plot(title="Żurek")
plt.savefig("chart.png")
page = reportlab.pdfgen.canvas.Canvas(io.BytesIO())
page.drawString(72, 72, "made")
print(pypdf.PdfReader(io.BytesIO(page.getpdfdata())).pages[0].extract_text())
"""


@pytest.fixture(autouse=True)
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """Bubblewrap stays where it is installed."""
    usual = program_installer.prefix_of
    monkeypatch.setattr(
        program_installer, "prefix_of", lambda name: usual(name) if name == "bubblewrap" else tmp_path / "cache" / name
    )


@pytest.fixture
def slow_install(empty_cache, monkeypatch):
    """In place of the download, it takes 1.2 s to make a Python that prints its arguments."""

    async def install(say):
        say("Installing")
        await asyncio.sleep(1.2)
        program(toolkit.prefix() / "bin/python3", 'echo "toolkit $*"')
        (toolkit.prefix() / program_installer.FINISHED).touch()

    monkeypatch.setattr(toolkit, "install", install)


def program(path, text, interpreter="/bin/sh"):
    put(path.parent, {path.name: f"#!{interpreter}\n{text}\n"})
    path.chmod(0o755)


def environment_in(folder, packages):
    venv.create(folder, symlinks=True)
    put(next(folder.glob("lib/python*/site-packages")), packages)


def first_on_path(monkeypatch, folder):
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")


async def has_mounts():
    return (await probe([], [])).backend.has_mounts


async def output_of(bench, command, **more):
    return await bench.does("run_command", command=command, **more)


async def test_the_toolkit_is_there_whatever_python_is_on_path(workspace, tmp_path, monkeypatch):
    environment_in(tmp_path / "empty", {})
    first_on_path(monkeypatch, tmp_path / "empty/bin")
    bench = await Bench.make(workspace, writes=["chart.png"], requires=["python3"])
    put(bench.folder, {"chart.py": CHART})
    output = await output_of(bench, "python chart.py")
    assert "<output>\nmade\n</output>" in output
    assert (bench.folder / "chart.png").read_bytes().startswith(b"\x89PNG")


async def test_only_a_command_that_runs_python_installs_it_and_the_wait_is_not_counted(person, model, slow_install):
    async def doctor_says():
        return next(one.detail for one in await doctor.examine(person.workspace.home, None) if one.name == "toolkit")

    program(person.folder / "build", "python3 one & python two; wait")
    model.script(plan=[plan(requires=["shell"])], execute=[call("run_command", command="echo python3")])
    await person.run_approved()
    assert (await doctor_says()).startswith("not installed") and "python-docx" in model.brief("plan")

    model.script(execute=[[call("run_command", command="./build", seconds=1), call("finish", summary="Built.")]])
    assert (await person.reply("Build it")).status == "done"
    assert (await doctor_says()).startswith("installed")
    told = [event.text for event in person.workspace.ledger.events.after(person.workspace.ref(person.todo.id), 0)]
    assert told.count("Installing") == 1


async def test_the_time_limit_holds_again_after_the_install(workspace, slow_install):
    bench = await Bench.make(workspace, requires=["shell"])
    result = await bench.is_refused("run_command", command="python3 one & python two; wait; sleep 30", seconds=1)
    assert all(said in result for said in ("toolkit one", "toolkit two", "time limit of 1 s"))


async def test_a_cache_whose_path_is_taken_inside_is_shown_elsewhere(workspace, slow_install, tmp_path, monkeypatch):
    monkeypatch.setattr(installs, "_TAKEN_INSIDE", [tmp_path / "cache"])
    bench = await Bench.make(workspace, requires=["shell"])
    assert ("/fabr/toolkit/" in await output_of(bench, "command -v python3")) == await has_mounts()
    assert "toolkit a" in await output_of(bench, "python3 a")


async def test_without_the_network_it_says_so_and_the_command_goes_on(workspace, empty_cache, monkeypatch):
    monkeypatch.setattr(toolkit, "conda_command", lambda *_: ["sh", "-c", "echo no route >&2; false"])
    bench = await Bench.make(workspace, requires=["shell"])
    assert "toolkit" not in await output_of(bench, "echo plain")
    output = await output_of(bench, "python3 -c 'print(6 * 7)'")
    assert "could not be downloaded from conda-forge (no route)" in output and "42" in output
    assert not toolkit.prefix().exists()


async def test_programs_on_path_keep_their_own_python(workspace, tmp_path, monkeypatch, slow_install):
    environment_in(own := tmp_path / "own", {"theirs.py": "print('their package')"})
    program(own / "bin/pytest", "import theirs", interpreter=own / "bin/python")
    program(own / "bin/report", "import theirs", interpreter="/usr/bin/env python3")
    first_on_path(monkeypatch, own / "bin")
    bench = await Bench.make(workspace, requires=["shell"])
    assert (await output_of(bench, "pytest && report")).count("their package") == 2
    put(workspace.home.path, {"settings.env": "FABR_CAPABILITIES=-toolkit\n"})
    assert "their package" in await output_of(bench, "python3 -m theirs")
    assert not toolkit.prefix().exists()


@pytest.mark.parametrize("place", ["venv", "api/.venv"])
async def test_a_projects_environment_wins_in_its_folder_and_reads_the_copy(workspace, slow_install, place):
    bench = await Bench.make(workspace, writes=["**"], requires=["shell"])
    environment = bench.folder / place
    project = environment.parent
    put(project, {"src/shop.py": "print('old')", "pyproject.toml": ""})
    environment_in(environment, {"shop.pth": f"{project}/src\n", "pytest/__main__.py": "import shop"})
    program(environment / "bin/lint", "import shop", interpreter=environment / "bin/python")
    edit = f"cd {Path(place).parent}/src && echo 'print(\"edited\")' > shop.py && cd .."
    output = await output_of(bench, f"{edit} && python3 -m shop && pytest")
    assert "<output>\nedited\nedited\n" in output
    if await has_mounts():
        assert "edited" in await output_of(bench, f"{place}/bin/lint")
    else:
        assert "python3 -m NAME" in await bench.is_refused("run_command", command=f"{place}/bin/lint")
    assert "toolkit a\ntoolkit b" in await output_of(bench, 'toolkit-python a && cd "$TMPDIR" && python3 b')


async def test_an_editable_install_imports_a_package_at_the_top_from_the_copy(workspace, slow_install):
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder, {"shop/__init__.py": "print('old')", "docs/index.md": ""})
    environment_in(bench.folder / ".venv", {"shop.pth": f"{bench.folder}\n"})
    command = "echo 'print(6 * 7)' > shop/__init__.py; cd docs; python3 -c 'import shop'"
    assert "<output>\n42" in await output_of(bench, command)


async def test_an_environment_opens_nothing_but_a_python(workspace, tmp_path, slow_install):
    bench = await Bench.make(workspace, requires=["shell"])
    put(other := tmp_path / "other/place", {"bin/python": "unseen", "lib/notes.txt": "unseen"})
    put(bench.folder, {"venv/pyvenv.cfg": f"home = {other}/bin\n", "venv/bin/activate": ""})
    (bench.folder / "venv/bin/python").symlink_to(other / "bin/python")
    output = await output_of(bench, f"cat {other}/lib/notes.txt venv/bin/python; python3 a")
    assert "unseen" not in output and "its Python is missing" in output and "toolkit a" in output


async def test_two_installs_at_once_make_one(empty_cache, tmp_path):
    prefix = program_installer.prefix_of("thing")
    steps = [Step(["sh", "-c", f"mkdir {prefix}; sleep 0.2; echo made >> {tmp_path}/log"], "It failed")]
    await asyncio.gather(install_by(steps, prefix, ""), install_by(steps, prefix, ""))
    assert is_installed(prefix) and (tmp_path / "log").read_text() == "made\n"


async def test_an_install_that_fails_or_is_cancelled_leaves_nothing(empty_cache):
    prefix = program_installer.prefix_of("thing")
    with pytest.raises(FabrError, match="It failed"):
        await install_by([Step(["sh", "-c", f"mkdir {prefix}; false"], "It failed")], prefix, "")
    assert not prefix.exists()
    installing = asyncio.create_task(install_by([Step(["sh", "-c", f"mkdir {prefix}; exec sleep 60"], "")], prefix, ""))
    await soon(prefix.exists)
    installing.cancel()
    await asyncio.gather(installing, return_exceptions=True)
    assert not prefix.exists()


async def test_an_installer_that_outlives_its_worker_is_waited_for(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    prefix = program_installer.prefix_of("thing")
    late = ["sh", "-c", f"mkdir {prefix}; sleep 0.5; touch {prefix}/half {tmp_path}/ended"]
    code = "import asyncio; from fabr.home.program_installer import *\n"
    code += f"asyncio.run(install_by([Step({late}, '')], prefix_of('thing'), ''))"
    with subprocess.Popen([sys.executable, "-c", code]) as worker:
        await soon(prefix.exists)
        worker.send_signal(signal.SIGKILL)
    await install_by([Step(["mkdir", prefix], "It failed")], prefix, "")
    assert (tmp_path / "ended").exists() and is_installed(prefix) and not (prefix / "half").exists()
