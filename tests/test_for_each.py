"""`for_each`, through real tasks and child workflows."""

import asyncio
import json
import os
import re
import signal
import sys
import threading
from collections import Counter

import pytest

from fabr.agent.big_jobs import fields
from fabr.core import limits
from fabr.demo.wire import Response
from fabr.engine import workers
from tests.support import documents
from tests.support.bench import Bench
from tests.support.model import KEY, Hold, Reply, call, definition, finish, plan, read, text, write
from tests.support.person import eventually, put, reached, soon


def each(*paths, **more):
    return call("for_each", paths=list(paths), instruction="Say what it is", **more)


def words_in(request):
    return "\n".join(block.get("text", "") for block in request["messages"][0]["content"])


def path_in(request):
    return re.match(r"[\w/.]+", words_in(request))[0]


def about(request):
    return text(f"About {path_in(request)}")


def children(model, answer=about):
    model.script(child=[answer] * 500)


def asked(model):
    return Counter(map(path_in, model.requests["child"]))


def rows(person, job=-1):
    jobs = person.workspace.ledger.big_jobs
    return {row.path: row.answer or row.error for row in jobs.rows(jobs.of_task(person.task.ref)[job])}


def notes(person, count):
    put(person.folder, {f"n{number}.md": f"Note {number}" for number in range(count)})
    return {f"n{number}.md": f"About n{number}.md" for number in range(count)}


async def test_children_read_side_by_side_and_each_file_gets_its_own_reply(person, model):
    expected, together = notes(person, 60), threading.Barrier(limits.CHILDREN_AT_ONCE)

    def with_the_others(request):
        together.wait(60)
        return about(request)

    model.script(define=[each("*.MD")], child=[with_the_others] * limits.CHILDREN_AT_ONCE)
    children(model)

    assert (await person.run()).status == "needs-approval"

    assert list(rows(person).items()) == list(expected.items())
    assert set(asked(model).values()) == {1}
    assert "About n39.md" in model.results("define")[0]["content"]
    assert "use `for_each`" in model.brief("define")
    history = (await person.handle.fetch_history()).to_json()
    assert "CHILD_WORKFLOW_EXECUTION_COMPLETED" in history


async def test_a_held_call_waits_for_the_approval_and_only_the_worker_is_offered_it(person, model):
    expected = notes(person, 2)
    model.script(define=[[definition(), plan(), each("."), finish()]])
    children(model)

    assert (await person.run()).status == "needs-approval"
    assert not asked(model)
    assert (await person.approve()).status == "done"

    assert rows(person) == expected
    assert all(
        "for_each" not in [tool["name"] for tool in model.requests[step][0]["tools"]] for step in ("child", "evaluate")
    )


async def test_documents_and_pictures_are_given_and_what_cannot_be_read_says_why(person, model, use):
    key = "-----BEGIN OPENSSH PRIVATE KEY-----\n" + "QUJD" * 20 + "\n-----END OPENSSH PRIVATE KEY-----\n"
    files = {
        "a.docx": documents.word("Dear Ann"),
        "b.png": documents.png(["Tea"]),
        "c.pdf": documents.scanned_pdf(["Jam"]),
    }
    files |= {"d.txt": f"The key is {KEY}", "e.txt": key, "f.bin": bytes(range(256)), "g.txt": "", "hid.txt": "Hidden"}
    put(
        person.folder,
        files | {".fabrignore": "hid.txt", ".env": "A=1", ".z.zip": documents.zipped({"in.txt": "Packed"})},
    )
    model.script(define=[each("*", ".env", "gone.txt", "*.xls", ".z.zip/*.txt")])
    children(model)

    await person.run()

    found, sent = rows(person), {path_in(request): json.dumps(request) for request in model.requests["child"]}
    assert sent.keys() == {"a.docx", "b.png", "c.pdf", "d.txt", ".z.zip/in.txt"}
    assert "Dear Ann" in sent["a.docx"] and "Packed" in sent[".z.zip/in.txt"] and KEY not in sent["d.txt"]
    assert '"image"' in sent["b.png"] and '"image"' in sent["c.pdf"]
    whys = {".env": "private", "e.txt": "private key", "f.bin": "neither", "g.txt": "empty", "gone.txt": "not exist"}
    assert all(why in found[path] for path, why in whys.items()), found
    told = model.results("define")[0]["content"]
    assert "Left out as private: 1 " in told and "`*.xls` matches no file" in told and "hid.txt" not in told


