"""The shortest way to each status in which a task waits for the person."""

from fabr.core.status import Status
from fabr.demo.wire import Response
from tests.support.model import definition, plan, verdict, write

WAITS = [status.value for status in Status if status.waits]

_SCRIPTS = {
    "needs-answer": {"define": [definition(questions=["How long?"])]},
    "needs-harness": {"plan": [plan(requires=["shell"])]},
    "needs-approval": {},
    "needs-grant": {"execute": [write()]},
    "needs-review": {"execute": [write()], "evaluate": [verdict("unknown")]},
    "needs-help": {"define": [Response.error(402, "billing_error", "no credit")]},
}


async def bring_to(status, person, model):
    model.script(**_SCRIPTS[status])
    view = await person.run(ask=status == "needs-grant")
    if view.status != status:
        view = await person.approve()
    assert view.status == status
    return view
