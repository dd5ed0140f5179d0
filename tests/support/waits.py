"""The shortest way to each status in which a task waits for the person."""

from fabr.core.status import Status
from fabr.demo.wire import Response
from tests.support import services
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


async def _lose_a_reply(person):
    with services.BrightData() as web:
        for name, value in web.environment().items():
            person.workspace.home.credentials.set(name, value)
        web.drop()
        await person.run_approved()
        view = await person.grant()
    assert view.status == "needs-reconcile"
    return view
