"""Searching, saving and organising notes."""

import json
import os
from datetime import date

import pytest

from fabr.client import sources
from fabr.client.files import file_actions, file_browser, space, texts, versions
from fabr.client.notes import note_actions, note_lookup, note_table
from fabr.client.tasks import todos, views
from fabr.core import limits
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from fabr.notes.links import Link
from tests.support.person import put, tree_of
from tests.support.sshd import sshd
from tests.support.vault import BASIL, GARDEN, TOMATO_AT, make_vault, retype


async def found(workspace, text, within=Location()):  # noqa: B008
    return {hit.path: hit async for batch in note_lookup.search(workspace, text, within) for hit in batch}


async def test_search_is_literal_in_any_case_and_leaves_out_what_the_tree_does(workspace, library, tmp_path):
    hidden = ["Archive/a.md", "build/a.md", "sub/a.log", ".env", "k.pem", ".trash/a.md", "node_modules/a.md"]
    put(workspace.root, dict.fromkeys([*hidden, "System/stated.jsonl", "sub/keep.log"], "a.*b"))
    put(workspace.root, {".gitignore": "build/\r\n[z-a]\r\n*.log", "sub/.gitignore": "!keep.log", "x.bin": b"\0a.*b"})
    put(workspace.root, {"key.txt": "a.*b -----BEGIN PRIVATE KEY-----", "a.*b.md": "aXb", "old.md": b"\xe9\rA.*B"})
    put(workspace.root, {"u.md": "\ufeffßß\r\nStraße in MÜNCHEN\r\n" + "x" * 100_000 + " Mu\u0308nchen"})
    put(tmp_path, {"outside/a.md": "a.*b"})
    (workspace.root / "link").symlink_to(tmp_path / "outside")
    os.mkfifo(workspace.root / "pipe.md")
    hits = await found(workspace, "a.*b")
    assert hits.keys() == {"sub/keep.log", "a.*b.md", "old.md"} and hits["old.md"].lines[0].number == 2
    [first, second] = (await found(workspace, "münchen"))["u.md"].lines
    assert (first.number, first.text, second.number, second.text[-6:]) == (2, "Straße in MÜNCHEN", 3, "\u0308nchen")
    listed = [item.path for item in await note_lookup.listing(workspace, Location())]
    assert listed[:3] == ["Plants", "sub", "Templates"] and not {"link", "pipe.md", "k.pem"} & set(listed)
    put(workspace.root, {"System/Mine.md": "a"})
    assert "System" in [item.path for item in await note_lookup.listing(workspace, Location())]


async def test_backlinks_follow_the_disk(workspace, library):
    async def linking():
        return {hit.path: hit.count for hit in await note_lookup.backlinks(library, TOMATO_AT)}

    assert await linking() == {"Garden.md": 4, "Plants/Basil.md": 1, "Board.canvas": 1, "Archive/Old.md": 1}
    put(workspace.root, {"Plants/Basil.md": BASIL.replace("Love", "Hate"), "New.md": "[t](Plants/%54omato.md)"})
    (workspace.root / "Garden.md").unlink()
    assert await linking() == {"New.md": 1, "Board.canvas": 1, "Archive/Old.md": 1}


