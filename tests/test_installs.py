"""Installing packages: real pip and npm, in the sandbox, from an index on loopback."""

import json
import os
import subprocess
import sys

import pytest

from fabr.agent import tool_runner
from fabr.client.files import task_undo
from fabr.core.grants import GrantState
from fabr.core.hosts import Host
from fabr.sandbox.packages.manifests import Install
from fabr.tasks import advance_limits
from tests.support.bench import Bench
from tests.support.indexes import Index
from tests.support.model import call, finish, plan
from tests.support.person import put, soon, tree_of

PYPROJECT = """[build-system]
requires = ["a-backend-that-the-index-lacks"]
build-backend = "lacking"

[project]
name = "tide-table"
dynamic = ["version"]
readme = "README.md"
dependencies = ["moon"]
optional-dependencies.dev = ["sun; python_version > '3'"]
scripts.tides = "tides:main"
"""


@pytest.fixture
def index(home, monkeypatch, tmp_path):
    """It is the only index that the person's pip and npm know."""
    monkeypatch.delenv("FABR_CAPABILITIES")
    monkeypatch.setenv("FABR_PRIVATE_HOSTS", "127.0.0.1")
    for name in [name for name in os.environ if name.upper().startswith(("PIP_", "NPM_CONFIG_"))]:
        monkeypatch.delenv(name)
    with Index(certificate := tmp_path / "index.crt") as served:
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"https://me:pip-token@{served.host}/simple")
        monkeypatch.setenv("PIP_CERT", str(certificate))
        npmrc = f"registry={served.url}/\ncafile={certificate}\n//{served.host}/:_authToken=npm-token\n"
        put(tmp_path, {"npmrc": npmrc})
        monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
        monkeypatch.setenv("NPM_CONFIG_GLOBALCONFIG", str(tmp_path / "no-npmrc"))
        for name in ("moon", "sun"):
            served.add_wheel(name, f"NAME = '{name}'")
            served.add_node_package(name, f"module.exports = '{name}'")
        yield served
    assert not any("authorization" in map(str.lower, headers) for _, headers, _ in served.seen)


async def installs(bench, command, decision=GrantState.GRANTED, **more):
    grants = bench.task.ledger.grants
    bench.store_call("install_packages", command=command, **more)
    [grant] = grants.at_gate((await tool_runner.use(bench.task, bench.turn, 0)).gate)
    grants.decide(grant, decision, "Ada", "")
    return await bench.use()


def package(name, **fields):
    return json.dumps({"name": name, "version": "1.0.0"} | fields)


@pytest.mark.slow
async def test_a_dependency_is_added_checked_kept_for_a_follow_up_and_undone(index, person, model):
    uses = "console.log(require('moon'), require('own'))"
    put(person.folder, {"package.json": package("sky", dependencies={"own": "1.0.0"}), "sky.js": uses})
    put(person.folder, {"node_modules/own/package.json": package("own"), "node_modules/own/index.js": "exports.a = 1"})
    put(person.folder, {".npmrc": "save-exact=true\n"})
    before = tree_of(person.folder)
    model.script(
        plan=[plan(["package.json", "package-lock.json", "sky.txt"], ["install"], checks=["node sky.js"])],
        execute=[call("install_packages", command="npm install moon")],
    )
    view = await person.run_approved()
    assert view.status == "needs-grant" and not index.seen
    assert f'{{"command": "npm install moon"}} to {index.host}:' in view.waiting.message
    assert (await person.grant()).status == "done"
    assert "moon { a: 1 }" in model.brief("evaluate")
    assert json.loads((person.folder / "package.json").read_text())["dependencies"]["moon"] == "1.0.0"
    assert (person.folder / "package-lock.json").exists() and not (person.folder / "node_modules/moon").exists()
    assert f"The install's traffic: {index.host}: " in person.record.read_text()

    await soon(lambda: not list(person.workspace.home.path.glob("sandboxes/*/*/work/tree-*")))
    model.script(execute=[[call("run_command", command="node sky.js > sky.txt"), finish()]])
    assert (await person.reply("Run it again")).status == "done"
    assert (person.folder / "sky.txt").read_text() == "moon { a: 1 }\n"
    await task_undo.undo(person.workspace, person.todo)
    assert tree_of(person.folder) == before


async def test_an_install_sees_only_manifests_and_a_workspace_works_afterwards(workspace, index):
    bench = await Bench.make(workspace, writes=["notes.md"], requires=["install"])
    manifests = {
        "package.json": package("all", workspaces=["parts/*"], scripts={"prepare": "node build.js"}),
        "parts/a/package.json": package("a", dependencies={"moon": "1"}),
        "parts/b/package.json": package("b", dependencies={"a": "1"}),
    }
    put(
        bench.folder,
        manifests | {"parts/a/index.js": "module.exports = require('moon')", ".npmrc": "_authToken=own-token"},
    )
    put(bench.folder, {"build.js": "", "private/package.json": "{}", ".fabrignore": "private"})
    result = await installs(bench, "npm install")
    assert not result.failed and "package-lock.json was left out" in result.text and "npm rebuild" in result.text, (
        result.text
    )
    command = "cp build.js node_modules/copied.js; cp build.js ~; cd parts/b && node -p \"require('a')\""
    assert "moon" in await bench.does("run_command", command=command)

    looks = "find . -type f ! -path '*/moon/*' ! -name '*package-lock.json' | sort; ls ~/build.js 2>/dev/null"
    result = await installs(bench, f"{looks}; (env; cat $NPM_CONFIG_USERCONFIG) | grep -e -token; echo npm")
    assert result.text.partition("<output>")[2].split()[:-1] == [*(f"./{path}" for path in manifests), "npm"]


