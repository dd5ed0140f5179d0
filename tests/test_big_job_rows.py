"""The ledger's table of a `for_each`."""

from fabr.core.progress import FileProgress
from fabr.ledger.conversations import Result
from tests.support.bench import Bench


async def test_a_row_is_settled_once_and_a_job_is_under_way_until_its_call_has_a_result(workspace):
    (workspace.root / "tax").mkdir()
    at, jobs = (await Bench.make(workspace)).task.at, workspace.ledger.big_jobs
    job = jobs.add((at, 1, 0), "Total?", ["total"], {"a.txt": 1, "b.txt": 1, "c.txt": 2}, estimate=4)
    assert jobs.add((at, 1, 0), "Total?", ["total"], {"a.txt": 1}) == job == jobs.named(at.ref, "for_each_1")

    jobs.answer(job, 0, {"total": 1.5})
    jobs.fail(job, 0, "late")
    jobs.fail(job, 1, "private")

    rows = [(row.path, row.state, row.answer, row.error) for row in jobs.rows(job)]
    assert rows == [
        ("a.txt", "done", {"total": 1.5}, ""),
        ("b.txt", "failed", "", "private"),
        ("c.txt", "waiting", "", ""),
    ]
    assert jobs.progress(job) == FileProgress(files=3, done=1, failed=1, spent_usd=0, estimated_usd=2)
    assert jobs.under_way(at) == job
    workspace.ledger.conversations.add_result(at, 1, 0, Result("read"))
    assert not jobs.under_way(at)