async def test_a_save_changes_only_what_was_typed_and_keeps_a_version(workspace):
    original, file, place = "\ufeffone\r\ntwo\nthree\r\nend".encode(), workspace.root / "n.md", Location("n.md")
    file.write_bytes(original)
    file.chmod(0o640)
    opened, stamp = await texts.read(workspace, place), file.stat()
    await texts.save(workspace, place, opened.digest, opened.text)
    assert file.stat() == stamp and not await versions.of(workspace, place)
    await retype(workspace, place, "three", "3\n3½")
    assert file.read_bytes() == "\ufeffone\r\ntwo\n3\r\n3½\r\nend".encode() and file.stat().st_mode == stamp.st_mode
    with pytest.raises(Outdated):
        await texts.save(workspace, place, opened.digest, "stale")
    assert [one.what for one in await versions.of(workspace, place)] == ["before you changed it", "by you"]
    assert "-3½\n+three" in await versions.compare(workspace, place, 1)
    await versions.restore(workspace, place, 1)
    assert file.read_bytes() == original and not (await space.survey(workspace.home, 1)).old_versions


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"caf\xe9", "not UTF-8"),
        ("a".encode("utf-16") + b"b", "not UTF-8"),
        (b"[[Tomato]]\n" * 2_000_000, "only its start"),
    ],
    ids=["Latin-1", "UTF-16 cut short", "22 MB"],
)
async def test_a_file_that_cannot_be_saved_whole_opens_and_is_never_rewritten(workspace, library, data, why):
    put(workspace.root, {"odd.md": data})
    opened = await texts.read(workspace, Location("odd.md"))
    with pytest.raises(FabrError, match=why):
        await texts.save(workspace, Location("odd.md"), opened.digest, "x")
    with pytest.raises(FabrError, match=why):
        await note_table.set_cell(workspace, Location("odd.md"), "a", "", "b")
    assert "odd.md" in [row.path for row in await note_table.rows(library)]
    assert ("odd.md" in (await file_actions.move(library, TOMATO_AT, Location("T.md"))).left) == (
        len(data) > limits.NOTE_BYTES
    )
    assert (workspace.root / "odd.md").read_bytes() == data


def test_merging_keeps_every_line_of_both():
    mine, theirs = "```\na\n```\n- [ ] call\n", "```\nb\n```\n- [ ] call\n"
    assert texts.merged("x\n", f"x\n{mine}", f"x\n{theirs}") == f"x\n{mine}{theirs}"
    assert texts.merged("x\ny\n", "X\ny\n", "Z\ny\n") is None


async def test_a_line_of_the_tasks_plugin_gives_a_clean_title_and_is_quoted(workspace, library):
    line = "- [ ] Pay rent ⏫ 🔁 every month ⏳ 2027-01-15 (due:: 2027-01-18)"
    todo = await note_actions.make_todo(library, TOMATO_AT, line)
    assert (todo.title, todo.due) == ("Pay rent", date(2027, 1, 18)) and line in await todos.body_of(workspace, todo)


@pytest.mark.parametrize("typed", ["Straße", "straße", "STRASSE", "groß", "ß", "office", "oﬃce"])
async def test_search_finds_letters_that_stand_for_two(workspace, typed):
    put(workspace.root, {"a.md": "\nDie Straße ist groß. The oﬃce", "b.md": "Stra"})
    assert {path: hit.lines[0].number for path, hit in (await found(workspace, typed)).items()} == {"a.md": 2}