async def test_a_file_that_fails_is_tried_again_alone_and_stops_no_other(person, model):
    expected = notes(person, 6)
    troubles = {
        "n0.md": Response.error(400, "invalid_request_error", "bad bytes"),
        "n1.md": Response.error(500, "api_error", "it choked"),
        "n2.md": Reply(stop="refusal"),
    }
    once = {"n3.md": Reply([text("Half")], cut=True), "n4.md": Response.error(529, "overloaded_error", "busy")}
    children(model, lambda request: troubles.get(path_in(request)) or once.pop(path_in(request), about))
    model.script(define=[each("*.md")])

    assert (await person.run()).status == "needs-approval"

    found = rows(person)
    assert "bad bytes" in found["n0.md"] and "it choked" in found["n1.md"] and "declined" in found["n2.md"]
    assert all(found[path] == expected[path] for path in ("n3.md", "n4.md", "n5.md"))
    assert [asked(model)[path] for path in expected] == [3, 4, 3, 2, 2, 1]


@pytest.mark.slow
async def test_an_outage_fails_no_file(person, model):
    expected, is_down = notes(person, 2), threading.Event()
    is_down.set()
    children(
        model,
        lambda _: Response.error(503, "api_error", "down", {"retry-after-ms": "10"}) if is_down.is_set() else about,
    )
    model.script(define=[each("*.md")])

    await person.start()
    await soon(lambda: asked(model)["n0.md"] > limits.TRIES_FOR_A_FILE + 1)
    assert person.task.outage
    is_down.clear()
    await person.until("needs-approval")

    assert rows(person) == expected


async def test_fields_are_taken_from_json_and_asked_again_if_one_is_missing(person, model):
    notes(person, 1)
    good = 'Here:\n```json\n{"Total": 12.5, "items": ["tea"], "day": null}\n```'
    model.script(define=[each("n0.md", fields=["total", "items", "day"])], child=[text('{"total": 1}'), text(good)])

    await person.run()

    assert rows(person) == {"n0.md": {"total": 12.5, "items": '["tea"]', "day": None}}
    assert ["exactly one object" in words_in(request) for request in model.requests["child"]] == [False, True]


@pytest.mark.parametrize(
    ("reply", "due"),
    [
        ('For {name}: {"due_date": "soon", "more": {"a": 1}} (I left out {tax}.)', "soon"),
        ('{"Due date": "a\nb"}\nAgain: {"Due date": "a\nb"}', "a\nb"),
        ('[{"due date": 1}, {"due date": 2}]', None),
        ('{"sum": 1,204.50, "paid": {"due date": 1}}', None),
        ('{"due date": "so', None),
    ],
)
def test_a_reply_counts_if_it_holds_just_one_object(reply, due):
    assert fields.values_in(reply, ["due date"]) == (due and {"due date": due})


async def test_a_file_in_the_cloud_has_a_row_and_odd_names_leak_and_break_nothing(person, model):
    put(person.folder, {".a.txt.icloud": "x", "b.txt.nextcloud": " ", f"{KEY}.txt": "Hello"})
    if sys.platform == "linux":  # A Mac takes no name that is not UTF-8.
        put(person.folder, {os.fsdecode(b"caf\xe9.txt"): "Tea"})
    model.script(define=[each("*.txt")])

    assert (await person.run()).status == "needs-approval"

    assert all("not downloaded" in rows(person)[path] for path in ("a.txt", "b.txt"))
    assert "Hello" in words_in(model.requests["child"][0]) and KEY not in json.dumps(model.requests["child"])


