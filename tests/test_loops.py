"""A repeat whose results differ is progress, and a true loop is stopped."""

import asyncio
import re
import threading

import pytest

from fabr.agent import loop_detector
from tests.support.model import call, finish, plan, read
from tests.support.person import Person, put

TASKS = 10


@pytest.mark.slow
async def test_ten_tasks_that_each_add_a_line_to_one_file_all_finish(person, model):
    """In each round all that are left read the file before any writes, so only one write can succeed."""
    put(person.folder, {"log.md": "start\nend\n"})
    rounds = [threading.Barrier(TASKS - number, timeout=60) for number in range(TASKS)]

    def add_a_line(request):
        model.script(execute=[add_a_line])
        messages = request["messages"]
        name = re.search(r"Task \d+", messages[0]["content"][0]["text"])[0]
        turn = len(messages) // 2
        if turn and turn % 2 == 0 and not messages[-1]["content"][0]["is_error"]:
            return finish()
        rounds[turn // 2].wait()
        return call("edit_file", path="log.md", old="end\n", new=f"{name}\nend\n") if turn % 2 else read("log.md")

    model.script(plan=[plan(["log.md"])] * TASKS, execute=[add_a_line] * 2 * TASKS)
    people = [Person(person.workspace, person.connection) for _ in range(TASKS)]
    for number, one in enumerate(people):
        await one.add(f"Task {number}")
        await one.run()
    views = await asyncio.gather(*(one.approve() for one in people))
    assert [view.status for view in views] == ["done"] * TASKS
    lines = (person.folder / "log.md").read_text().splitlines()
    assert sorted(lines[1:-1]) == [f"Task {number}" for number in range(TASKS)]


def test_the_same_calls_with_ever_new_results_are_stopped_in_the_end():
    moves = [loop_detector.Move(("date",), (f"{second} s",), all_failed=False) for second in range(60)]
    assert loop_detector.why_stuck(moves[:59]) is None
    assert "in a loop" in loop_detector.why_stuck(moves)
