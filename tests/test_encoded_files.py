"""Files that are not UTF-8, through every way of reading and changing them."""

import pytest

from fabr.agent import carried_files
from fabr.client.files import file_actions, file_browser, texts
from fabr.client.notes.library import Library
from fabr.core import diffs, privacy
from fabr.core.charsets import Unwritable, edited
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.merge import Conflict, take_back
from fabr.files.boundary import Boundary
from tests.support.bench import Bench
from tests.support.model import call, finish, plan, read, verdict
from tests.support.person import put

MENU = "Menú del día\r\nSopa de ñame\nPan\r\nCafé: 2 €\r\n"
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"]
KEY_START = "-----BEGIN OPENSSH " + "PRIVATE KEY-----\r\n"


def marked(text, codec="utf-16-le"):
    return ("\ufeff" + text).encode(codec)


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


async def opened(bench, data, name="menu.txt"):
    put(bench.folder, {name: data})
    await bench.does("read_file", path=name)
    return bench.folder / name


@pytest.mark.parametrize(("data", "name"), [(MENU.encode("cp1252"), "Windows-1252"), (marked(MENU), "UTF-16")])
async def test_reading_searching_and_a_brief_give_the_letters(bench, data, name):
    put(bench.folder, {"menu.txt": data})
    boundary = Boundary(bench.task.workspace.folder_of, Location("tax"))
    entries = [entry async for entry in boundary.walk(boundary.root)]
    brief = await carried_files.for_request(boundary, Mask({}), "", entries, is_all=True)
    for text in (await bench.does("read_file", path="menu.txt"), brief.text):
        assert f"menu.txt (read as {name}" in text and "ñame\nPan\nCafé: 2 €" in text
    assert "menu.txt:2: Sopa de ñame" in await bench.does("search", pattern="ÑAME")


async def test_a_task_shows_checks_and_quotes_its_edit_of_a_code_page(person, model):
    await person.add()
    put(person.folder, {"menu.txt": MENU.encode("cp1252")})
    model.script(
        plan=[plan(["menu.txt"])],
        execute=[read("menu.txt"), call("edit_file", path="menu.txt", old="2 €", new="3 €"), finish()],
        evaluate=[verdict("pass", quotes=[{"path": "menu.txt", "text": "Café: 3 €"}])],
    )
    assert (await person.run_approved()).status == "done"
    assert "-Café: 2 €\n+Café: 3 €" in model.brief("evaluate")
    assert (person.folder / "menu.txt").read_bytes() == MENU.replace("2 €", "3 €").encode("cp1252")


async def test_an_edit_on_a_guess_adds_only_ascii_and_words_that_the_file_has(bench):
    file = await opened(bench, MENU.encode("cp1252"))
    await bench.does("edit_file", path="menu.txt", old="Café: 2 €", new="Café: 3 €\nTe")
    now = MENU.replace("2 €", "3 €\r\nTe").encode("cp1252")
    assert "only a guess" in await bench.is_refused("edit_file", path="menu.txt", old="Pan", new="Jamón")
    assert "to_utf8" in await bench.is_refused("write_file", path="menu.txt", content="Jamón\n")
    assert file.read_bytes() == now
    await bench.does("write_file", path="menu.txt", content="Menú\nPan\n")
    assert file.read_bytes() == b"Men\xfa\r\nPan\r\n"


@pytest.mark.parametrize(("name", "mark"), [("menu.txt", ""), ("menu.csv", "\ufeff")])
async def test_the_way_forward_works_and_undo_gives_back_the_bytes(bench, name, mark):
    file = await opened(bench, MENU.encode("cp1252"), name)
    await bench.does("write_file", path=name, content="Menú\nJamón\n", to_utf8=True)
    assert file.read_bytes() == f"{mark}Menú\r\nJamón\r\n".encode()
    await bench.undo()
    assert file.read_bytes() == MENU.encode("cp1252")


