"""The shortest way to each status in which a task waits for the person, or has failed."""

from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.demo.wire import Response
from fabr.tasks import transitions
from tests.support import services
from tests.support.bench import Bench
from tests.support.model import call, definition, plan, verdict, write

WAITS = [status.value for status in Status if status.is_waiting]

_SCRIPTS = {
    "needs-answer": {"define": [definition(questions=["How long?"])]},
    "needs-harness": {"plan": [plan(requires=["shell"])]},
    "needs-approval": {},
    "needs-grant": {"execute": [write()]},
    "needs-reconcile": {"execute": [call("web_search", query="desks")]},
    "needs-review": {"execute": [write()], "evaluate": [verdict("unknown")]},
    "needs-help": {"define": [Response.error(402, "billing_error", "no credit")]},
}


async def bring_to(status, person, model):
    model.script(**_SCRIPTS[status])
    if status == "needs-reconcile":
        return await _lose_a_reply(person)
    view = await person.run(ask=status == "needs-grant")
    if view.status != status:
        view = await person.approve()
    assert view.status == status
    return view


async def waiting_task(workspace, title, status=Status.NEEDS_HELP):
    """A task that the ledger has at a gate, with no engine behind it."""
    todo = await todos.add(workspace, Location(), title)
    open_gate(workspace, todo.id, todo.location, title, status)
    return todo


def open_gate(workspace, task, location, title, status=Status.NEEDS_HELP):
    ref, ledger = workspace.ref(task), workspace.ledger
    ledger.tasks.start(ref, location, title, 1)
    ledger.tasks.set_status(ref, status)
    ledger.gates.open(ledger.tasks.get(ref).checkpoint, Wait(status, "test", "Help"))


async def failed_task(workspace, title):
    """It has written TITLE.md and then failed, with no engine behind it."""
    bench = await Bench.make(workspace, "", writes=None, title=title)
    transitions.decide(bench.task, Command.RUN, "")
    bench.approve(["**"])
    await bench.does("write_file", path=f"{title}.md", content="Half done\n")
    await transitions.publish(bench.task, Status.FAILED)
    return await todos.reread(workspace, bench.todo)


async def _lose_a_reply(person):
    with services.BrightData() as web:
        for name, value in web.environment().items():
            person.workspace.home.credentials.set(name, value)
        web.drop()
        await person.run_approved()
        view = await person.grant()
    assert view.status == "needs-reconcile"
    return view
