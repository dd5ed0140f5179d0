"""Two ways to be the person: through the client, and through the `fabr` program."""

import asyncio
import json
import subprocess
import sys
import time
from pathlib import Path

from fabr.client.tasks import controls, decisions, grants, replies, task_watch, todos, views
from fabr.core.location import Location
from fabr.core.status import Command

FABR = str(Path(sys.executable).with_name("fabr"))


class Person:
    """Has one todo, in `Trip`. Each decision returns the task as it stands when it next waits or ends."""

    def __init__(self, workspace, connection):
        self.workspace, self.connection = workspace, connection
        self.folder = workspace.root / "Trip"
        self.folder.mkdir(exist_ok=True)
        self.notices = []
        self.todo = None

    @property
    def record(self):
        return self.workspace.root / self.todo.location.path

    @property
    def task(self):
        return views.task_of(self.workspace, self.todo)

    @property
    def handle(self):
        return self.connection.client.get_workflow_handle(self.workspace.ref(self.todo.id).key)

    def edit(self, old, new):
        before = self.record.read_text()
        assert old in before
        self.record.write_text(before.replace(old, new, 1))

    async def add(self, title="Make a list", **options):
        self.todo = await todos.add(self.workspace, Location("Trip"), title, **options)

    async def start(self, ask=False, model=None):
        if not self.todo:
            await self.add()
        self.todo = await todos.reread(self.workspace, self.todo)
        await controls.run(self.workspace, self.todo, self.notices.append, ask, model)

    async def run(self, ask=False):
        await self.start(ask)
        return await self.wait()

    async def run_approved(self):
        assert (await self.run()).status == "needs-approval"
        return await self.approve()

    async def view(self):
        return await views.current(self.workspace, self.todo)

    async def wait(self):
        await task_watch.wait(self.workspace, self.todo, 120, self.notices.append)
        return await self.view()

    async def answer(self, *texts):
        await decisions.answer(self.workspace, self.todo, texts, self.notices.append)
        return await self.wait()

    async def approve(self, digest=None, wait=True, addresses=()):
        await decisions.approve(self.workspace, self.todo, digest, self.notices.append, addresses=addresses)
        return await self.wait() if wait else None

    async def reject(self, why):
        await decisions.reject(self.workspace, self.todo, why, self.notices.append)
        return await self.wait()

    async def resume(self, budget=None, hint="", **more):
        await controls.resume(self.workspace, self.todo, self.notices.append, budget, hint, **more)
        return await self.wait()

    async def reply(self, words, wait=True):
        await replies.reply(self.workspace, self.todo, words, self.notices.append)
        return await self.wait() if wait else None

    async def redo(self, **options):
        await controls.redo(self.workspace, self.todo, self.notices.append, **options)
        return await self.wait()

    async def grant(self, digest=None, only=(), **wider):
        await grants.grant(self.workspace, self.todo, digest, self.notices.append, only=only, **wider)
        return await self.wait()

    async def deny(self, why=""):
        await grants.deny(self.workspace, self.todo, why, self.notices.append)
        return await self.wait()

    async def reconcile(self, happened, note=""):
        await grants.reconcile(self.workspace, self.todo, happened, note, self.notices.append)
        return await self.wait()

    async def stop(self, command):
        await controls.stop(self.workspace, self.todo, Command(command))
        return await self.view()

    async def until(self, status):
        """Only looks, so that it is the watcher that must notice an edit."""
        async with asyncio.timeout(60):
            while self.task.live_status() != status:
                await asyncio.sleep(0.05)
        return await self.view()

    async def until_outage(self):
        async with asyncio.timeout(60):
            while not (view := await self.view()).outage:
                await asyncio.sleep(0.05)
        return view


class Terminal:
    def __init__(self, folder, env, program=FABR):
        self.folder, self.env, self.program = folder, env, program

    def run(self, *arguments, code=0, env=None):
        done = subprocess.run(
            [self.program, *map(str, arguments)],
            cwd=self.folder,
            env=self.env | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=150,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def fails(self, *arguments, **options):
        """The one line that a failure prints."""
        [message] = self.run(*arguments, code=1, **options).stderr.splitlines()
        return message


def files_in(folder):
    """All but records and the workspace's marker, with their bytes."""
    paths = (path for path in folder.rglob("*") if path.is_file() and ".fabr" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths if not _is_fabrs(path)}


def tree_of(folder):
    """Every file and folder but the records, with its mode and bytes."""
    paths = (path for path in folder.rglob("*") if ".fabr" not in path.parts and not _is_fabrs(path))
    return {
        str(path.relative_to(folder)): (path.stat().st_mode, path.is_file() and path.read_bytes()) for path in paths
    }


def _is_fabrs(path):
    return path.name.endswith(".todo.md") or path.name in ("System", "stated.jsonl")


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


async def reached(hold):
    assert await asyncio.to_thread(hold.reached.wait, 60)


async def soon(condition):
    return await asyncio.to_thread(eventually, condition)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return value