@pytest.mark.parametrize("codec", MARKED)
async def test_a_byte_order_mark_is_no_guess_and_undo_keeps_later_work(bench, codec):
    file = await opened(bench, marked(MENU, codec))
    await bench.does("edit_file", path="menu.txt", old="del día", new="de mañana 🍲")
    assert file.read_bytes() == marked(MENU.replace("del día", "de mañana 🍲"), codec)
    file.write_bytes(file.read_bytes() + "Té\r\n".encode(codec))
    await bench.undo()
    assert file.read_bytes() == marked(MENU + "Té\r\n", codec)


def test_a_file_that_would_not_keep_its_other_bytes_is_left_alone():
    data = "日付,金額,摘要\n1,2,振込".encode("cp932") + b"\xfb\xfc\n"  # This letter has two codes.
    with pytest.raises(Unwritable, match="alter other text"):
        edited(data, lambda text: text.replace("1,2", "3,4"))


def test_undo_never_merges_two_encodings():
    before, after = MENU.encode("cp1252"), MENU.replace("Menú del día", "Carta").encode("cp1252")
    assert take_back(before, after, after + b"T\xe9\r\n") == before + b"T\xe9\r\n"
    with pytest.raises(Conflict):
        take_back(before, after, after.decode("cp1252").encode())


def test_a_diff_shows_the_letters_and_any_change_of_encoding():
    diff = diffs.unified(marked(MENU), marked(MENU.replace("Pan", "Piña")))
    assert diff.startswith("(read as UTF-16-LE)\n@@") and " Sopa de ñame\n-Pan\n+Piña\n" in diff
    assert "Windows-1252" in diffs.unified(MENU.encode("cp1252"), MENU.encode())


@pytest.mark.parametrize("codec", [*MARKED, "cp1252", "mac-roman"])
async def test_secrets_are_masked_and_keys_refused_in_every_encoding(workspace, codec):
    workspace.home.bank.put("door", "Peñón 4417-B")
    bench, text = await Bench.make(workspace), "What,Code\r\ndoor,Peñón 4417-B\r\n"
    save = marked if codec in MARKED else str.encode
    put(bench.folder, {"codes.csv": save(text, codec), "login.txt": save(KEY_START, codec)})
    shown = await bench.does("read_file", path="codes.csv") + await bench.does("search", pattern="door")
    assert "4417" not in shown and shown.count("door,[bank value: door]") == 2
    assert "masked value" in await bench.is_refused("write_file", path="codes.csv", content="x")
    await bench.does("edit_file", path="codes.csv", old="What", new="Which")
    assert (bench.folder / "codes.csv").read_bytes() == save(text.replace("What", "Which"), codec)
    assert "private key" in await bench.is_refused("read_file", path="login.txt")
    mask = bench.task.mask  # These two keep such a file from an upload and from a command.
    assert mask.labels_in(save(text, codec)) and privacy.holds_secret(save(text, codec), mask.spellings)


async def test_fill_in_writes_no_value_on_a_guess(workspace):
    workspace.home.bank.put("town", "Logroño")
    bench = await Bench.make(workspace)
    await opened(bench, (MENU + "{{bank:town}}").encode("cp1252"))
    assert "only a guess" in await bench.is_refused("fill_in", path="menu.txt", value="town")


async def test_the_app_shows_any_text_and_saves_what_is_no_guess(workspace):
    put(workspace.root, {"wide.md": marked(MENU), "old.md": MENU.encode("cp1252")})
    old, wide = [await texts.read(workspace, Location(name)) for name in ("old.md", "wide.md")]
    assert old.text == wide.text == MENU.replace("\r", "") and "Windows-1252" in old.why_fixed
    await texts.save(workspace, Location("wide.md"), wide.digest, wide.text.replace("Menú", "Año"))
    assert (workspace.root / "wide.md").read_bytes() == marked(MENU.replace("Menú", "Año"))
    view = await file_browser.view(workspace, Location("old.md"))
    assert view.text == MENU and "Windows-1252" in view.note


async def test_a_link_in_a_code_page_follows_its_note(workspace):
    put(workspace.root, {"Menú.md": "", "old.md": (MENU + "[[Menú]]").encode("cp1252")})
    await file_actions.move(Library(workspace), Location("Menú.md"), Location("Carta.md"))
    assert (workspace.root / "old.md").read_bytes() == (MENU + "[[Carta]]").encode("cp1252")