async def test_a_job_follows_its_folder_when_that_is_renamed(person, model):
    expected = notes(person, 33)
    holds = [Hold(about) for _ in range(limits.CHILDREN_AT_ONCE)]
    model.script(define=[each("*.md")], child=holds)
    children(model)
    await person.start()
    await reached(holds[-1])

    person.folder.rename(person.folder.with_name("Journey"))
    for hold in holds:
        hold.release.set()
    await person.until("needs-approval")

    assert rows(person) == expected


async def test_an_answer_that_rests_on_another_file_is_not_copied(person, model):
    put(person.folder, {"n0.md": "See the rates", "rates.txt": "Old"})
    model.script(define=[[each("n0.md"), each("n0.md")]], child=[read("rates.txt"), text("Old"), text("New")])

    await person.run()

    assert rows(person) == {"n0.md": "New"}


async def test_a_child_only_reads_and_what_it_read_lets_nobody_rewrite_a_file(person, model):
    put(person.folder, {"n0.md": "See the list", "list.md": "hats\n" * 9_000})
    model.script(child=[[read("list.md"), read("list.md", offset=40_000), write(), each("*")], text("Hats")])
    model.script(execute=[each("n0.md"), write()])

    await person.run_approved()

    assert [result["is_error"] for result in model.results("child")] == [False, False, True, True]
    assert rows(person) == {"n0.md": "Hats"}
    assert (person.folder / "list.md").read_text().startswith("hats")


async def test_a_long_file_is_read_to_its_end_in_parts_that_fit(person, model):
    lines = [f"line {number:05} of the log, padded to be long" for number in range(3_000)]
    put(person.folder, {"log.txt": "\n".join(lines)})
    model.context_bytes = 60_000

    def count(request):
        so_far = re.search(r"(\d+) lines", words_in(request))
        return text(f"{len(re.findall('line .* long', words_in(request))) + int(so_far[1] if so_far else 0)} lines")

    children(model, count)
    model.script(define=[each("*.txt")])

    await person.run()

    assert rows(person) == {"log.txt": "3000 lines"}


async def test_the_budget_holds_in_parallel_and_raising_it_goes_on_from_there(person, model, home):
    (home.folder() / "settings.env").write_text("FABR_TASK_BUDGET_USD=0.5")
    expected = notes(person, 12)

    def dear(request):
        return Reply([about(request)], usage={"input_tokens": 100, "output_tokens": request["max_tokens"]})

    children(model, dear)
    model.script(define=[each("*.md")])

    stopped = await person.run()
    assert stopped.status == "needs-help" and 0.4 < stopped.spent_usd <= 0.5
    assert (await person.resume(budget=5)).status == "needs-approval"

    assert rows(person) == expected and set(asked(model).values()) == {1}


@pytest.mark.parametrize("tokens", [20_000, 100])
async def test_only_what_the_first_files_cost_stops_a_job_that_looks_too_dear(person, model, home, tokens):
    (home.folder() / "settings.env").write_text("FABR_TASK_BUDGET_USD=0.7")
    put(person.folder, {f"big{number}.txt": "word " * 16_000 for number in range(10)})
    children(model, lambda request: Reply([about(request)], usage={"input_tokens": tokens, "output_tokens": 0}))
    model.script(define=[each("*.txt")])

    view = await person.run()

    if tokens > 100:
        assert "Reading 5 files will cost about $0.40" in view.waiting.message and len(asked(model)) == 5
        view = await person.resume(budget=view.waiting.advice.budget_usd)
    assert view.status == "needs-approval" and list(asked(model).values()) == [1] * 10


@pytest.mark.parametrize("command", ["pause", "cancel"])
async def test_a_stop_ends_the_calls_and_a_resume_pays_for_none_again(person, model, command):
    notes(person, 18)
    holds = [Hold(about) for _ in range(limits.CHILDREN_AT_ONCE)]
    model.script(define=[each("*.md")], child=holds)
    await person.start()
    await reached(holds[-1])

    await person.stop(command)
    for hold in holds:
        hold.release.set()
    async with asyncio.timeout(60):
        while person.workspace.ledger.spend.reserved_by_task(person.task.ref):
            await asyncio.sleep(0.05)

    assert len(asked(model)) == len(holds)
    if command == "pause":
        assert (await person.resume()).status == "needs-approval"
        assert list(asked(model).values()) == [1] * 18


