"""What the evaluator is told of a task's changes."""

from tests.support.bench import moves
from tests.support.model import call, plan, read, write
from tests.support.person import put


async def test_it_finds_the_original_of_a_file_whose_folder_was_moved(person, model):
    put(person.folder, {"a/x.md": "the old text"})
    model.script(
        plan=[plan(["**"])],
        execute=[read("a/x.md"), call("write_file", path="a/x.md", content="new"), call("move", **moves(("a", "b")))],
        evaluate=[[call("read_original", path="b/x.md"), call("read_original", path="a/x.md")]],
    )
    await person.run_approved()
    assert "-the old text" in model.brief("evaluate") and "moved and edited a/x.md → b/x.md" in model.brief("evaluate")
    assert ["the old text" in result["content"] for result in model.results("evaluate")] == [True, True]


async def test_it_is_told_of_every_deletion_and_overwrite_among_many_changes(person, model):
    old = [f"old/{number}.txt" for number in range(310)]
    put(person.folder, dict.fromkeys([*old, "list.md", *(f"in/{number}.pdf" for number in range(310))], "x"))
    work = [call("move", **moves(("in/*", "out/"))), call("trash", paths=["old/*"]), read("list.md"), write()]
    model.script(plan=[plan(["**"])], execute=work)
    await person.run_approved()
    changes = model.brief("evaluate").partition("<changes>")[2].partition("</changes>")[0].splitlines()
    [trashed] = (line.partition(": ")[2] for line in changes if line.startswith("- trashed in old/"))
    assert sorted(f"old/{name}" for name in trashed.split(", ")) == sorted(old)
    assert "- edited in ./: list.md" in changes and "- and 10 more paths moved" in changes
