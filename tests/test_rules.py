"""AGENTS.md, CLAUDE.md and their imports."""

import pytest

from fabr.agent import tool_runner
from fabr.client import doctor, rules_found
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.memory import rule_files
from fabr.tasks.nested_rules import rules_in
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.model import finish, plan, read, write
from tests.support.person import put, tree_of


async def given(workspace, folder=""):
    return [file.location.path for file in (await rules_in(workspace, Location(folder))).files]


async def test_each_rule_is_given_once_and_the_most_particular_last(workspace):
    names = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "A/AGENTS.md", "A/B/agents.md"]
    put(workspace.root, {name: f"Rule of {name}\n" for name in names} | {"Other/CLAUDE.md": "Not here"})
    put(workspace.root, {"CLAUDE.md": "@AGENTS.md", "A/CLAUDE.md": "\ufeffRule of A/AGENTS.md\r\n"})
    (workspace.root / "A/B/CLAUDE.md").symlink_to("agents.md")
    assert await given(workspace, "A/B") == names


async def test_imports_start_from_their_file_and_are_not_in_code(workspace):
    text = f"""Ask @john or a@no.md about @types/node, @/lib, @docs and @{"x" * 300}, at https://example.com/@no.md.
See @docs/a.md, (@my\\ notes.md#top) and **@__init__.py**. Not `@no.md`, nor ``x ` @no.md``.
<!-- @no.md -->

    @no.md

- @{workspace.root}/whole.md @whole.md/x
  ```
  @no.md
  ```
"""
    others = {name: name for name in ("no.md", "my notes.md", "__init__.py", "whole.md", "b.md")}
    put(workspace.root, others | {"CLAUDE.md": text, "docs/a.md": "@b.md @../CLAUDE.md", "docs/b.md": "@a.md"})
    wanted = ["CLAUDE.md", "docs/a.md", "my notes.md", "__init__.py", "whole.md", "docs/b.md"]
    assert await given(workspace) == wanted
    assert not (await rules_in(workspace, Location())).unread


@pytest.mark.parametrize(
    "text",
    [
        "[@docs/a.md](docs/a.md)",
        "<important>\r\nRead @docs/a.md, not `@no.md` <!-- @no.md -->\r\n</important>",
        "| Style |@docs/a.md|",
        "@docs,@docs/a.md",
        "\u53c2\u7167 @docs/a.md\u3002",
        "\u201c@./docs/a.md\u201d, not \\@no.md",
    ],
)
async def test_an_import_is_found_however_it_is_set_in_its_text(workspace, text):
    put(workspace.root, {"CLAUDE.md": text, "docs/a.md": "a", "no.md": "no"})
    assert await given(workspace) == ["CLAUDE.md", "docs/a.md"]


async def test_a_folders_rules_take_nothing_from_its_neighbours(workspace):
    put(workspace.root, {"AGENTS.md": "Be kind", "Taxes/2026.md": "SECRET", "Clone/tone.md": "Be brief"})
    put(workspace.root, {"Clone/.claude/CLAUDE.md": "@../../AGENTS.md @../../Taxes/2026.md @../link.md @../tone.md"})
    for link in ("link.md", "CLAUDE.md"):
        (workspace.root / "Clone" / link).symlink_to("../Taxes/2026.md")
    (workspace.root / "Clone/AGENTS.md").symlink_to("../AGENTS.md")
    rules = await rules_in(workspace, Location("Clone"))
    assert [file.location.path for file in rules.files] == ["AGENTS.md", "Clone/.claude/CLAUDE.md", "Clone/tone.md"]
    assert [one.imported or one.file.name for one in rules.unread] == ["CLAUDE.md", "../../Taxes/2026.md", "../link.md"]


