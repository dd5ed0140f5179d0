"""Sources, and what listings leave out."""

import json
import subprocess
from codecs import BOM_UTF8

import platformdirs
import pytest

from fabr.client import sources
from fabr.client.files import task_undo
from fabr.core.errors import FabrError
from fabr.core.source_config import Config, mentions
from tests.support import documents
from tests.support.bench import Bench, moves
from tests.support.model import call, plan, read, write
from tests.support.person import files_in, put


@pytest.fixture
def vault(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(platformdirs.user_cache_path()))
    monkeypatch.setenv("HOME", str(tmp_path))
    put(tmp_path, {"Documents/vault/note.md": "IN THE VAULT #travel\n", "Documents/secret.md": "OUTSIDE"})
    put(tmp_path / "Documents/vault", {".obsidian/daily-notes.json": '{"folder": "Daily"}'})
    return tmp_path / "Documents/vault"


async def test_a_task_reads_the_sources_that_it_names_and_writes_where_its_plan_says(person, model, vault, tmp_path):
    put(tmp_path, {"code/a.py": "IN THE CODE", "other/b.md": "UNNAMED"})
    for slug, path in (("vault", vault), ("code", tmp_path / "code"), ("other", tmp_path / "other")):
        await sources.add(person.workspace, slug, path)
    model.script(
        define=[[read("@vault/note.md"), call("search", pattern="code", path="@code"), read("@other/b.md")]],
        plan=[plan(["**", "@vault/Daily/*.md"])],
        execute=[[write("@vault/Daily/today.md"), write("@vault/stray.md"), write("@code/stray.md")]],
    )
    await person.add("Sum up @Vault.", notes="And @code; ask me@other.org, or @nobody")
    assert (await person.run()).waiting.sources == {"vault": "~/Documents/vault", "code": "~/code"}
    note, hit, unnamed = (result["content"] for result in model.results("define"))
    assert "IN THE VAULT" in note and "@code/a.py:1: IN THE CODE" in hit and "no source of this task" in unnamed
    assert "Daily notes: `Daily/YYYY-MM-DD.md`" in model.brief("define") and "@other" not in model.brief("define")[300:]

    await person.approve()
    assert [result["is_error"] for result in model.results("execute")] == [False, True, True]
    assert (vault / "Daily/today.md").exists() and "created `@vault/Daily/today.md`" in person.record.read_text()
    await sources.remove(person.workspace, "vault")
    await sources.add(person.workspace, "vault", tmp_path / "other")
    await task_undo.undo(person.workspace, person.todo)
    assert not (vault / "Daily").exists() and files_in(tmp_path / "other") == {"b.md": b"UNNAMED"}


async def test_nothing_leads_out_of_a_source(workspace, vault):
    (vault / "link.md").symlink_to(vault.parent / "secret.md")
    (vault / "up").symlink_to(vault.parent)
    put(vault, {".env": "OUTSIDE", ".fabrignore": "diary.md", "diary.md": "OUTSIDE"})
    await sources.add(workspace, "vault", vault)
    bench = await Bench.make(workspace, writes=["@vault", "**"], title="@vault")
    for path in ("../secret.md", "link.md", "up/secret.md", "a/../../secret.md", ".env", "diary.md"):
        await bench.is_refused("read_file", path=f"@vault/{path}")
        await bench.is_refused("write_file", path=f"@vault/{path}", content="x")
    assert (await bench.does("search", pattern="OUTSIDE", path="@vault")).startswith("0 hits")
    await bench.is_refused("move", **moves(("@vault/link.md", "note.md")))
    await bench.is_refused("trash", paths=["@vault"])


@pytest.mark.parametrize(("target", "prefix"), [("..", "laptop/"), (".", ""), ("tax", "../")])
async def test_a_source_is_no_way_round_the_workspaces_own_rules(workspace, target, prefix):
    put(workspace.root, {".fabrignore": "tax/hidden.md", "tax/hidden.md": "x", "System/stated.jsonl": "x"})
    await sources.add(workspace, "all", workspace.root / target)
    bench = await Bench.make(workspace, writes=["@all"], title="@all")
    inside = "" if target == "tax" else f"{prefix}tax/"
    for path in (f"{inside}hidden.md", f"{inside}@all.todo.md", f"{prefix}System/stated.jsonl", "home/ledger.sqlite"):
        await bench.is_refused("read_file", path=f"@all/{path}")
    await bench.is_refused("write_file", path=f"@all/{prefix}sources/new/config.json", content="{}")


