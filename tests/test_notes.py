"""Searching, saving, moving and trashing notes, by the person and by the agent."""

import itertools
import json
import os
from datetime import date

import pytest

from fabr.client import (
    database,
    files,
    filing,
    notes,
    noting,
    sources,
    space,
    texts,
    todos,
    trash,
    undoing,
    versions,
    views,
)
from fabr.core import limits
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from tests.support.bench import Bench, moves
from tests.support.model import call, plan
from tests.support.person import put, tree_of
from tests.support.sshd import sshd
from tests.support.vault import BASIL, GARDEN, TOMATO, make_vault

TOMATO_AT = Location("Plants/Tomato.md")


@pytest.fixture
def library(workspace):
    make_vault(workspace.root)
    return notes.Library(workspace)


async def found(workspace, text, within=Location()):  # noqa: B008
    return {hit.path: hit async for batch in notes.search(workspace, text, within) for hit in batch}


async def retype(workspace, location, old, new):
    opened = await texts.read(workspace, location)
    await texts.save(workspace, location, opened.digest, opened.text.replace(old, new))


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
    listed = [item.path for item in await notes.listing(workspace, Location())]
    assert listed[:4] == ["Plants", "sub", "System", "Templates"] and not {"link", "pipe.md", "k.pem"} & set(listed)


async def test_backlinks_follow_the_disk(workspace, library):
    async def linking():
        return {hit.path: hit.count for hit in await notes.backlinks(library, TOMATO_AT)}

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
    [(b"caf\xe9", "not UTF-8"), ("a".encode("utf-16"), "not UTF-8"), (b"[[Tomato]]\n" * 2_000_000, "only its start")],
    ids=["Latin-1", "UTF-16", "22 MB"],
)
async def test_a_file_that_cannot_be_saved_whole_opens_and_is_never_rewritten(workspace, library, data, why):
    put(workspace.root, {"odd.md": data})
    opened = await texts.read(workspace, Location("odd.md"))
    with pytest.raises(FabrError, match=why):
        await texts.save(workspace, Location("odd.md"), opened.digest, "x")
    with pytest.raises(FabrError, match=why):
        await database.set_cell(workspace, Location("odd.md"), "a", "", "b")
    assert "odd.md" in [row.path for row in await database.rows(library)]
    assert ("odd.md" in (await filing.move(library, TOMATO_AT, Location("T.md"))).left) == (
        len(data) > limits.NOTE_BYTES
    )
    assert (workspace.root / "odd.md").read_bytes() == data


async def test_a_rename_mends_notes_canvases_and_bookmarks_and_can_be_reversed(workspace, library):
    put(workspace.root, {"latin.md": b"caf\xe9 [[Tomato]]", "fixed.md": "[[Tomato]]"})
    (workspace.root / "fixed.md").chmod(0o444)
    before = tree_of(workspace.root)
    moved = await filing.move(library, TOMATO_AT, Location("Plants/Red v1.2"))
    assert (moved.path, moved.left) == ("Plants/Red v1.2.md", {"fixed.md": "it is read-only"})
    assert set(moved.mended) == {"Garden.md", "Board.canvas", "Archive/Old.md", "latin.md", ".obsidian/bookmarks.json"}
    assert [mark.target for mark in await noting.bookmarked(library)] == [moved.path]
    await filing.move(library, Location(moved.path), TOMATO_AT)
    await retype(workspace, Location("Garden.md"), "[[Tomato|", "[[tomato|")
    assert tree_of(workspace.root) == before


@pytest.mark.parametrize(
    ("origin", "destination", "cause"),
    [
        ("Garden.md", "Plants/basil.md", "exists already"),
        ("Garden.md", "Garden.md/x.md", "into itself"),
        ("Garden.md", "Board.canvas/x.md", "not a folder"),
        ("Garden.md", ".hidden/x.md", "cannot be a name"),
        ("Plants/bed.png", "x.pem", "private"),
        ("Plants/Tomato.md", "a|b.md", "No wikilink"),
        ("Nothing.md", "x.md", "nothing at"),
    ],
)
async def test_a_move_that_cannot_be_made_changes_nothing(workspace, library, origin, destination, cause):
    before = tree_of(workspace.root)
    with pytest.raises(FabrError, match=cause):
        await filing.move(library, Location(origin), Location(destination))
    assert tree_of(workspace.root) == before


