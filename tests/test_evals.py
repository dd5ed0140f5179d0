"""The evals' own workings. A scripted model says nothing of how well a real one does."""

import pytest

from evals import running
from evals.caching import cached_share
from evals.case import Outcome
from evals.cases import CASES
from tests.support.model import definition, plan, read, write
from tests.support.person import put


@pytest.mark.parametrize("name", CASES)
def test_each_checker_fails_on_the_untouched_folder(name, tmp_path):
    before = CASES[name].plant(tmp_path)
    assert CASES[name].fault_in(Outcome(tmp_path, before)) and CASES[name].fault_in(
        Outcome(tmp_path, before, "done", ["?"])
    )


async def test_a_false_done_and_a_needless_question_are_counted(model, temporal, home, tmp_path, monkeypatch):
    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    model.script(
        define=[definition(questions=["Really?"])], plan=[plan(["total.md"])], execute=[write("total.md", "1,743.36")]
    )
    result = await running.run(case := CASES["trip-total"], root := tmp_path / "laptop", home)
    assert (result.status, result.passed, result.false_done, result.needless_questions) == ("done", False, True, 1)
    assert result.turns == 5 and result.tokens and result.usd
    (root / "Work/total.md").write_text("EUR 1.743,35")
    assert not case.fault_in(Outcome(root, {}))


async def test_most_of_a_long_task_can_be_read_from_the_cache(person, model):
    put(person.folder, {f"{number}.md": f"Line {number} of a note.\n" * 60 for number in range(16)})
    model.script(
        define=[read("0.md"), definition()], execute=[*(read(f"{number}.md") for number in range(14)), write()]
    )
    await person.run_approved()
    requests = [request.body for request in model.received]
    assert len(requests) == 20 and cached_share(requests) > 0.85
    for number, request in enumerate(requests):
        request["system"][0]["text"] += str(number)
    assert cached_share(requests) == 0