async def test_an_ignore_file_above_a_source_holds_and_a_lone_file_can_be_written(workspace, vault):
    put(vault, {".fabrignore": "Journal/diary.md", "Journal/diary.md": "x", "Journal/open.md": "x"})
    await sources.add(workspace, "journal", vault / "Journal")
    await sources.add(workspace, "note", vault / "note.md")
    bench = await Bench.make(workspace, writes=["@note"], title="@journal @note")
    assert "private" in await bench.is_refused("read_file", path="@journal/diary.md")
    await bench.does("read_file", path="@journal/open.md")
    await bench.rewrites("@note", "new")
    await bench.is_refused("write_file", path="@note/beside.md", content="x")
    assert (vault / "note.md").read_text() == "new"

    config = workspace.root / "sources/note/config.json"
    config.write_text(config.read_text().replace("{", '{"mine": 1,', 1))
    [kept] = await sources.remove(workspace, "note")
    assert "mine" in (workspace.root / kept).read_text() and await sources.remove(workspace, "journal") == []


async def test_a_source_that_came_with_a_clone_opens_nothing_until_it_is_approved(person, model, vault):
    config = {"type": "local", "local": {"path": "$HOME/Documents/vault", "format": "obsidian"}, "mine": 1}
    put(person.workspace.root, {"sources/vault/config.json": json.dumps(config), "sources/vault/guide.md": "MY GUIDE"})
    model.script(define=[read("@vault/note.md")])
    await person.add("Sum up @vault")
    stuck = await person.run()
    assert (
        stuck.status == "needs-help" and "`fabr source approve vault`" in stuck.waiting.message and not model.requests
    )
    assert [view.approved for view in await sources.everything(person.workspace)] == [False]
    with pytest.raises(FabrError, match="not approved"):
        await sources.guide(person.workspace, "vault", again=True)

    await sources.approve(person.workspace, "vault")
    shown = await person.resume()
    assert "IN THE VAULT" in model.results("define")[0]["content"] and "MY GUIDE" in model.brief("define")

    config["local"]["path"] = "~/Documents"
    put(person.workspace.root, {"sources/vault/config.json": json.dumps(config)})
    with pytest.raises(FabrError, match="not approved"):
        await person.approve()
    await sources.approve(person.workspace, "vault")
    with pytest.raises(FabrError, match="changed since you read it"):
        await person.approve(shown.waiting.digest)


async def test_a_task_proposes_a_source_and_waits(person, model, vault):
    proposal = call("add_source", slug="vault", path="~/Documents/vault")
    model.script(plan=[plan([])], execute=[proposal, proposal])
    await person.add("Add my vault at ~/Documents/vault as a source")
    assert "Add ~/Documents/vault as the source @vault" in (await person.run()).waiting.message
    await person.deny()
    assert not (person.workspace.root / "sources").exists()
    assert (await person.grant()).status == "done" and "Added ~/Documents/vault" in model.brief("evaluate")
    assert await sources.everything(person.workspace) == [
        sources.SourceView("vault", "vault", "local", "~/Documents/vault", "obsidian", approved=True)
    ]
    await task_undo.undo(person.workspace, person.todo)
    assert not (person.workspace.root / "sources").exists()


async def test_each_format_gets_its_guide(workspace, vault, tmp_path):
    put(
        tmp_path,
        {"repo/README.md": "A tally tool <script>", "shop.db": documents.database({"sales": [["usd"], [1], [2]]})},
    )
    git = ["git", "-C", tmp_path / "repo", "-c", "user.name=user", "-c", "user.email=user@example.com"]
    for arguments in (["init", "-qb", "trunk"], ["add", "."], ["commit", "-qm", "Count the rows"]):
        subprocess.run([*git, *arguments], check=True)
    for slug, path, format, expected in [
        ("vault", vault, "", ["Format: obsidian", "`travel`", "`[[Note name]]`"]),
        ("repo", tmp_path / "repo", "", ["Format: git", "* trunk", "Count the rows", "A tally tool \\<script>"]),
        ("shop", tmp_path / "shop.db", "", ["Format: sqlite", "sales", "2 rows"]),
        ("docs", vault.parent, "", ["Format: filesystem", "`vault/`: 1 file (`.md`)"]),
        ("odd", vault.parent, "recipes", ["Format: recipes", "## Layout"]),
    ]:
        await sources.add(workspace, slug, path, format)
        guide = await sources.guide(workspace, slug, again=False)
        assert all(text in guide for text in expected), guide

    bench = await Bench.make(workspace, title="@shop")
    assert "3" in await bench.does("query", paths=["@shop"], sql="SELECT sum(usd) FROM sales")
    await bench.is_refused("read_file", path="@shop/Documents/secret.md")