async def test_undo_and_versions_follow_what_the_person_moves(workspace, library):
    bench = await Bench.make(workspace, folder="Plants")
    await bench.rewrites("Basil.md", "Changed\n")
    await filing.move(library, Location("Plants/Basil.md"), Location("Plants/Herb.md"))
    await filing.move(library, Location("Plants"), Location("Green/House"))
    await retype(workspace, herb := Location("Green/House/Herb.md"), "Changed\n", "Changed\nMine\n")
    assert [maker.id for maker in notes.makers(workspace, herb)] == [bench.todo.id]
    assert [one.what[-9:] for one in await versions.of(workspace, herb)] == ["hanged it", "the agent", "by you"]
    with pytest.raises(FabrError, match="under way"):
        await filing.trash(workspace, Location("Green"))
    assert not (await bench.undo()).left and (workspace.root / herb.path).read_text() == f"{BASIL}Mine\n"


def test_merging_keeps_every_line_of_both():
    mine, theirs = "```\na\n```\n- [ ] call\n", "```\nb\n```\n- [ ] call\n"
    assert texts.merged("x\n", f"x\n{mine}", f"x\n{theirs}") == f"x\n{mine}{theirs}"
    assert texts.merged("x\ny\n", "X\ny\n", "Z\ny\n") is None


async def test_a_name_that_is_used_again_does_not_mix_two_pasts(workspace):
    put(workspace.root, {"t/Inbox/i.md": "i", "t/Draft/a.md": "draft", "t/Final/a.md": "final"})
    bench, library = await Bench.make(workspace, folder="t"), notes.Library(workspace)
    await bench.does("move", **moves(("Inbox", "2026")))
    await bench.rewrites("Draft/a.md", "edited")
    await filing.make_folder(workspace, Location("t/Inbox"))
    await filing.trash(workspace, Location("t/Final"))
    for old, new in (("Inbox", "Later"), ("Draft", "Final"), ("Final/a.md", "Final/Node.js")):
        await filing.move(library, Location(f"t/{old}"), Location(f"t/{new}"))
    await filing.trash(workspace, note := Location("t/Final/Node.js.md"))
    await versions.restore(workspace, note, None)
    assert len(await versions.of(workspace, note)) == 2 and not (await bench.undo()).left
    assert [(workspace.root / path).read_text() for path in (note.path, "t/Inbox/i.md")] == ["draft", "i"]


async def test_links_are_undone_with_their_move_or_not_at_all(workspace):
    put(workspace.root, {"tax/Old.md": "x", "tax/i.md": "[[Old]]"})
    bench = await Bench.make(workspace)
    await bench.does("move", **moves(("Old.md", "New.md")))
    put(bench.folder, {"Old.md": "another"})
    assert (await bench.undo()).left and (bench.folder / "i.md").read_text() == "[[New]]"
    (bench.folder / "Old.md").unlink()
    assert not (await bench.undo("New.md")).left and (bench.folder / "i.md").read_text() == "[[Old]]"


@pytest.mark.parametrize("order", list(itertools.permutations(["A2.md", "Deep/B2.md", "Deep/i.md"])))
async def test_links_work_at_each_step_when_a_calls_moves_are_undone_and_restored_one_by_one(workspace, library, order):
    put(workspace.root, {"tax/A.md": "", "tax/B.md": "[[A]]", "tax/i.md": "[[A|one]] [[B]] [b](B.md) [[Nothing]]"})
    bench = await Bench.make(workspace)
    before = tree_of(workspace.root)
    await bench.does("move", **moves(("A.md", "A2.md"), ("B.md", "Deep/B2.md"), ("i.md", "Deep/i.md")))
    after = tree_of(workspace.root)
    for step, end in ((bench.undo, before), (bench.restore, after), (bench.undo, before)):
        for path in order:
            assert not (await step(path)).left
            vault = await library.vault()
            links = [(link, at) for at, note in vault.notes.items() if at.startswith("tax/") for link in note.links]
            assert [link.target for link, at in links if not vault.resolver.resolve(link, at)] == ["Nothing"]
        assert tree_of(workspace.root) == end


async def test_undoing_one_folders_move_keeps_the_links_into_another_and_the_persons_edit(workspace):
    put(workspace.root, {"tax/A/a.md": "", "tax/B/b.md": "", "tax/i.md": "[[A/a]] [b](B/b.md)\n\n\nend\n"})
    bench = await Bench.make(workspace)
    await bench.does("move", **moves(("A", "X"), ("B", "Y")))
    await retype(workspace, Location("tax/i.md"), "end", "mine")
    await bench.undo("X")
    assert (bench.folder / "i.md").read_text() == "[[tax/A/a]] [b](Y/b.md)\n\n\nmine\n"
    assert not (await bench.undo()).left
    assert (bench.folder / "i.md").read_text() == "[[A/a]] [b](B/b.md)\n\n\nmine\n"


