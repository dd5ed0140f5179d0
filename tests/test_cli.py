"""The `fabr` program, where it needs no engine."""

import subprocess
import sys
from pathlib import Path

import pytest

from fabr.cli import menu
from tests.command_reference import reference
from tests.support.person import FABR, Terminal, put

NO_KEY = {"ANTHROPIC_API_KEY": ""}


def test_plain_todos_need_no_engine_and_no_key(terminal, tmp_path):
    terminal = Terminal(tmp_path / "new", terminal.env | NO_KEY)
    (terminal.folder / "Trip").mkdir(parents=True)
    assert "fabr init" in terminal.fails("list")
    assert "made one in" in terminal.run("add", "Book train", "--in", "Trip", "--due", "10 Jan 2027").stderr

    [todo] = terminal.json("-C", "Trip", "list")
    expected = {"title": "Book train", "path": "Trip/Book train.todo.md", "status": "todo", "due": "2027-01-10"}
    assert todo.items() >= (expected | {"spent_usd": 0, "waiting": None}).items()
    assert terminal.run("tree").stdout.splitlines()[1] == "  Trip/"
    assert terminal.json("inbox") == []
    assert terminal.json("show", todo["id"][:3])["id"] == terminal.json("show", todo["path"])["id"] == todo["id"]

    editor = f"{sys.executable} -c \"import sys; open(sys.argv[1], 'a').write('My note')\""
    terminal.run("edit", todo["id"], env={"VISUAL": editor})
    assert "My note" in terminal.run("show", todo["id"]).stdout
    assert terminal.json("complete", todo["id"])["status"] == "done"
    assert (terminal.json("list"), len(terminal.json("list", "--all"))) == ([], 1)
    assert terminal.json("status").items() >= {"temporal_address": None, "worker_pids": []}.items()


def test_an_empty_file_is_a_todo_and_keeps_the_id_that_listed_it(terminal):
    put(terminal.folder, {"Call the shop.todo.md": ""})
    [todo] = terminal.json("list")
    assert (todo["title"], (terminal.folder / todo["path"]).read_text()) == ("Call the shop", "")
    terminal.run("complete", todo["id"])
    assert f"id: {todo['id']}\n" in (terminal.folder / todo["path"]).read_text()


def test_a_sync_conflict_copy_is_one_todo_with_a_notice(terminal):
    copy = "tiles.todo.sync-conflict-20270110-101500-ABCDEFG.md"
    put(terminal.folder, {"tiles.todo.md": "", copy: "theirs"})
    assert [todo["copies"] for todo in terminal.json("list")] == [[copy]]
    assert len(terminal.json("list", "--all")) == 2
    assert "is a copy of tiles.todo.md" in terminal.fails("run", copy)
    assert (terminal.folder / copy).read_text() == "theirs"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", " "], "title is empty"),
        (["add", "x" * 1_001], "over 1,000 characters"),
        (["add", "x", "--due", "03/04/2027"], "could be 2027-03-04 or 2027-04-03"),
        (["add", "x", "--in", ".."], "outside the workspace"),
        (["add", "x", "--in", "a.todo.md"], "not a folder"),
        (["show", "nothing"], "No task has the id or path"),
        (["run", "missing.todo.md"], "No task has the id or path"),
        (["run", "k3x9q2mf7w"], "No task has the id or path"),
        (["approve", "a.todo.md"], "`approve` does not apply"),
        (["history", "a.todo.md"], "has not been run"),
        (["-C", "nowhere", "list"], "not a folder"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_line_and_changes_nothing(terminal, arguments, cause):
    put(terminal.folder, {"a.todo.md": ""})
    assert cause in terminal.fails(*arguments)
    assert sorted(path.name for path in terminal.folder.iterdir()) == [".fabr", "a.todo.md"]


def test_wrong_usage_exits_with_2(terminal):
    assert "--why" in terminal.run("reject", "x", code=2).stderr


def test_a_title_stays_text(terminal):
    terminal.run("add", "[red]a[/red] \x1b[2J :smile:")
    assert "[red]a[/red] \ufffd[2J :smile:" in terminal.run("list").stdout


def test_the_shell_completes_commands_and_tasks(terminal):
    def complete(*words):
        asked = {"_FABR_COMPLETE": "complete_bash", "COMP_WORDS": " ".join(words), "COMP_CWORD": str(len(words) - 1)}
        return subprocess.check_output([FABR], cwd=terminal.folder, env=terminal.env | asked, text=True).split()

    task = terminal.json("add", "x")["id"]
    assert complete("fabr", "app") == ["approve"]
    assert complete("fabr", "show", task[0]) == [task]


def test_the_command_reference_is_current():
    assert (Path(__file__).parents[1] / "docs/commands.md").read_text() == reference() + "\n", "run `make docs`"


def test_the_menu_has_every_command_of_every_module_and_help_loads_none(terminal):
    files = Path(menu.__file__).parent.glob("*.py")
    modules = {file.stem for file in files if "\ncommands = typer" in file.read_text()}
    assert {name for module in modules for name in menu.commands_in(module)} == menu.MODULES.keys()
    assert all(name in menu.commands_in(module) for name, module in menu.MODULES.items())
    assert "Did you mean 'undo'" in terminal.run("unod", code=2).stderr
    terminal.env["PYTHONPROFILEIMPORTTIME"] = "1"
    helped = terminal.run("--help")
    assert "reconcile" in helped.stdout and "fabr.client" not in helped.stderr


def test_a_tilde_that_names_nobody_is_part_of_a_name(terminal):
    assert "is not a folder" in terminal.fails("-C", "~nobody-here", "list")
    assert terminal.json("add", "x", "--in", "~drafts")["path"] == "~drafts/x.todo.md"


def test_a_letter_that_the_locale_lacks_is_printed_as_its_number(terminal):
    terminal.run("add", "Café")
    assert r"Caf\xe9" in terminal.run("list", env={"PYTHONIOENCODING": "ascii"}).stdout
    assert r"Caf\xe9" in terminal.run("note", "search", "cafe", env={"LC_ALL": "C", "PYTHONUTF8": "0"}).stdout
