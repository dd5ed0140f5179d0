"""Calling tools as the executor would, without a model or a workflow in between."""

import os

from fabr.agent import tool_runner
from fabr.client.files import space, task_undo
from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.status import Command
from fabr.ledger.conversations import Turn
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.tasks import record_locator, transitions
from fabr.tasks.task import Task
from fabr.workspace import sources


class Bench:
    def __init__(self, task, folder, todo):
        self.task, self.folder, self.todo, self.turn = task, folder, todo, 0

    @classmethod
    async def make(cls, workspace, folder="tax", writes=("**",), title="Task", requires=()):
        """A task in its execute step. With `writes=None`, nobody has approved it."""
        todo = await todos.add(workspace, Location(folder), title)
        ref = workspace.ref(todo.id)
        workspace.ledger.tasks.start(ref, todo.location, todo.title, 5)
        await record_locator.note_place(workspace, ref, todo.location)
        bench = cls(Task.current(workspace, ref), workspace.root / folder, todo)
        bench.enter_execute()
        if writes is not None:
            bench.approve(
                writes,
                {source.slug: sources.portable(source.target) for source in await bench.task.open_sources()},
                requires,
            )
        return bench

    def enter_execute(self):
        self.task, self.turn = Task(self.task.workspace, self.task.state.checkpoint.then(Step.EXECUTE)), 0
        self.task.ledger.tasks.advance(self.task.at)
        self.task.ledger.conversations.start(self.task.at, "", [], "")

    async def rewrites(self, path, content):
        await self.does("read_file", path=path)
        await self.does("write_file", path=path, content=content)

    async def undo(self, *patterns, **options):
        return await task_undo.undo(self.task.workspace, self.todo, patterns, **options)

    async def restore(self, *patterns):
        return await task_undo.restore(self.task.workspace, self.todo, patterns)

    def approve(self, writes, targets=None, requires=(), reads=()):
        plan = Plan.of(["x"], writes, requires, 5).also_reading(reads)
        contract = Contract(Definition("- [ ] x"), plan, self.task.state.location.parent, targets or {})
        transitions.decide(self.task, Command.APPROVE, "", contract=contract)

    def store_call(self, name, **input):
        self.turn += 1
        reply = [{"type": "tool_use", "id": "same", "name": name, "input": input}]
        self.task.ledger.conversations.add_turn(self.task.at, Turn(self.turn, self.turn == 1, 0, 0, [], reply))

    async def use(self):
        await tool_runner.use(self.task, self.turn, 0)
        return self.task.ledger.conversations.results(self.task.at, self.turn)[0]

    async def does(self, name, **input):
        self.store_call(name, **input)
        result = await self.use()
        assert not result.failed, result.text
        return result.text

    async def is_refused(self, name, **input):
        self.store_call(name, **input)
        result = await self.use()
        assert result.failed, result.text
        return result.text


def moves(*pairs):
    return {"moves": [{"source": source, "destination": destination} for source, destination in pairs]}


async def free_all_space(home):
    """As `fabr space --free --older-than 0` would, a day from now."""
    for file in home.folder("blobs").iterdir():
        os.utime(file, (0, 0))
    await space.survey(home, 0, free=True)
