"""While the model's API is out of reach, a task says so and waits on a timer."""

import asyncio
import os
import socket

import pytest
from temporalio.api.enums.v1 import EventType

from fabr.demo.wire import Response, serving
from fabr.ledger.events import EventKind
from tests.support.model import Reply, write
from tests.support.person import files_in, soon

pytestmark = pytest.mark.slow


async def timers_of(person):
    events = (await person.handle.fetch_history()).events
    started = [event for event in events if event.event_type == EventType.EVENT_TYPE_TIMER_STARTED]
    return [event.timer_started_event_attributes.start_to_fire_timeout.ToMilliseconds() / 1_000 for event in started]


async def test_a_task_waits_for_a_server_that_is_down_and_goes_on_when_it_is_back(use, person, model, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setitem(os.environ, f"{use.format.upper()}_BASE_URL", f"http://127.0.0.1:{port}")
    use()
    await person.start()
    await person.until_outage()
    while len(timers := await timers_of(person)) < 3:
        await asyncio.sleep(0.2)
    view = await person.view()
    assert view.status == "working" and f"127.0.0.1:{port} cannot be reached" in view.outage
    assert timers[0] < timers[1] < timers[2]
    with serving(model, port):
        assert (await person.wait()).status == "needs-approval"
        done = await person.approve()
    assert (done.status, done.outage) == ("done", None)
    assert len(person.workspace.ledger.events.of_kind(person.task.ref, EventKind.OUTAGE)) == 1
    assert view.outage in person.notices, "`wait` says it too"


async def test_any_number_of_refusals_by_a_busy_or_failing_api_needs_no_resume(use, person, model):
    statuses = [429, *[429, 500, 502, 503, 529] * 5]
    model.script(execute=[Response.error(one, "api_error", "Later", {"retry-after-ms": "10"}) for one in statuses])
    model.script(execute=[write()])
    assert (await person.run_approved()).status == "done" and files_in(person.folder) == {"list.md": b"socks\n"}
    assert await timers_of(person) == [0.01] * 26


async def test_an_api_that_says_it_is_overloaded_after_starting_a_reply_costs_nothing(use, person, model):
    dear = {"input_tokens": 900_000, "output_tokens": 1}
    model.script(define=[Reply(error_event="overloaded_error", usage=dear)])
    waiting = await person.run()
    assert waiting.status == "needs-approval" and waiting.spent_usd < 0.1


async def test_resume_ends_the_wait_early_and_cancel_ends_the_task(person, model):
    model.script(define=[Response.error(503, "api_error", "Later", {"retry-after": "300"})] * 2)
    await person.start()
    await person.until_outage()
    resuming = asyncio.create_task(person.resume())
    await soon(lambda: len(model.requests["define"]) == 2)
    assert (await person.stop("cancel")).status == (await resuming).status == "cancelled"
    assert await person.handle.result() == "cancelled"
