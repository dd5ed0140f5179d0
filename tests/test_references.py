"""A move mends all that names a file: canvas cards, Bases, HTML, the vault's settings and pages."""

import json

import pytest
import yaml

from fabr.client import sources
from fabr.client.files import file_actions, task_undo
from fabr.client.notes import note_lookup
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.ledger.events import EventKind
from fabr.pages import approvals
from fabr.pages.page import Page
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.tasks import transitions
from tests.support.bench import Bench, moves
from tests.support.model import call, plan
from tests.support.pages import approve, edit_manifest, make_page
from tests.support.person import put, tree_of

APP = {".obsidian/app.json": "{}"}
BASE = """\ufeff# link("Old") is a comment\r
filters:\r
  and:\r
    - categories.contains(link("Old"))\r
    - '!file.hasLink("Lib/Old.md")'\r
    - "up == link('Old#Top', \\"Old\\")"\r
    - up == "[[Old]]"\r
    - file.inFolder("Lib")\r
    - file.path == "Lib/Old.md"\r
views:\r
  - name: "Old"\r
"""


async def move(workspace, old, new):
    return await file_actions.move(note_lookup.Library(workspace), Location(old), Location(new))


def text_of(workspace, path):
    return (workspace.root / path).read_bytes().decode()


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        (
            "b.canvas",
            r'{"nodes":[{"text":"\u00e9\ud83d\ude00\n[a](Lib\/Old.md#H \"t\") ![](<Lib/Old.md>) `[[Old]]` [[Old]]"}]}',
            r'{"nodes":[{"text":"\u00e9\ud83d\ude00\n[a](Lib/New.md#H \"t\") ![](<Lib/New.md>) `[[Old]]` [[New]]"}]}',
        ),
        ("q.base", BASE, None),
        ("n.md", '> ```base\n> filters: link("Old")\n> ```\n\n```js\nlink("Old")\n```', None),
        ("n.md", '<img width=3 src="Lib/Old.md"> <A HREF=\'Lib/Old.md#x\'>a</a> `<a href="Lib/Old.md">`', None),
        ("Lib/p.html", '<p>\n\n    <a href="Old.md?x=1">[[Old]]</a>', '<p>\n\n    <a href="New.md?x=1">[[Old]]</a>'),
        (".obsidian/zk-prefixer.json", '\ufeff{\r\n "folder": "/",\r\n "template": "lib/old"}', None),
        (".obsidian/note-composer.json", '{"template": "/Lib/Old.md"}', '{"template": "/Lib/New.md"}'),
        (
            ".obsidian/plugins/templater-obsidian/data.json",
            '{"folder_templates":[{"folder":"Lib/Old","template":"Lib/Old.md"}],"startup_templates":["Lib/Old.md"]}',
            '{"folder_templates":[{"folder":"Lib/Old","template":"Lib/New.md"}],"startup_templates":["Lib/New.md"]}',
        ),
    ],
    ids=["canvas", "base", "base in a note", "HTML in a note", "HTML", "unique notes", "composer", "plugin"],
)
async def test_a_rename_mends_each_kind_of_reference_and_no_other_byte(workspace, path, before, after):
    put(workspace.root, APP | {"Lib/Old.md": "", path: before.encode()})
    if path == "q.base":
        after = before.replace("Old.md", "New.md").replace('(link("Old', '(link("New')
        after = after.replace("'Old#", "'New#").replace("[[Old", "[[New")
    elif not after:
        after = before.replace("lib/old", "Lib/New").replace("Old", "New", 2 if "<img" in before else 1)
    moved = await move(workspace, "Lib/Old.md", "Lib/New.md")
    assert (text_of(workspace, path), moved.mended, moved.left) == (after, [path], {})


async def test_a_name_with_quotes_stays_text_in_a_base_and_one_that_would_break_it_is_named(workspace):
    put(workspace.root, {"Lib/Old.md": "", "q.base": BASE.encode()})
    await move(workspace, "Lib/Old.md", """Lib/Bo's "b".md""")
    await move(workspace, "Lib", "Shelf")
    assert yaml.safe_load(text := text_of(workspace, "q.base"))["filters"]["and"] == [
        r"""categories.contains(link("Bo's \"b\""))""",
        r"""!file.hasLink("Shelf/Bo's \"b\".md")""",
        r"""up == link('Bo\'s "b"#Top', "Old")""",
        r'''up == "[[Bo's \"b\"]]"''',
        'file.inFolder("Shelf")',
        r'''file.path == "Shelf/Bo's \"b\".md"''',
    ]
    assert (await move(workspace, "Shelf", "a: b")).left.keys() == {"q.base"} and text_of(workspace, "q.base") == text


