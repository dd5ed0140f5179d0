"""Installs Fabr as a user does, with the newest libraries, and uses it: `python -m tests.fresh_install`.

The other tests run on the pinned versions. This one runs a local task and an SSH task and undoes both, has tasks draw
a chart and build a page, and opens that in the web app. It also runs and type-checks the example of docs/python.md.
Only the model is scripted.
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import asyncssh
from playwright.async_api import expect

from fabr.demo.wire import serving
from tests.support.browser import chromium, go
from tests.support.model import KEY, ScriptedModel, call, plan, read, write
from tests.support.pages import BRIDGE
from tests.support.person import Terminal, put, tree_of
from tests.support.python_example import run_example, save_example
from tests.support.sshd import sshd

PROJECT = Path(__file__).parents[1]
SAMPLE = {
    "Trip/packing.md": "socks\r\nhat\r\n",
    "Trip/route.md": "\ufeffLisbon, then Porto\n",
    "Recipes/soup.md": "Leeks and a potato",
}
IMPORT_EVERY_MODULE = """
import fabr, importlib, pkgutil
for module in pkgutil.walk_packages(fabr.__path__, "fabr."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""
# Each of these lines is an error only if the types are real.
MISTAKES = """import fabr
view = fabr.open().add("Pack").wait()
view.spent_usd.upper()
fabr.open().task("id").approve(view.waiting)
fabr.opne()
"""


def install(source, python, scratch):
    """Returns the `fabr` program of a new environment."""
    programs = scratch / "venv/bin"
    subprocess.run([python, "-m", "venv", programs.parent], check=True)
    pip = [programs / "pip", "--quiet", "--disable-pip-version-check"]
    if not source:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, copy_of_project(scratch)], check=True)
        [source] = scratch.glob("fabr-*.whl")
    subprocess.run([*pip, "install", source], check=True)
    subprocess.run([programs / "python", "-I", "-c", IMPORT_EVERY_MODULE], check=True)
    return programs / "fabr"


def copy_of_project(scratch):
    """A build in place would take the linters out of frontend/node_modules, and could reuse what was built before."""
    left_out = shutil.ignore_patterns(".git", ".venv", ".node", "node_modules", "static", "__pycache__", ".*_cache")
    return shutil.copytree(PROJECT, scratch / "project", ignore=left_out)


def fill(folder, content):
    if content:
        shutil.copytree(content, folder, symlinks=True)
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)  # Fabr refuses to edit a read-only file.
    else:
        put(folder, SAMPLE)


def run_to_done(terminal, *arguments):
    task = terminal.json("run", *arguments)
    while command := {"needs-approval": "approve", "needs-grant": "grant"}.get(task["status"]):
        terminal.run(command, task["id"])
        task = terminal.json("wait", task["id"])
    assert task["status"] == "done", task
    return task


def run_and_undo(terminal, model, folder, where):
    """The task edits, moves, trashes and creates a file."""
    before = tree_of(folder)
    notes = [name for name in sorted(before) if re.fullmatch(r"\w[^.]*\.md", name) and "AGENTS" not in name]
    assert len(notes) >= 3, "the folder needs three Markdown files"
    edited, moved, trashed = notes[0], notes[len(notes) // 2], notes[-1]
    changes = [
        read(edited),
        write(edited, "Rewritten.\n"),
        call("move", moves=[{"source": moved, "destination": "Sorted/moved.md"}]),
        call("trash", paths=[trashed]),
        write("Sorted/list.md"),
    ]
    model.script(plan=[plan(["**"])], execute=changes)
    task = run_to_done(terminal, "Tidy up", "--in", where)
    assert not [result for result in model.results("execute") if result["is_error"]], model.results("execute")
    assert (folder / edited).read_text(encoding="utf-8-sig") == "Rewritten.\n" and not (folder / trashed).exists()
    assert (folder / "Sorted/moved.md").exists() and (folder / "Sorted/list.md").exists()

    terminal.run("undo", task["id"])
    after = tree_of(folder)
    differing = {name for name in before | after if before.get(name) != after.get(name)}
    assert not differing, differing
    print(f"A task in {where} reached done, and its undo left all {len(before)} files and folders as they began.")


def use_from_python(terminal, model, scratch):
    python, script = terminal.program.with_name("python"), save_example(scratch)
    (scratch / "scripted").mkdir()
    run_example(python, script, scratch / "scripted", terminal.env, model)

    (scratch / "mistakes.py").write_text(MISTAKES)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python, script.name, "mistakes.py"]
    report = subprocess.run(mypy, cwd=scratch, env=terminal.env, capture_output=True, text=True).stdout
    assert re.findall(r"^(\S+): error", report, re.MULTILINE) == [f"mistakes.py:{line}" for line in (3, 4, 5)], report
    print("The example of docs/python.md ran, and passed a strict mypy that sees Fabr's types.")