@pytest.mark.parametrize(
    ("files", "calls", "steps", "note", "text"),
    [
        pytest.param(
            {"i.md": "[[Notes]]", "Notes.md": "", "Draft.md": ""},
            [[("Notes.md", "Old.md")], [("Draft.md", "Notes.md")]],
            ["undo **", "restore Old.md"],
            *("i.md", "[[Old]]"),
            id="a name that two files have had",
        ),
        pytest.param(
            {"26/i.md": "[[Plan]]", "25/Plan.md": "", "26/Plan.md": ""},
            [[("26/Plan.md", "26/Budget.md")]],
            ["undo **", "restore 26/Budget.md"],
            *("26/i.md", "[[Budget]]"),
            id="a link that would lead to another file",
        ),
        pytest.param(
            {"X/a.md": "[b](../Y/b.md)", "Y/b.md": ""},
            [[("X", "Old/X"), ("Y", "Old/Y")]],
            ["undo Old/X"],
            *("X/a.md", "[b](../Old/Y/b.md)"),
            id="a note in a moved folder",
        ),
        pytest.param(
            {"i.md": "[[A]] [[B]]", "A.md": "", "B.md": ""},
            [[("A.md", "A2.md"), ("B.md", "B2.md")]],
            ["undo A2.md", "undo i.md", "restore i.md"],
            *("i.md", "[[A]] [[B2]]"),
            id="the note alone",
        ),
    ],
)
async def test_a_link_leads_to_its_own_file_after_a_partial_undo(workspace, files, calls, steps, note, text):
    put(workspace.root / "tax", files)
    bench = await Bench.make(workspace)
    for pairs in calls:
        await bench.does("move", **moves(*pairs))
    for command, pattern in map(str.split, steps):
        assert not (await getattr(bench, command)(pattern)).left
    assert (bench.folder / note).read_text() == text


async def test_a_move_cannot_make_a_note_spell_out_a_path_that_the_agent_may_not_see(workspace):
    put(workspace.root, {"Private/Lawyer/Plan.md": "", "tax/i.md": "[[Plan]]", "tax/x.md": ""})
    bench = await Bench.make(workspace)
    assert "Lawyer" not in await bench.is_refused("move", **moves(("x.md", "Plan.md")))
    assert (bench.folder / "i.md").read_text() == "[[Plan]]"


async def test_a_trashed_folder_comes_back_whole_or_file_by_file(workspace, library):
    (workspace.root / "Plants/Empty").mkdir()
    before = tree_of(workspace.root)
    await filing.trash(workspace, Location("Plants"))
    [folder] = await trash.contents(workspace)
    assert not (workspace.root / "Plants").exists() and folder.path == "Plants"
    await trash.restore(workspace, folder.id)
    assert tree_of(workspace.root) == before and not await trash.contents(workspace)

    await filing.trash(workspace, Location("Plants"))
    await versions.restore(workspace, TOMATO_AT, None)
    assert (workspace.root / TOMATO_AT.path).read_text() == TOMATO
    rest = await trash.restore(workspace, (await trash.contents(workspace))[0].id)
    assert {path.name for path in (workspace.root / rest.path).iterdir()} == {"Basil.md", "bed.png", "Empty"}
    assert rest == Location("Plants (restored)")
    put(workspace.root, {"Plants/.env": "x"})
    with pytest.raises(FabrError, match="private file"):
        await filing.trash(workspace, Location("Plants"))


async def test_a_trashed_note_stays_in_the_trash_when_its_name_is_used_again(workspace):
    for text in ("first", "second"):
        put(workspace.root, {"Plan v1.2.md": text})
        await filing.trash(workspace, Location("Plan v1.2.md"))
    second, first = await trash.contents(workspace)
    assert (first.as_copy, second.as_copy) == (True, False)
    for chosen in (first, second):
        await trash.restore(workspace, chosen.id)
    assert {path.name: path.read_text() for path in workspace.root.glob("*.md")} == {
        "Plan v1.2.md": "second",
        "Plan v1.2 (restored).md": "first",
    }
    await retype(workspace, Location("Plan v1.2.md"), "second", "edited")
    assert not await trash.contents(workspace)
    with pytest.raises(FabrError, match="no longer in the trash"):
        await trash.restore(workspace, second.id)