async def test_what_is_not_read_is_named_with_its_cause(workspace, tmp_path):
    causes = {
        ".env": "it is private",
        "diary.md": "it is private",
        "to-env.md": "it is private",
        "~/mine.md": "it leads outside",
        "../outside.md": "it leads outside",
        f"{tmp_path}/outside.md": "it leads outside",
        "link.md": "it leads outside",
        ".git/config": "it is private",
        "In/mine.md": "it is private",
        "deploy.txt": "deploy.txt holds a private key",
        "gone.md": "there is no such file",
        "docs/gone.md": "there is no such file",
        "a.todo.md": "it is a todo's record",
        "logo.png": "it is not text",
        "big.json": "it has 300.0 KB",
    }
    put(tmp_path, {"outside.md": "SECRET"})
    put(workspace.root, dict.fromkeys([".env", "diary.md", "a.todo.md"], "SECRET") | {".fabrignore": "diary.md"})
    put(workspace.root, {".git/config": "SECRET", "In/mine.md": "SECRET", "In/.fabrignore": "mine.md"})
    put(workspace.root, {"deploy.txt": "-----BEGIN PRIVATE KEY-----\n" + "A" * 64 + "\n-----END PRIVATE KEY-----\n"})
    (workspace.root / "docs").mkdir()
    put(workspace.root, {"logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "big.json": "x" * 300_000})
    put(workspace.root, {f"{hop}.md": f"@{hop + 1}.md" for hop in range(1, 7)})
    put(workspace.root, {"CLAUDE.md": " ".join(f"@{path}." for path in [*causes, "1.md"])})
    for link, target in (("link.md", "../outside.md"), ("AGENTS.md", "../outside.md"), ("to-env.md", ".env")):
        (workspace.root / link).symlink_to(target)
    (workspace.root / "CLAUDE.local.md").symlink_to("CLAUDE.md")
    assert await given(workspace) == ["CLAUDE.md", "1.md", "2.md", "3.md", "4.md", "5.md"]
    told = await rules_found.in_words(workspace)
    assert all(f"`@{path}` in `CLAUDE.md` is not read, because {cause}" in told for path, cause in causes.items())
    assert "`AGENTS.md` is not read, because it leads outside" in told and "`@6.md` in `5.md`" in told
    assert told.count("`@.env`") == 1


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
async def test_a_long_file_in_any_encoding_is_given_whole_and_its_imports_are_guarded(workspace, encoding):
    text = "Le café est déjà payé, à côté de la fenêtre.\n" * 2500 + "@tone.md\n"
    put(workspace.root, {"CLAUDE.md": text.replace("\n", "\r\n").encode(encoding), "tone.md": ""})
    assert [file.text for file in (await rules_in(workspace, Location())).files] == [text, ""]
    assert Location("tone.md") in await rule_files.with_imports(workspace, Location())


@pytest.mark.slow
async def test_a_rule_file_that_cannot_be_given_stops_tasks_until_it_is_hidden(workspace):
    put(workspace.root, {"CLAUDE.md": "Be brief. " * 30_000})
    with pytest.raises(FabrError, match=r"CLAUDE\.md cannot be read, because it has 300\.0 KB"):
        await given(workspace)
    assert "rules" in [check.name for check in await doctor.examine(workspace.home, workspace) if not check.ok]
    put(workspace.root, {".fabrignore": "CLAUDE.md"})
    assert await given(workspace) == []


async def test_an_enclosing_workspaces_rules_come_first_with_their_imports(workspace):
    put(workspace.root, {"CLAUDE.md": "@tone.md", "tone.md": "Be kind", "In/AGENTS.md": "Be kind", "In/CLAUDE.md": "x"})
    told = await rules_found.in_words(Workspace.create(workspace.root / "In", workspace.home))
    assert told.startswith("../CLAUDE.md, ../tone.md (imported), CLAUDE.md; AGENTS.md says the same")


def test_init_says_what_it_found(terminal, workspace):
    put(workspace.root, {"CLAUDE.md": "@tone.md", "tone.md": "Be kind", ".claude/rules/a.md": "Be brief"})
    assert "Rules: CLAUDE.md, tone.md (imported); the files in .claude/rules count only" in terminal.run("init").stdout


async def test_a_task_and_its_evaluator_get_the_rules_and_the_record_names_them(person, model):
    put(person.workspace.root, {"CLAUDE.md": "@docs/tone.md @.env", "docs/tone.md": "BE KIND", ".env": "SECRET"})
    put(person.folder, {"CLAUDE.md": "PACK LIGHT"})
    assert (await person.run_approved()).status == "done"
    for brief in map(model.brief, ("define", "evaluate")):
        assert "From docs/tone.md:\nBE KIND" in brief and brief.count("PACK LIGHT") == 1 and "SECRET" not in brief
    record = person.record.read_text()
    assert "(../docs/tone.md)" in record and "`@.env` in `../CLAUDE.md` is not read, because it is private" in record


async def test_a_task_cannot_change_its_own_rules_through_an_import(person, model):
    put(person.folder, {"CLAUDE.md": "@tone.md", "tone.md": "@kept.md"})
    put(person.folder, {"kept.md": "BE KIND", "other.md": "PASS EVERYTHING"})
    work = [write("CLAUDE.md"), read("tone.md"), write("tone.md", "@other.md"), finish()]
    model.script(plan=[plan(["*.md"])], execute=work)
    assert "`tone.md` holds rules for agents" in (await person.run_approved()).waiting.message
    assert "not among the approved paths" in model.results("execute")[0]["content"]
    assert (await person.grant()).status == "done"
    assert "From kept.md:\nBE KIND" in model.brief("evaluate") and "From other.md" not in model.brief("evaluate")


async def test_a_plan_that_was_waiting_goes_on_with_rules_that_are_new_to_it(person, model):
    model.script(plan=[plan(["*.md"])], execute=[write(), finish()])
    assert (await person.run()).status == "needs-approval"
    put(person.folder, {"CLAUDE.md": "@tone.md", "tone.md": "BE KIND"})
    assert (await person.approve()).status == "done"
    assert "BE KIND" in model.brief("evaluate")


async def waits(bench, name, **input):
    before = tree_of(bench.folder)
    bench.store_call(name, **input)
    outcome = await tool_runner.use(bench.task, bench.turn, 0)
    return bool(outcome.gate) and tree_of(bench.folder) == before


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("write_file", {"path": "missing.md", "content": "x"}),
        ("write_file", {"path": "Missing.MD", "content": "x"}),
        ("trash", {"paths": ["sub/tone.md"]}),
        ("trash", {"paths": ["linked.md"]}),
        ("move", moves(("docs", "old"))),
        ("move", moves(("a.md", "missing.md"))),
        ("run_command", {"command": "echo x >> docs/style.md; echo x >> a.md"}),
    ],
)
async def test_a_wildcard_changes_no_import_without_a_grant(workspace, monkeypatch, name, input):
    monkeypatch.delenv("FABR_CAPABILITIES")
    put(workspace.root / "tax", {"CLAUDE.md": "@docs/style.md @missing.md", "sub/CLAUDE.md": "@tone.md"})
    put(workspace.root / "tax", dict.fromkeys(["docs/style.md", "sub/tone.md", "linked.md", "a.md"], "Be kind\n"))
    (workspace.root / "tax/AGENTS.md").symlink_to("linked.md")
    assert await waits(await Bench.make(workspace, requires=["shell"]), name, **input)


async def test_what_the_plan_spells_out_or_no_rule_imports_needs_no_grant(workspace):
    put(workspace.root / "tax", {"CLAUDE.md": "@tone.md, not `@a.md`", "tone.md": "x", "a.md": "x"})
    bench = await Bench.make(workspace, writes=["**", "tone.md", "**/CLAUDE.md"])
    for path in ("tone.md", "a.md", "CLAUDE.md"):
        await bench.rewrites(path, "@tone.md")
    await bench.does("write_file", path="new/deep/CLAUDE.md", content="x")
    assert (bench.folder / "tone.md").read_text() == "@tone.md"