@pytest.mark.slow
async def test_a_python_project_is_installed_as_editable_without_its_source(workspace, index):
    bench = await Bench.make(workspace, writes=["api/requirements.txt"], requires=["install"])
    source = "import moon, sun\ndef main(): print(moon.NAME, sun.NAME)"
    put(bench.folder, {"api/pyproject.toml": PYPROJECT, "api/src/tides.py": source})
    command = "pip install -e '.[dev]' && pip freeze --exclude-editable > requirements.txt"
    result = await installs(bench, command, folder="api")
    assert not result.failed and "linked to its source" in result.text, result.text
    assert "moon sun" in await bench.does("run_command", command="api/.venv/bin/tides")
    assert (bench.folder / "api/requirements.txt").read_text() == "moon==1.0\nsun==1.0\n"
    assert (bench.folder / "api/pyproject.toml").read_text() == PYPROJECT and not (bench.folder / "api/.venv").exists()


@pytest.mark.slow
async def test_the_persons_environment_is_added_to_in_private_from_a_plain_index(workspace, index):
    bench = await Bench.make(workspace, writes=[], requires=["install"])
    subprocess.run([sys.executable, "-m", "venv", bench.folder / ".venv"], check=True)
    put(next(bench.folder.glob(".venv/lib/*/site-packages")), {"own.py": ""})
    with Index() as plain:
        plain.add_wheel("star", "")
        put(bench.folder, {"requirements.txt": f"--index-url {plain.url}/simple  # Not https://other.test\nstar\n"})
        before = tree_of(bench.folder)
        result = await installs(bench, "python3 -m pip install -r requirements.txt")
    assert not result.failed, result.text
    assert workspace.ledger.grants.of_task(bench.task.ref)[0].request.destination == plain.host
    await bench.does(
        "run_command", command="python3 -c 'import own, star, pip._vendor.certifi as c; assert open(c.where()).read()'"
    )
    assert tree_of(bench.folder) == before


async def test_nothing_is_fetched_without_the_plan_the_grant_and_the_setting(workspace, index, monkeypatch):
    bench = await Bench.make(workspace, requires=["shell"])
    assert "does not require `install`" in await bench.is_refused("install_packages", command="npm install moon")
    monkeypatch.delenv("FABR_PRIVATE_HOSTS")
    workspace.home.settings_file.write_text("")
    bench = await Bench.make(workspace, requires=["install"])
    assert "need a grant" in await advance_limits.of_plan(bench.task, bench.task.approved)
    assert "package manager" in await bench.is_refused("install_packages", command="make")
    assert "not a project's folder" in await bench.is_refused("install_packages", command="npm ci", folder="lost")
    assert "denied" in (await installs(bench, "npm install moon", GrantState.DENIED)).text
    result = await installs(bench, "npm install moon")
    assert result.failed and "FABR_PRIVATE_HOSTS does not name it" in result.text
    assert not index.seen and not (bench.folder / "package.json").exists()


@pytest.mark.parametrize(("setting", "is_offered"), [("", True), ("-install", False), ("-shell", False)])
async def test_the_tool_is_offered_only_where_it_works(workspace, monkeypatch, setting, is_offered):
    monkeypatch.setenv("FABR_CAPABILITIES", setting)
    tools = await tool_runner.declarations((await Bench.make(workspace)).task)
    assert ("install_packages" in [tool["name"] for tool in tools]) == is_offered


def test_hosts_come_only_from_the_lists_that_the_command_leads_to():
    lists = {
        "requirements/dev.txt": b"-r base.txt\nx @ https://wheels.test/x.whl",
        "requirements/base.txt": b"-i https://index.test:8443/simple",
        "docs/requirements.txt": b"-i https://docs.test",
    }
    install = Install("pip install -r requirements/dev.txt", ".", lists)
    assert install.hosts == [Host("wheels.test"), Host("index.test", 8443)] and install.names_python_index


async def test_an_install_sees_neither_notes_named_like_requirements_nor_compiled_source(index, workspace):
    bench = await Bench.make(workspace, requires=["install"])
    pinned = "-r base.txt\n-e .\n./wheels/a.whl\nmoon[x]>=1 ; os_name == 'posix' \\\n  --hash=sha256:00  # via sun\n"
    put(bench.folder, {"package.json": package("sky"), "requirements.txt": pinned, "node_modules/.cache/a.json": "x"})
    put(bench.folder, {"client requirements.txt": "The budget is secret.", "requirements/call.txt": "- Ask about pay"})
    (bench.folder / "dev-requirements.txt").write_text("sun==1.0\r\n", "utf-16")
    told = (await installs(bench, "find . -type f | sort # npm")).text
    assert "\n./dev-requirements.txt\n./package.json\n./requirements.txt\n<" in told