async def test_what_an_agent_trashed_comes_back_and_leaves_undo_whole(workspace):
    put(workspace.root, {"tax/a.md": "a", "tax/b.md": "b"})
    bench = await Bench.make(workspace)
    await bench.does("trash", paths=["a.md", "b.md"])
    put(bench.folder, {"b.md": "mine"})
    back = [str(await trash.restore(workspace, item.id)) for item in await trash.contents(workspace)]
    assert back == ["tax/b (restored).md", "tax/a.md"]
    (bench.folder / "b.md").unlink()
    assert not (await bench.undo()).left
    assert [(bench.folder / name).read_text() for name in ("a.md", "b.md", "b (restored).md")] == ["a", "b", "b"]


async def test_a_line_of_the_tasks_plugin_gives_a_clean_title_and_is_quoted(workspace, library):
    line = "- [ ] Pay rent ⏫ 🔁 every month ⏳ 2027-01-15 (due:: 2027-01-18)"
    todo = await noting.make_todo(library, TOMATO_AT, line)
    assert (todo.title, todo.due) == ("Pay rent", date(2027, 1, 18)) and line in await todos.body_of(workspace, todo)


@pytest.mark.parametrize("typed", ["Straße", "straße", "STRASSE", "groß", "ß", "office", "oﬃce"])
async def test_search_finds_letters_that_stand_for_two(workspace, typed):
    put(workspace.root, {"a.md": "\nDie Straße ist groß. The oﬃce", "b.md": "Stra"})
    assert {path: hit.lines[0].number for path, hit in (await found(workspace, typed)).items()} == {"a.md": 2}


async def test_a_move_mends_the_vaults_settings_and_names_what_it_cannot_mend(workspace, library):
    await noting.begin_day(library, day := date(2027, 3, 1))
    for old, new in (("Days", "Journal"), ("Templates", "Forms"), ("Forms/Day.md", "Forms/Daily.md")):
        assert (await filing.move(library, Location(old), Location(new))).mended == [".obsidian/daily-notes.json"]
    assert (await noting.calendar(library, day, 1)).days == [noting.Day(day, "Journal/2027/03-01.md", True)]
    await noting.begin_day(library, date(2027, 3, 2))
    assert (workspace.root / "Journal/2027/03-02.md").read_text() == "# Tuesday, 2nd March\n"

    put(workspace.root, {"Kyoto.md": "", "latin.md": b"caf\xe9 [[Kyoto]]", "Trips.base": 'filters: link("Kyoto")'})
    assert not (await filing.move(library, Location("Kyoto.md"), Location("Plants"))).left
    moved = await filing.move(library, Location("Plants/Kyoto.md"), Location("Kyōto.md"))
    assert moved.left.keys() == {"latin.md", "Trips.base"} and "not UTF-8" in moved.left["latin.md"]
    assert (workspace.root / "latin.md").read_bytes() == b"caf\xe9 [[Kyoto]]"


async def test_daily_notes_templates_and_bookmarks_go_by_the_settings_of_a_vault_in_a_subfolder(workspace):
    make_vault(root := workspace.root / "Vault")
    library = notes.Library(workspace)
    await noting.begin_day(library, date(2027, 3, 1))
    assert (root / "Days/2027/03-01.md").read_text() == "# Monday, 1st March\n"
    assert [day.exists for day in (await noting.calendar(library, date(2027, 2, 28), 2)).days] == [False, True]
    [_, plant] = await noting.templates(library, Location())
    await filing.create(library, Location("Vault/Kale.md"), Location(plant))
    assert (root / "Kale.md").read_text() == f"---\nsown: {date.today()}\n---\n# Kale\n"
    file = root / ".obsidian/bookmarks.json"
    before = file.read_bytes()
    await noting.bookmark(library, Location("Vault/Kale.md"), True)
    assert json.loads(file.read_text())["items"][1]["path"] == "Kale.md"
    await noting.bookmark(library, Location("Vault/Kale.md"), False)
    assert file.read_bytes() == before
    put(root, {".obsidian/bookmarks.json": "{broken", ".obsidian/daily-notes.json": "[1"})
    with pytest.raises(FabrError, match="leaves it alone"):
        await noting.bookmark(library, Location("Vault/Kale.md"), True)
    assert "daily-notes.json is not valid" in (await noting.calendar(library, date.today(), 1)).problems[0]