async def test_what_may_or_may_not_be_a_path_is_named_and_left(workspace):
    doubtful = {
        "q.base": 'filters: file.path.contains("/Days")',
        "tasks.md": "```tasks\nnot done\npath includes Days\n```",
        "view.md": '```dataview\nLIST FROM "Days"\n```',
        ".obsidian/graph.json": '{"search": "path:Days"}',
        ".obsidian/plugins/sync/data.json": '{"remoteBaseDir": "Days"}',
    }
    put(workspace.root, doubtful | {"Days/1.md": "", ".obsidian/app.json": '{"userIgnoreFilters": ["Days/"]}'})
    moved = await move(workspace, "Days", "Journal")
    assert moved.left.keys() == doubtful.keys()
    assert {path: text_of(workspace, path) for path in doubtful} == doubtful
    assert text_of(workspace, ".obsidian/app.json") == '{"userIgnoreFilters": ["Journal/"]}'


async def test_a_saved_web_page_is_moved_as_it_is(workspace):
    html = '<link href="static/a.css"><img src="{{ base }}/a.png"><a href="Old.md">'
    put(workspace.root, {"saved.html": html, "deep/Old.md": ""})
    assert not (await move(workspace, "saved.html", "Web/saved.html")).mended
    assert text_of(workspace, "Web/saved.html") == html


async def test_notes_in_utf_16_and_those_that_git_ignores_are_mended_too(workspace):
    wide = "\ufeffSee [[Old]]\r\n"
    put(workspace.root, {"Old.md": "", "le.md": wide.encode("utf-16-le"), "be.md": wide.encode("utf-16-be")})
    put(workspace.root, {".gitignore": "own/", "own/n.md": "[[Old]] [a](../Old.md)", "own/lib/r.md": "[a](Old.md)"})
    assert set((await move(workspace, "Old.md", "Né.md")).mended) == {"le.md", "be.md", "own/n.md"}
    assert text_of(workspace, "own/n.md") == "[[Né]] [a](../Né.md)"
    for order in ("le", "be"):
        assert (workspace.root / f"{order}.md").read_bytes() == wide.replace("Old", "Né").encode(f"utf-16-{order}")


async def test_a_page_follows_its_folder_and_scripts_and_asks_for_approval_again(workspace, tmp_path):
    html = "<script>ask({kind: 'script', script: 'scripts/act.py', reads: ['scripts/']})</script> scripts"
    refresh = {"args": ["scripts/a.csv"], "reads": ["scripts"]}
    folder = make_page(workspace, html, script="print('{}')", projectId="scripts", refresh=refresh)
    put(workspace.root, {"scripts/act.py": "", "scripts/a.csv": ""})
    await approve(workspace)
    before = (folder / "page.json").read_text()
    assert not (await move(workspace, "scripts", "Bo's")).left
    assert (folder / "page.json").read_text() == before.replace('"scripts', "\"Bo's")
    assert (folder / "index.html").read_text() == html.replace("scripts/", r"Bo\u0027s/")
    with pytest.raises(FabrError, match="fabr page approve"):
        await approvals.for_refresh(await Page.read(workspace, "board"))
    await approve(workspace)
    assert await approvals.for_refresh(await Page.read(workspace, "board"))
    with pytest.raises(FabrError, match="holds pages"):
        await move(workspace, "pages", "Pages of mine")

    put(tmp_path / "far", {"Trip/a.md": ""})
    await sources.add(workspace, "far", str(tmp_path / "far"))
    edit_manifest(folder, lambda fields: fields.update(projectId="@far/Trip"))
    await file_actions.move(note_lookup.Library(workspace), Location("Trip", "far"), Location("Tour", "far"))
    assert json.loads((folder / "page.json").read_text())["projectId"] == "@far/Tour"