@pytest.mark.parametrize(
    ("typed", "written", "spelling"),
    [
        ("Don't trust", "So DON\u2019T trust it", "DON\u2019T trust"),
        ("don\u2019t \u201cgo\u201d", 'Don\'t "go"', 'Don\'t "go"'),
        ("1-2 -- ok...", "1\u20132\xa0\u2014 ok\u2026", "1\u20132\xa0\u2014 ok\u2026"),
        ("a\u2014b", "a--b", "a--b"),
        ("met Bo today", "I met [[Bo]] today", "met [[Bo]] today"),
        ("met Bo today", "met [[People/Bo#Work|the boss]] today", "met [[People/Bo#Work|the boss]] today"),
        ("met the boss today", "met [[People/Bo\\|the boss]] today", "met [[People/Bo\\|the boss]] today"),
        ("red tomatoes", "red [[Tomato]]es", "red [[Tomato]]es"),
        ("the plan is", "[the plan](a_(1).md) is", "the plan](a_(1).md) is"),
        ("an unreal big x y", "an **un**real ==_big_== ~~`x`~~<br>y", "an **un**real ==_big_== ~~`x`~~<br>y"),
        ("größe café", "ßß GRÖẞE *cafe\u0301* x", "GRÖẞE *cafe\u0301"),
        ("creme brulee", "Crème **brûle\u0301e**", "Crème **brûle\u0301e"),
        ("lodz viet istanbul", "Łódź Việt İstanbul", "Łódź Việt İstanbul"),
        ("αθηνα", "Αθήνα", "Αθήνα"),
        ("résumé", "resume", None),
        ("[[Bo]]", "Bo and **[[Bo]]**", "[[Bo]]"),
        ("use [x]", "use `[x]`", "use `[x]"),
        ("**a**", "a", None),
        ("snakecase", "snake_case", None),
        ("a b", "a\nb", None),
        ("*" * 40 + "x", "x" + "*" * 5_000, None),
    ],
)
async def test_search_finds_a_phrase_as_it_reads(workspace, typed, written, spelling):
    put(workspace.root, {"n.md": f"First\n{written}"})
    lines = [(line.number, line.found) for hit in (await found(workspace, typed)).values() for line in hit.lines]
    assert lines == ([(2, [spelling])] if spelling else [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
async def test_search_finds_an_accent_in_each_encoding(workspace, encoding):
    put(workspace.root, {"n.md": "The château is shut on Mondays".encode(encoding)})
    assert (await found(workspace, "chateau")).keys() == {"n.md"}


async def test_a_canvas_is_searched_and_quoted_by_what_it_shows(workspace, library):
    card = {"id": "c1", "type": "text", "text": 'Sow the "early"\n[[Tomato]]', "width": 250}
    put(workspace.root, {"Bed.canvas": f'{{"nodes":[\n{json.dumps(card)}\n]}}'})
    [backlink] = [hit for hit in await note_lookup.backlinks(library, TOMATO_AT) if hit.path == "Bed.canvas"]
    for hit in (backlink, (await found(workspace, '"early" tomato'))["Bed.canvas"]):
        assert [(line.number, line.text) for line in hit.lines] == [(2, 'Sow the "early" [[Tomato]]')]
    assert "Bed.canvas" not in await found(workspace, "width")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
async def test_search_skips_a_todos_bookkeeping_but_not_its_title_or_notes(workspace, ending):
    lines = ["---", "fabr: 1", "id: tax4k", "Rev: 1-tax", "title: Pay the tax", "---", "id: my tax number", ""]
    text = ending.join(lines)
    put(
        workspace.root, {"A.todo.md": text.encode(), "note.md": text.encode(), "B.todo.md": "---\ntitle: tax: [\n---\n"}
    )

    hits = await found(workspace, "tax")

    assert [line.number for line in hits["A.todo.md"].lines] == [5, 7]
    assert (hits["note.md"].count, hits["B.todo.md"].count) == (4, 1)
    assert (await found(workspace, "fabr")).keys() == {"note.md"}


async def test_search_skips_marks_only_in_notes_and_finds_a_name_with_other_quotes(workspace):
    put(workspace.root, {"sum.py": "it's a*b", "It\u2019s ab.png": b"\0"})
    assert (await found(workspace, "it's ab")).keys() == {"It\u2019s ab.png"}


async def test_daily_notes_templates_and_bookmarks_go_by_the_settings_of_a_vault_in_a_subfolder(workspace):
    make_vault(root := workspace.root / "Vault")
    library = note_lookup.Library(workspace)
    await note_actions.begin_day(library, date(2027, 3, 1))
    assert (root / "Days/2027/03-01.md").read_text() == "# Monday, 1st March\n"
    assert [day.exists for day in (await note_actions.calendar(library, date(2027, 2, 28), 2)).days] == [False, True]
    [_, plant] = await note_actions.templates(library, Location())
    await file_actions.create(library, Location("Vault/Kale.md"), Location(plant))
    assert (root / "Kale.md").read_text() == f"---\nsown: {date.today()}\n---\n# Kale\n"
    file = root / ".obsidian/bookmarks.json"
    file.write_text(file.read_text(), encoding="utf-8-sig")
    before = file.read_bytes()
    await note_actions.bookmark(library, Location("Vault/Kale.md"), True)
    assert json.loads(file.read_bytes())["items"][1]["path"] == "Kale.md"
    await note_actions.bookmark(library, Location("Vault/Kale.md"), False)
    assert file.read_bytes() == before
    put(root, {".obsidian/bookmarks.json": "{broken", ".obsidian/daily-notes.json": "[1"})
    with pytest.raises(FabrError, match="leaves it alone"):
        await note_actions.bookmark(library, Location("Vault/Kale.md"), True)
    assert "daily-notes.json is not valid" in (await note_actions.calendar(library, date.today(), 1)).problems[0]


async def test_a_cell_is_not_set_over_a_newer_value_and_a_card_gives_only_real_commands(workspace, library):
    with pytest.raises(Outdated):
        await note_table.set_cell(workspace, TOMATO_AT, "height", "170", "190")
    todo = await todos.add(workspace, Location(), "Water")
    with pytest.raises(FabrError, match="cannot be set here"):
        await note_table.set_cell(workspace, todo.location, "Status", "todo", "working")
    for status in ("needs-approval", "paused", "growing"):
        with pytest.raises(FabrError, match=r"No command|does not apply"):
            await note_table.move_card(workspace, todo, status, print)
    for status in ("done", "todo"):
        await note_table.move_card(workspace, todo, status, print)
        todo = await todos.reread(workspace, todo)
        assert (await views.view(workspace, todo)).status == status


async def test_dragging_a_card_starts_a_task_but_never_approves_it(person, model):
    await note_table.move_card(
        person.workspace, todo := await todos.add(person.workspace, Location(), "x"), "working", print
    )
    person.todo = todo
    assert (await person.run()).status == "needs-approval"
    with pytest.raises(FabrError, match="No command"):
        await note_table.move_card(person.workspace, todo, "working", print)


async def test_files_search_saving_and_renaming_work_over_ssh(workspace, tmp_path, monkeypatch):
    make_vault(remote := tmp_path / "remote")
    with sshd() as server:
        monkeypatch.setenv("FABR_SSH_CONFIG", str(server.config))
        await sources.add(workspace, "far", f"box:{remote}")
        library, top = note_lookup.Library(workspace), await file_browser.locate(workspace, "@far")
        assert [item.path for item in await note_lookup.listing(workspace, top)][:2] == [
            "@far/Plants",
            "@far/Templates",
        ]
        assert (await found(workspace, "PINCH IT", top)).keys() == {"@far/Plants/Tomato.md"}
        await retype(workspace, top / TOMATO_AT.path, "Pinch", "Nip")
        await file_actions.move(library, top / TOMATO_AT.path, top / "Red.md")
        assert len(await versions.of(workspace, top / "Red.md")) == 2
    assert "Nip it" in (remote / "Red.md").read_text() and (remote / "Archive/Old.md").read_text() == "Once: [[Red]]\n"


@pytest.mark.parametrize(
    ("core", "templater", "left"),
    [
        ("", "", {"Forms", "Meta/Tp", "Old/Templates"}),
        ("/forms/", "", {"Templates", "Meta/Tp", "Old/Templates"}),
        ("", "Meta/Tp", {"Templates", "Forms", "Old/Templates"}),
        ("Forms", "Meta", {"Templates", "Old/Templates"}),
        ("/", "", {"Templates", "Forms", "Meta/Tp", "Old/Templates"}),
    ],
)
async def test_templates_are_neither_rows_nor_in_the_graph(workspace, core, templater, left):
    files = {f"{folder}/n.md": "" for folder in ("Templates", "Forms", "Meta/Tp", "Old/Templates")}
    files[".obsidian/templates.json"] = json.dumps({"folder": core})
    files[".obsidian/plugins/templater-obsidian/data.json"] = json.dumps({"templates_folder": templater})
    put(workspace.root / "Vault", files)
    library, paths = note_lookup.Library(workspace), {f"Vault/{folder}/n.md" for folder in left}
    assert {row.path for row in await note_table.rows(library)} == paths
    assert set((await note_lookup.graph(library)).paths) == paths


@pytest.mark.parametrize(
    ("link", "place"),
    [
        (Link.wiki("People/Nobody#Life|him"), "Vault/People/Nobody.md"),
        (Link.wiki("Plan v1.2"), "Vault/Plants/Plan v1.2.md"),
        (Link.wiki("../Up"), "Vault/Up.md"),
        (Link.markdown("Seeds/New%20kale.md"), "Vault/Plants/Seeds/New kale.md"),
        (Link.markdown("/Top.md"), "Vault/Top.md"),
    ],
)
async def test_a_link_to_nothing_says_where_its_note_would_be_made(workspace, link, place):
    make_vault(workspace.root / "Vault")
    found = await note_lookup.follow(note_lookup.Library(workspace), Location("Vault/Plants/Basil.md"), link)
    assert (found.path, found.unmade) == (None, place)


@pytest.mark.parametrize(
    ("setting", "folder"),
    [
        (None, ""),
        ("/", ""),
        ("./", "Plants"),
        (".", "Plants"),
        ("./Files", "Plants/Files"),
        ("Media/Pictures/", "Media/Pictures"),
        ("../../Out", "Out"),
    ],
)
async def test_an_attachment_goes_where_the_vault_says_under_a_name_of_its_own(workspace, setting, folder):
    make_vault(root := workspace.root / "Vault")
    put(root, {".obsidian/app.json": json.dumps({"attachmentFolderPath": setting})})
    library, note, old = note_lookup.Library(workspace), Location("Vault/Plants/Basil.md"), tree_of(root)
    embeds = [await note_actions.attach(library, note, name, b"new") for name in ("BED.PNG", "bed.png", "a#[b]`.png")]
    assert embeds == ["![[BED 2.png]]", "![[bed 3.png]]", "![[a b.png]]"]
    assert (root / folder / "BED 2.png").read_bytes() == b"new" and old.items() <= tree_of(root).items()


async def test_an_attachment_is_linked_in_the_vaults_style_and_stays_inside(workspace, library, tmp_path):
    put(workspace.root, {".obsidian/app.json": '{"attachmentFolderPath": "Files", "useMarkdownLinks": true}'})
    assert await note_actions.attach(library, TOMATO_AT, "a (1).png", b"x") == "![a (1).png](../Files/a%20%281%29.png)"
    for name, data in (("AGENTS.md", b"x"), ("a.png", b"")):
        with pytest.raises(FabrError, match="is empty, or is not a picture"):
            await note_actions.attach(library, TOMATO_AT, name, data)
    (workspace.root / "Files").rename(tmp_path / "outside")
    (workspace.root / "Files").symlink_to(tmp_path / "outside")
    with pytest.raises(FabrError, match="outside the workspace"):
        await note_actions.attach(library, TOMATO_AT, "b.png", b"x")


def test_the_note_commands(terminal):
    make_vault(terminal.folder)
    assert [hit["path"] for hit in terminal.json("note", "search", "pinch", "it")] == ["Plants/Tomato.md"]
    assert terminal.json("note", "search", "pinch", "--in", "Templates") == []
    assert [hit["path"] for hit in terminal.json("note", "backlinks", "basil")] == ["Garden.md"]
    assert "Updated the links in 1 file" in terminal.run("note", "move", "Plants/Basil.md", "Herbs/").stdout
    assert "[basil](Herbs/Basil.md)" in (terminal.folder / "Garden.md").read_text()
    assert "no note of that name" in terminal.fails("note", "backlinks", "Nothing")
    assert "outside the workspace" in terminal.fails("note", "move", "Garden.md", "../out.md")
    assert terminal.json("note", "move", "old", "Older")["path"] == "Archive/Older.md"
    terminal.run("restore", "Garden.md")
    assert (terminal.folder / "Garden.md").read_text() == GARDEN
