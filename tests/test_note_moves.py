"""Moving and trashing notes, by the person and by the agent, and taking that back."""

import itertools
from datetime import date

import pytest

from fabr.client.files import file_actions, task_undo, trash, versions
from fabr.client.notes import note_actions, note_lookup
from fabr.core.errors import FabrError
from fabr.core.location import Location
from tests.support.bench import Bench, moves
from tests.support.model import call, plan
from tests.support.person import put, tree_of
from tests.support.vault import BASIL, GARDEN, TOMATO, TOMATO_AT, retype


async def test_a_rename_mends_notes_canvases_and_bookmarks_and_can_be_reversed(workspace, library):
    put(workspace.root, {"latin.md": b"caf\xe9 [[Tomato]]", "fixed.md": "[[Tomato]]"})
    (workspace.root / "fixed.md").chmod(0o444)
    before = tree_of(workspace.root)
    moved = await file_actions.move(library, TOMATO_AT, Location("Plants/Red v1.2"))
    assert (moved.path, moved.left) == ("Plants/Red v1.2.md", {"fixed.md": "it is read-only"})
    assert set(moved.mended) == {"Garden.md", "Board.canvas", "Archive/Old.md", "latin.md", ".obsidian/bookmarks.json"}
    assert [mark.target for mark in await note_actions.bookmarked(library)] == [moved.path]
    await file_actions.move(library, Location(moved.path), TOMATO_AT)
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
        await file_actions.move(library, Location(origin), Location(destination))
    assert tree_of(workspace.root) == before


async def test_undo_and_versions_follow_what_the_person_moves(workspace, library):
    bench = await Bench.make(workspace, folder="Plants")
    await bench.rewrites("Basil.md", "Changed\n")
    await file_actions.move(library, Location("Plants/Basil.md"), Location("Plants/Herb.md"))
    await file_actions.move(library, Location("Plants"), Location("Green/House"))
    await retype(workspace, herb := Location("Green/House/Herb.md"), "Changed\n", "Changed\nMine\n")
    assert [maker.id for maker in note_lookup.makers(workspace, herb)] == [bench.todo.id]
    assert [one.what[-9:] for one in await versions.of(workspace, herb)] == ["hanged it", "the agent", "by you"]
    with pytest.raises(FabrError, match="under way"):
        await file_actions.trash(workspace, Location("Green"))
    assert not (await bench.undo()).left and (workspace.root / herb.path).read_text() == f"{BASIL}Mine\n"


async def test_a_name_that_is_used_again_does_not_mix_two_pasts(workspace):
    put(workspace.root, {"t/Inbox/i.md": "i", "t/Draft/a.md": "draft", "t/Final/a.md": "final"})
    bench, library = await Bench.make(workspace, folder="t"), note_lookup.Library(workspace)
    await bench.does("move", **moves(("Inbox", "2026")))
    await bench.rewrites("Draft/a.md", "edited")
    await file_actions.make_folder(workspace, Location("t/Inbox"))
    await file_actions.trash(workspace, Location("t/Final"))
    for old, new in (("Inbox", "Later"), ("Draft", "Final"), ("Final/a.md", "Final/Node.js")):
        await file_actions.move(library, Location(f"t/{old}"), Location(f"t/{new}"))
    await file_actions.trash(workspace, note := Location("t/Final/Node.js.md"))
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
    await file_actions.trash(workspace, Location("Plants"))
    [folder] = await trash.contents(workspace)
    assert not (workspace.root / "Plants").exists() and folder.path == "Plants"
    await trash.restore(workspace, folder.id)
    assert tree_of(workspace.root) == before and not await trash.contents(workspace)

    await file_actions.trash(workspace, Location("Plants"))
    await versions.restore(workspace, TOMATO_AT, None)
    assert (workspace.root / TOMATO_AT.path).read_text() == TOMATO
    rest = await trash.restore(workspace, (await trash.contents(workspace))[0].id)
    assert {path.name for path in (workspace.root / rest.path).iterdir()} == {"Basil.md", "bed.png", "Empty"}
    assert rest == Location("Plants (restored)")
    put(workspace.root, {"Plants/.env": "x"})
    with pytest.raises(FabrError, match="private file"):
        await file_actions.trash(workspace, Location("Plants"))


async def test_a_trashed_note_stays_in_the_trash_when_its_name_is_used_again(workspace):
    for text in ("first", "second"):
        put(workspace.root, {"Plan v1.2.md": text})
        await file_actions.trash(workspace, Location("Plan v1.2.md"))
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


async def test_a_move_mends_the_vaults_settings_and_names_what_it_cannot_mend(workspace, library):
    await note_actions.begin_day(library, day := date(2027, 3, 1))
    for old, new in (("Days", "Journal"), ("Templates", "Forms"), ("Forms/Day.md", "Forms/Daily.md")):
        assert (await file_actions.move(library, Location(old), Location(new))).mended == [".obsidian/daily-notes.json"]
    assert (await note_actions.calendar(library, day, 1)).days == [note_actions.Day(day, "Journal/2027/03-01.md", True)]
    await note_actions.begin_day(library, date(2027, 3, 2))
    assert (workspace.root / "Journal/2027/03-02.md").read_text() == "# Tuesday, 2nd March\n"

    put(workspace.root, {"Kyoto.md": "", "latin.md": b"caf\xe9 [[Kyoto]]"})
    assert not (await file_actions.move(library, Location("Kyoto.md"), Location("Plants/Kyoto.md"))).left
    moved = await file_actions.move(library, Location("Plants/Kyoto.md"), Location("Kyōto.md"))
    assert moved.left.keys() == {"latin.md"} and "not UTF-8" in moved.left["latin.md"]
    assert (workspace.root / "latin.md").read_bytes() == b"caf\xe9 [[Kyoto]]"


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
    assert "updated the links in 1 note. Links may now be broken in 2" in model.results("execute")[0]["content"]
    assert "Index" not in model.brief("evaluate") and "in 1 note outside" in model.brief("evaluate")
    await task_undo.undo(person.workspace, person.todo)
    assert tree_of(root) == before


async def test_without_that_line_only_approved_notes_are_mended(workspace, library):
    put(workspace.root, {"Plants/Pest.md": "[[Tomato]]"})
    bench = await Bench.make(workspace, folder="Plants")
    await bench.does("move", **moves(("Tomato.md", "Red.md")))
    assert [(workspace.root / name).read_text() for name in ("Plants/Pest.md", "Garden.md")] == ["[[Red]]", GARDEN]