async def test_with_the_links_line_the_agents_move_updates_settings_and_pages_and_undo_puts_them_back(person, model):
    workspace = person.workspace
    put(workspace.root, {"Trip/T/Day.md": "", "Trip/T/r.py": "", ".obsidian/templates.json": '{"folder": "Trip/T"}'})
    folder = make_page(workspace, projectId="Trip/T", refresh={"cron": "0 0 1 1 *", "script": "Trip/T/r.py"})
    before = (folder / "page.json").read_text()
    model.script(plan=[plan(["T/**", "U/**"])], execute=[call("move", **moves(("T", "U")))])
    await person.run()
    assert (await person.approve()).status == "done"
    assert text_of(workspace, ".obsidian/templates.json") == '{"folder": "Trip/U"}'
    assert (folder / "page.json").read_text() == before.replace("Trip/T", "Trip/U")
    assert not (await task_undo.undo(workspace, person.todo)).left
    assert text_of(workspace, ".obsidian/templates.json") == '{"folder": "Trip/T"}'
    assert (folder / "page.json").read_text() == before


async def bench_with(workspace, links_line):
    bench = await Bench.make(workspace, writes=None)
    terms = Plan.of(["x"], ["**"], [], 5)
    terms = Plan(f"{terms.text}\nLinks: {links_line}") if links_line else terms.updating_links()
    transitions.decide(
        bench.task, Command.APPROVE, "", contract=Contract(Definition("- [ ] x"), terms, Location("tax"), {})
    )
    return bench


def told(bench, kind):
    return " ".join(event.text for event in bench.task.ledger.events.of_kind(bench.task.ref, kind))


async def test_a_line_that_names_only_notes_covers_only_notes_and_the_rest_is_told_to_the_person(workspace):
    settings = '{"template": "tax/Old"}'
    put(workspace.root, {"tax/Old.md": "", "q.base": 'a: link("Old")', ".obsidian/daily-notes.json": settings})
    put(workspace.root, {"Diary.md": "[[Old]]", ".fabrignore": "Diary.md", "Call.todo.md": "See [[Old]]"})
    bench = await bench_with(
        workspace, "if a file is moved, Fabr mends the links to it, in notes outside these paths too"
    )
    result = await bench.does("move", **moves(("Old.md", "New.md")))
    assert text_of(workspace, "q.base") == 'a: link("New")'
    assert text_of(workspace, ".obsidian/daily-notes.json") == settings
    story = told(bench, EventKind.STORY)
    assert ".obsidian/daily-notes.json" in story and "Call.todo.md" in story
    assert "Diary" not in story + result and "Diary.md" in told(bench, EventKind.TROUBLE)


async def test_settings_stay_right_when_one_of_two_moves_is_undone_and_a_plugins_keys_stay_out_of_the_diff(workspace):
    keyed = {".obsidian/plugins/ai/data.json": '{"folder": "tax/A", "openAIApiKey": "hunter2"}'}
    put(workspace.root, {"tax/A/a.md": "", "tax/B.md": ""} | keyed)
    put(workspace.root, {".obsidian/daily-notes.json": '{"folder": "tax/A", "template": "tax/B"}'})
    bench = await bench_with(workspace, "")
    before = tree_of(workspace.root)
    await bench.does("move", **moves(("A", "X"), ("B.md", "Y.md")))
    assert {path: text_of(workspace, path) for path in keyed} == keyed and "ai/data.json" in told(
        bench, EventKind.STORY
    )
    assert not (await bench.undo("X")).left
    assert text_of(workspace, ".obsidian/daily-notes.json") == '{"folder": "tax/A", "template": "tax/Y"}'
    assert not (await bench.undo()).left and tree_of(workspace.root) == before


async def test_what_fabrignore_hid_is_still_hidden_after_the_person_renames_it_or_its_folder(workspace):
    rules = "\ufeffDiary/\r\ntax/Work/pay [[]1].csv"
    put(workspace.root, {".fabrignore": rules, "tax/Diary/a.md": "", "tax/Diary/open.md": ""})
    put(workspace.root, {"tax/Work/pay [1].csv": "", "tax/Work/plain.md": ""})
    for old, new in (("tax/Diary", "tax/Journal"), ("tax/Work", "tax/Job")):
        assert (await move(workspace, old, new)).mended == [".fabrignore"]
    assert not (await move(workspace, "tax/Journal/open.md", "tax/open.md")).mended  # Taken out on purpose.
    assert text_of(workspace, ".fabrignore") == f"{rules}\r\n/tax/Journal\r\n/tax/Job/pay \\[1\\].csv\r\n"
    bench = await Bench.make(workspace)
    for path in ("Journal/a.md", "Job/pay [1].csv"):
        assert "private" in await bench.is_refused("read_file", path=path)
    for path in ("open.md", "Job/plain.md"):
        await bench.does("read_file", path=path)