async def test_a_cell_is_not_set_over_a_newer_value_and_a_card_gives_only_real_commands(workspace, library):
    with pytest.raises(Outdated):
        await database.set_cell(workspace, TOMATO_AT, "height", "170", "190")
    todo = await todos.add(workspace, Location(), "Water")
    with pytest.raises(FabrError, match="cannot be set here"):
        await database.set_cell(workspace, todo.location, "Status", "todo", "working")
    for status in ("needs-approval", "paused", "growing"):
        with pytest.raises(FabrError, match=r"No command|does not apply"):
            await database.move_card(workspace, todo, status, print)
    for status in ("done", "todo"):
        await database.move_card(workspace, todo, status, print)
        todo = await todos.reread(workspace, todo)
        assert (await views.view(workspace, todo)).status == status


async def test_dragging_a_card_starts_a_task_but_never_approves_it(person, model):
    await database.move_card(
        person.workspace, todo := await todos.add(person.workspace, Location(), "x"), "working", print
    )
    person.todo = todo
    assert (await person.run()).status == "needs-approval"
    with pytest.raises(FabrError, match="No command"):
        await database.move_card(person.workspace, todo, "working", print)


async def test_the_approval_says_that_links_are_mended_and_undo_takes_that_back_too(person, model):
    root = person.workspace.root
    put(
        root,
        {
            "Trip/Old.md": "x",
            "Index.md": "[[Old]]",
            "AGENTS.md": "[[Old]]",
            "own.md": "[[Old]]",
            ".fabrignore": "own.md",
        },
    )
    before = tree_of(root)
    model.script(plan=[plan(["Old.md", "New.md"])], execute=[call("move", **moves(("Old.md", "New.md")))])
    await person.run()
    assert "Links: if a file is moved, Fabr mends the links" in (root / person.todo.location.path).read_text()
    assert (await person.approve()).status == "done"
    assert [(root / name).read_text() for name in ("Index.md", "AGENTS.md", "own.md")] == [
        "[[New]]",
        "[[Old]]",
        "[[Old]]",
    ]
    assert "mended the links in 1 note. Links are now broken in 2" in model.results("execute")[0]["content"]
    assert "Index" not in model.brief("evaluate") and "in 1 note outside" in model.brief("evaluate")
    await undoing.undo(person.workspace, person.todo)
    assert tree_of(root) == before


async def test_without_that_line_only_approved_notes_are_mended(workspace, library):
    put(workspace.root, {"Plants/Pest.md": "[[Tomato]]"})
    bench = await Bench.make(workspace, folder="Plants")
    await bench.does("move", **moves(("Tomato.md", "Red.md")))
    assert [(workspace.root / name).read_text() for name in ("Plants/Pest.md", "Garden.md")] == ["[[Red]]", GARDEN]


async def test_files_search_saving_and_renaming_work_over_ssh(workspace, tmp_path, monkeypatch):
    make_vault(remote := tmp_path / "remote")
    with sshd() as server:
        monkeypatch.setenv("FABR_SSH_CONFIG", str(server.config))
        await sources.add(workspace, "far", f"box:{remote}")
        library, top = notes.Library(workspace), await files.locate(workspace, "@far")
        assert [item.path for item in await notes.listing(workspace, top)][:2] == ["@far/Plants", "@far/Templates"]
        assert (await found(workspace, "PINCH IT", top)).keys() == {"@far/Plants/Tomato.md"}
        await retype(workspace, top / TOMATO_AT.path, "Pinch", "Nip")
        await filing.move(library, top / TOMATO_AT.path, top / "Red.md")
        assert len(await versions.of(workspace, top / "Red.md")) == 2
    assert "Nip it" in (remote / "Red.md").read_text() and (remote / "Archive/Old.md").read_text() == "Once: [[Red]]\n"


def test_the_note_commands(terminal):
    make_vault(terminal.folder)
    assert [hit["path"] for hit in terminal.json("note", "search", "pinch", "it")] == ["Plants/Tomato.md"]
    assert terminal.json("note", "search", "pinch", "--in", "Templates") == []
    assert [hit["path"] for hit in terminal.json("note", "backlinks", "basil")] == ["Garden.md"]
    assert "Mended the links in 1 file" in terminal.run("note", "move", "Plants/Basil.md", "Herbs/").stdout
    assert "[basil](Herbs/Basil.md)" in (terminal.folder / "Garden.md").read_text()
    assert "no note of that name" in terminal.fails("note", "backlinks", "Nothing")
    assert "outside the workspace" in terminal.fails("note", "move", "Garden.md", "../out.md")
    assert terminal.json("note", "move", "old", "Older")["path"] == "Archive/Older.md"
    terminal.run("restore", "Garden.md")
    assert (terminal.folder / "Garden.md").read_text() == GARDEN
