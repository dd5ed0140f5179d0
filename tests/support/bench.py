"""Calling tools as the executor would, without a model or a workflow in between."""

from fabr.agent import toolbox
from fabr.client import deciding, todos
from fabr.core.contract import Contract
from fabr.core.definition import Definition
from fabr.core.location import Location
from fabr.core.plan import Plan
from fabr.core.protocol import Step
from fabr.core.status import Command
from fabr.home.conversations import Turn
from fabr.workspace.task import Task


class Bench:
    def __init__(self, task, folder):
        self.task, self.folder, self.turn = task, folder, 0

    @classmethod
    async def make(cls, workspace, folder="tax", writes=("**",)):
        """A task in its execute step. With `writes=None`, nobody has approved it."""
        todo = await todos.add(workspace, Location(folder), "Task")
        ref = workspace.ref(todo.id)
        workspace.ledger.tasks.start(ref, todo.location, todo.title, 5)
        task = Task(workspace, workspace.ledger.tasks.get(ref).checkpoint.then(Step.EXECUTE))
        workspace.ledger.tasks.advance(task.at)
        workspace.ledger.conversations.start(task.at, "", [], "")
        bench = cls(task, workspace.root / folder)
        if writes is not None:
            bench.approve(writes)
        return bench

    def approve(self, writes):
        contract = Contract(Definition("- [ ] x"), Plan.of(["x"], writes, [], 5), self.task.state.location.parent)
        deciding.store(self.task, Command.APPROVE, "", contract=contract)

    def store_call(self, name, **input):
        self.turn += 1
        reply = [{"type": "tool_use", "id": "same", "name": name, "input": input}]
        self.task.ledger.conversations.add_turn(self.task.at, Turn(self.turn, self.turn == 1, 0, 0, [], reply))

    async def use(self):
        await toolbox.use(self.task, self.turn, 0)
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
