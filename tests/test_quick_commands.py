"""What keeps the todo commands quick: few imports, the index of records, and the inbox's pages."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fabr.client.tasks import todos, views
from fabr.core.errors import FabrError
from fabr.records.record import Record
from fabr.system import stamps
from fabr.todos import catalog, record_cache
from tests.support.person import put

HEAVY = (
    *("pydantic", "pydantic_core", "rich", "markdown_it", "multiprocessing", "temporalio", "anthropic", "openai"),
    *("genai_prices", "asyncssh", "httpx2", "fabr.agent", "fabr.documents", "fabr.engine", "fabr.sandbox"),
    *("fabr.connectors.registry", "fabr.notes", "fabr.pages", "fabr.files.applier"),
    *("backports.zstd", "compression.zstd", "fabr.home.blobs", "fabr.ssh", "fabr.llm.model", "fabr.memory"),
    *("fabr.client.tasks.waits", "fabr.client.tasks.reports", "fabr.git.repository", "fabr.files.boundary"),
    *("fabr.tasks.arrivals", "fabr.tasks.transitions", "fabr.tasks.preview", "fabr.ledger.watches"),
    *("numpy", "onnxruntime", "tokenizers", "huggingface_hub"),
)
FERRY = "---\nid: ferry\ntitle: Book the ferry\nstatus: todo\ndue: 2031-05-04\nafter: [visa]\nrepeat: weekly\n---\n"
VISA = "---\nid: visa\ntitle: Get a visa\nstatus: done\nwhen: '*.pdf'\nmachine: box/1\nadded_by: trip\n---\n"
FILES = {"Trip/Sea/ferry.todo.md": FERRY, "Trip/visa.todo.md": VISA, "Päck.todo.md": "", "Trip/passport scan.txt": ""}


@pytest.mark.parametrize("command", ["add Pack --in Trip --due friday", "show ferry", "-C Trip list", "tree", "inbox"])
def test_a_quick_command_imports_nothing_heavy(workspace, command):
    put(workspace.root, FILES)
    run = [sys.executable, "-X", "importtime", "-m", "fabr", *command.split()]
    report = subprocess.run(run, cwd=workspace.root, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "fabr.todos.catalog" in imported
    assert not {name for name in imported if any(f"{name}.".startswith(f"{heavy}.") for heavy in HEAVY)}


def test_plain_values_are_still_required_and_checked(home):
    assert "Missing argument" in subprocess.getoutput(f"{sys.executable} -m fabr add")
    assert "Invalid value" in subprocess.getoutput(f"{sys.executable} -m fabr inbox --page two")


@pytest.fixture
def parsed(monkeypatch):
    """The names of the records that are parsed. A file counts as settled after 20 ms."""
    names, describe = [], catalog.describe
    monkeypatch.setattr(stamps, "_COARSEST_TICK_NS", 20_000_000)
    monkeypatch.setattr(catalog, "describe", lambda place, data: names.append(place.name) or describe(place, data))
    return names


async def indexed(workspace, files=FILES):
    put(workspace.root, files)
    time.sleep(0.05)
    return await catalog.scan(workspace)


def index_of(workspace):
    return workspace.home.path / "index" / workspace.id


async def titles(workspace):
    return sorted(todo.title for todo in await catalog.scan(workspace))


async def test_a_second_look_reads_nothing_and_gives_the_same(workspace, parsed, monkeypatch):
    first = await indexed(workspace)
    stored = stamps.stamp_of(index_of(workspace))
    assert len(first) == len(parsed) == 3 and not any(todo.problem for todo in first)
    with monkeypatch.context() as patch:
        patch.delattr(os, "scandir")
        assert await catalog.scan(workspace) == first
    assert len(parsed) == 3 and stamps.stamp_of(index_of(workspace)) == stored
    assert b"passport" not in index_of(workspace).read_bytes()


async def test_every_kind_of_change_shows_at_once(workspace, parsed):
    await indexed(workspace)
    ferry = workspace.root / "Trip/Sea/ferry.todo.md"
    before = ferry.stat()
    ferry.write_text(FERRY.replace("the ferry", "the train"))
    os.utime(ferry, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert await titles(workspace) == ["Book the train", "Get a visa", "Päck"]
    (workspace.root / "Trip/visa.todo.md").unlink()
    await indexed(workspace, {"Trip/Sea/Deck/Chairs.todo.md": ""})
    (workspace.root / "Trip").rename(workspace.root / "Tour")
    paths = [todo.location.path for todo in await catalog.scan(workspace)]
    assert paths == ["Päck.todo.md", "Tour/Sea/ferry.todo.md", "Tour/Sea/Deck/Chairs.todo.md"]


async def test_changes_within_one_tick_of_the_disks_clock_show(workspace, monkeypatch):
    tick = time.time_ns()
    monkeypatch.setattr(stamps, "_COARSEST_TICK_NS", 600 * 10**9)
    monkeypatch.setattr(stamps.Stamp, "of", lambda status: stamps.Stamp(status.st_ino, 0, tick, tick))
    await indexed(workspace, {"ferry.todo.md": FERRY})
    (workspace.root / "ferry.todo.md").write_text(FERRY.replace("the ferry", "the train"))
    (workspace.root / "Pack.todo.md").touch()
    assert await titles(workspace) == ["Book the train", "Pack"]


async def test_quick_edits_show_on_a_disk_that_gives_the_time_of_creation_as_ctime(workspace, monkeypatch):
    tick = time.time_ns()
    monkeypatch.setattr(stamps, "_COARSEST_TICK_NS", 600 * 10**9)
    monkeypatch.setattr(stamps.Stamp, "of", lambda status: stamps.Stamp(status.st_ino, status.st_size, tick, 0))
    await indexed(workspace, {"ferry.todo.md": FERRY})
    (workspace.root / "ferry.todo.md").write_text(FERRY.replace("status: todo", "status: done"))
    assert [todo.status for todo in await catalog.scan(workspace)] == ["done"]


async def test_an_erased_task_that_a_slow_process_put_back_leaves_the_index(workspace, parsed, monkeypatch):
    await indexed(workspace)
    monkeypatch.setattr(type(workspace.ledger.erasures), "ids", lambda _: {"ferry"})
    assert "Book the ferry" in await titles(workspace)
    assert b"ferry" not in index_of(workspace).read_bytes()


@pytest.mark.parametrize(
    "damage", [lambda data: data.replace(b"the ferry", b"the fairy"), lambda data: data[:40], lambda _: b""]
)
async def test_a_damaged_index_is_made_again(workspace, parsed, damage):
    first = await indexed(workspace)
    index_of(workspace).write_bytes(damage(index_of(workspace).read_bytes()))
    assert await catalog.scan(workspace) == await catalog.scan(workspace) == first
    assert len(parsed) == 6


async def test_another_version_does_not_use_the_index(workspace, parsed, monkeypatch):
    await indexed(workspace)
    monkeypatch.setattr(record_cache, "_VERSION", b"next")
    await catalog.scan(workspace)
    assert len(parsed) == 6


async def test_an_index_that_cannot_be_written_stops_nothing(workspace, parsed):
    index_of(workspace).parent.write_text("In the way")
    assert len(await indexed(workspace)) == 3


async def test_an_old_index_that_a_slow_process_saves_last_is_not_believed(workspace, parsed):
    await indexed(workspace)
    old = index_of(workspace).read_bytes()
    await indexed(workspace, {"Trip/visa.todo.md": VISA.replace("a visa", "a pass"), "Trip/Map.todo.md": ""})
    index_of(workspace).write_bytes(old)
    assert await titles(workspace) == ["Book the ferry", "Get a pass", "Map", "Päck"]


async def test_looking_up_an_id_still_finds_copies_and_rivals(workspace, parsed):
    await indexed(workspace, FILES | {"Old/ferry copy.todo.md": FERRY, "Fern.todo.md": "---\nid: Fern\n---\n"})
    assert len((await todos.find(workspace, "ferr", workspace.root)).copies) == 1
    with pytest.raises(FabrError, match="2 ids"):
        await todos.find(workspace, "fer", workspace.root)
    await indexed(workspace, {"Trip/visa.todo (1).md": "No id"})
    assert len((await todos.find(workspace, "visa", workspace.root)).copies) == 1


def test_the_inbox_has_pages_and_its_json_has_everything(terminal):
    stuck = "---\nid: stuck{}\nstatus: queued\nafter: nothing\n---\n"
    put(terminal.folder, FILES | {f"{number:02}.todo.md": stuck.format(number) for number in range(13)})
    options = ([], ["--page", "2"], ["--page", "3"], ["--all"])
    with ThreadPoolExecutor() as pool:
        first, second, third, everything = pool.map(lambda given: terminal.run("inbox", *given).stdout, options)
    assert [page.count("stuck") for page in (first, second, third, everything)] == [10, 3, 0, 13]
    assert "--page 2" in first and "--page" not in second + everything and "stuck10" in second
    assert [task["id"] for task in terminal.json("inbox")] == [f"stuck{number}" for number in range(13)]


async def test_a_list_still_asks_the_ledger_who_added_a_todo(workspace):
    workspace.ledger.added_todos.mark(Record("---\nid: ferry\nadded_by: maker\n---\n"))
    put(workspace.root, FILES)
    listed = await views.outlines(workspace, [])
    assert [view.added_by for view in listed] == [None, "trip", "maker"]
    assert listed == await views.everything(workspace)