async def test_a_reply_stops_the_job_and_the_same_call_again_reads_only_the_rest(person, model):
    expected = notes(person, 18)
    holds = [Hold(about) for _ in range(limits.CHILDREN_AT_ONCE)]
    model.script(define=[each("*.md"), each("*.md")], child=holds)
    children(model)
    await person.start()
    await reached(holds[-1])

    await person.reply("Be brief", wait=False)
    for hold in holds:
        hold.release.set()
    await person.until("needs-approval")

    assert sum(map(bool, rows(person, 0).values())) == len(holds)
    assert rows(person) == expected and set(asked(model).values()) == {1}


async def test_another_model_can_do_the_reading(person, model, use):
    model.names.add("claude-haiku-4-5")
    use(FABR_READER_MODEL="claude-haiku-4-5")
    notes(person, 1)
    model.script(define=[each("*.md")])

    await person.run()

    assert [request.body["model"] == "claude-haiku-4-5" for request in model.received] == [False, True, False, False]


async def test_too_many_files_or_none_or_a_taken_column_are_refused(workspace, monkeypatch):
    monkeypatch.setattr(limits, "FILES_IN_A_JOB", 2)
    put(workspace.root / "tax", dict.fromkeys("abc", "x"))
    bench = await Bench.make(workspace)

    assert "2 files at most" in await bench.is_refused("for_each", paths=["*"], instruction="x")
    assert "matches no file" in await bench.is_refused("for_each", paths=["*.pdf"], instruction="x")
    assert "outside" in await bench.is_refused("for_each", paths=["../*"], instruction="x")
    assert "its own" in await bench.is_refused("for_each", paths=["a"], instruction="x", fields=["Path"])
    assert "its own" in await bench.is_refused("for_each", paths=["a"], instruction="x", fields=["error?"])


@pytest.mark.slow
def test_receipts_are_renamed_by_their_content_at_the_command_line_through_a_kill(terminal, model, workspace):
    put(
        terminal.folder,
        {f"In/scan{number}.pdf": documents.pdf([f"Shop{number} total {number}.25"]) for number in range(20)},
    )

    def values(request):
        shop, total = re.search(r"(Shop\d+) total (\S+)", words_in(request)).groups()
        return text(json.dumps({"shop": shop, "total": float(total)}))

    held = Hold(values)
    model.script(child=[*[values] * 19, held])
    children(model, values)
    renames = call("move", sql="SELECT path, 'In/' || shop || '.pdf' FROM for_each_1")
    total = call("query", sql="SELECT sum(total) FROM for_each_1")
    model.script(
        define=[[each("In", fields=["shop", "total"]), total], [definition(), plan(["In"]), renames, finish()]]
    )
    todo = terminal.json("add", "Rename the receipts")["id"]
    terminal.run("run", todo, "--detach")
    assert held.reached.wait(60)  # The others can all be done before the last one is asked for.
    eventually(lambda: (terminal.json("show", todo)["progress"] or {}).get("done") == 19)

    [worker] = workers.living(workspace.home)
    os.kill(worker.pid, signal.SIGKILL)
    held.release.set()

    waiting = terminal.json("wait", todo)["waiting"]
    assert len(waiting["changes"]) == 20 and "195" in model.results("define")[1]["content"]
    assert sorted(asked(model).values()) == [*[1] * 19, 2]
    terminal.run("approve", todo)
    assert terminal.json("wait", todo)["status"] == "done"
    assert (terminal.folder / "In/Shop7.pdf").exists()


async def test_another_folder_is_read_only_once_the_plan_that_asks_for_it_is_approved(person, model):
    put(person.workspace.root / "Archive", {"old.md": "Old"})
    there = each("../Archive/*.md")
    model.script(define=[there, [definition(), plan(reads=["../Archive"]), there, finish()]])

    await person.run()
    assert model.results("define")[0]["is_error"] and not asked(model)
    await person.approve()

    assert rows(person) == {"../Archive/old.md": "It is a file."}