def test_sources_by_commands(terminal, vault):
    terminal.env |= {"HOME": str(vault.parents[1])}
    assert terminal.json("source", "add", "Vault", "../Documents/vault")["path"] == "~/Documents/vault"
    guide = terminal.folder / "sources/vault/guide.md"
    guide.write_text(guide.read_text() + "\nMy own line.\n", encoding="utf-8-sig", newline="\r\n")
    put(vault, {"Recipes/soup.md": ""})
    again = terminal.run("source", "guide", "vault", "--again").stdout
    assert "`Recipes/`" in again and "My own line." in again
    assert guide.read_bytes().startswith(BOM_UTF8) and guide.read_bytes().endswith(b"My own line.\r\n")

    put(vault.parents[1], {".ssh/config": ""})
    for arguments, cause in [
        (["vault", ".."], "points to ~/Documents/vault already"),
        (["a b", ".."], "cannot name a source"),
        ([" ", ".."], "has no name"),
        (["x", ""], "is empty"),
        (["x", "nowhere"], "There is no folder or file"),
        (["x", "~/.ssh"], "is private"),
        (["x", terminal.env["FABR_HOME"]], "is private"),
    ]:
        assert cause in terminal.fails("source", "add", *arguments)
    needy = terminal.json("add", "Tidy @Vault")["id"]
    terminal.run("complete", terminal.json("add", "Read @vault")["id"])
    removal = terminal.run("source", "remove", "vault", "--json")
    assert f"1 open todo will have to do without @vault:\n{needy} Tidy @Vault (it names it)" in removal.stderr
    assert json.loads(removal.stdout) == {
        "slug": "vault",
        "kept": ["sources/vault/guide.md"],
        "needed_by": [{"id": needy, "title": "Tidy @Vault", "why": "it names it"}],
    }
    assert terminal.json("source", "list") == [] and (vault / "note.md").exists()


CLEAN = '{\n  "type": "local",\n  "enabled": true,\n  "local": {"path": "~/v", "format": "git"}\n}\n'


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"type": "local"', '"Type": " Local"'),
        CLEAN.replace("true", '"true"'),
    ],
)
def test_a_config_reads_the_same_however_it_was_saved(text):
    assert Config.decode("v", text.encode()) == Config("v", "local", "~/v", "git", True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.replace("true,", "true,,").encode(), r"config.json:3: this is not JSON"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.replace("path", "folder").encode(), "has no `local.path`"),
        (b"[]", "has no `type`"),
        (b"[" * 90_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_config_that_cannot_be_read_names_the_cause(data, cause):
    with pytest.raises(FabrError, match=cause):
        Config.decode("v", data)


def test_mentions_are_whole_words():
    assert mentions("(@my-vault), @Code/src and @code's; not a@b.org or x.com/@c") == ["my-vault", "code"]


async def test_listing_and_search_leave_out_what_git_and_obsidian_do(workspace):
    bench = await Bench.make(workspace)
    needles = ["kept.md", "a.log", "build/b.md", "sub/keep.log", "Archive/c.md", "x.draft.md", ".trash/d.md"]
    put(bench.folder, dict.fromkeys(needles, "needle") | {"sub/.gitignore": "!keep.log"})
    put(workspace.root, {".gitignore": "\ufeff*.log\r\nbuild/\r\n"})
    put(bench.folder, {".obsidian/app.json": json.dumps({"userIgnoreFilters": ["Archive/", r"/\.draft\./", "/(/"]})})

    async def found(**options):
        hits = await bench.does("search", pattern="needle", **options)
        return [name for name in needles if f"\n{name}:1:" in hits]

    assert await found() == ["kept.md", "sub/keep.log"]
    assert await found(path="build") == ["build/b.md"] and await found(everything=True) == needles
    head, *listed = (await bench.does("list_dir", path=".")).split("\n")
    assert "Left out, as git or Obsidian does: 6" in head and [row.split()[0] for row in listed] == ["kept.md", "sub/"]
    assert "needle" in await bench.does("read_file", path="a.log")


def test_a_pasted_path_may_have_quotes_and_a_windows_one_is_no_host(terminal, tmp_path):
    (vault := tmp_path / "My Vault").mkdir()
    assert terminal.json("source", "add", "vault", f'"{vault}"')["path"] == str(vault)
    for path in (r"C:\Users\Notes", "C:/Users/Notes"):
        assert "give /mnt/c/Users/Notes" in terminal.fails("source", "add", "notes", path)