def draw_chart(terminal, model):
    command = "python3 -c 'import matplotlib.pyplot as plt; plt.plot([2, 5]); plt.savefig(\"chart.png\")'"
    model.script(plan=[plan(["chart.png"], ["python3"])], execute=[call("run_command", command=command)])
    run_to_done(terminal, "Draw a chart")
    assert (terminal.folder / "chart.png").exists(), model.results("execute")
    print("A command drew a chart with the toolkit.")


def add_ssh_source(terminal, server):
    _, algorithm, key = server.known_hosts.read_text().splitlines()[0].split()
    server.known_hosts.write_text("")
    assert "fabr source trust box" in terminal.fails("source", "add", "box", "box:~/notes")
    fingerprint = asyncssh.import_public_key(f"{algorithm} {key}").get_fingerprint()
    terminal.run("source", "trust", "box", "--fingerprint", fingerprint)
    terminal.run("source", "add", "box", "box:~/notes")


def build_page(terminal, model):
    script = write("refresh.py", """print('{"set": {"total": 12}}')""")
    refresh = {"cron": "@daily", "script": "refresh.py"}
    page = call(
        "create_page", slug="board", title="Board", description="Totals.", kind="live", html=BRIDGE, refresh=refresh
    )
    model.script(plan=[plan(["page:board", "refresh.py"])], execute=[script, page])
    run_to_done(terminal, "Make a dashboard")
    terminal.run("page", "refresh", "board")


async def look_at_web_app(login_link):
    async with chromium() as browser:
        tab = await browser.new_page()
        await tab.goto(login_link)
        await expect(tab.get_by_role("heading", name="Tasks")).to_be_visible()
        await go(tab, "pages", "board")
        await expect(tab.frame_locator("iframe").locator("output")).to_have_text('{"total":12}')
    print("A task built a page, and the web app shows what its script wrote.")


def use(program, content, scratch):
    model = ScriptedModel()
    with serving(model) as model_url, sshd() as server:
        fill(scratch / "laptop", content)
        fill(server.home / "notes", content)
        theirs = ("ANTHROPIC_", "OPENAI_", "FABR_", "FABRIC_", "TEMPORAL_", "TELEGRAM_", "PYTHONPATH", "SSH_AUTH_SOCK")
        env = {name: value for name, value in os.environ.items() if not name.startswith(theirs)} | {
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": model_url,
            "FABR_HOME": str(scratch / "home"),
            "FABR_NOTIFY": "off",
            "FABR_SSH_CONFIG": str(server.config),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring",
        }
        terminal = Terminal(scratch / "laptop", env, program)
        try:
            use_from_python(terminal, model, scratch)  # First, so that a script starts the engine.
            terminal.run("init")
            run_and_undo(terminal, model, terminal.folder, ".")
            add_ssh_source(terminal, server)
            run_and_undo(terminal, model, server.home / "notes", "@box")
            if sys.platform == "linux":
                draw_chart(terminal, model)
            build_page(terminal, model)
            asyncio.run(look_at_web_app(terminal.json("open")["url"]))
        finally:
            terminal.run("down")
    assert not model.violations, model.violations


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", help="what pip installs, such as a git+file:// URL; by default a wheel built here")
    parser.add_argument("--content", type=Path, help="a folder to copy as the workspace and as the SSH folder")
    parser.add_argument("--python", default=sys.executable, help="the Python to install it for")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="fabr-install-") as name:
        scratch = Path(name).resolve()
        use(install(options.source, options.python, scratch), options.content, scratch)
