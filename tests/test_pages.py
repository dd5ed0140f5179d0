"""A page's files, data, approvals and scripts, with no engine and no browser."""

import asyncio
import json
import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from fabr.client.pages import bridge, page_manager
from fabr.core.errors import FabrError
from fabr.demo.stage import SAMPLE
from fabr.home import program_installer
from fabr.pages.page import Page
from tests.support import services
from tests.support.pages import approve, edit_manifest, make_page, snapshot_of
from tests.support.person import put

SETS = """print('{"set": {"n": 1}}')"""


async def save(workspace, patch):
    await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, patch)


async def refreshed(workspace, script, **options):
    make_page(workspace, script=script, **options)
    await approve(workspace)
    await page_manager.refresh(workspace, "board")
    return await snapshot_of(workspace)


async def test_a_patch_applies_in_order_to_the_public_tables_and_the_snapshot(workspace):
    data = make_page(workspace) / "data"
    points = [{"t": t, "v": t / 2} for t in range(1_500, 0, -1)]
    await save(
        workspace,
        {"pruneSeries": {"s": 101}, "appendSeries": {"s": points}, "delete": ["b"], "set": {"a": [None], "b": 2}},
    )
    with closing(sqlite3.connect(data / "store.sqlite")) as store:
        assert store.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert store.execute("SELECT key, value, updated_at > 0 FROM kv").fetchall() == [("a", "[null]", 1)]
        assert store.execute("SELECT series, min(t), count(v) FROM timeseries").fetchone() == ("s", 101, 1_400)
    drawn = json.loads((data / "snapshot.json").read_text())
    assert (drawn["version"], drawn["kv"], drawn["series"]) == (1, {"a": [None]}, {"s": points[999::-1]})


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ({"set": {"big": "x" * (1 << 20)}}, "over 1 MiB"),
        ({"set": {"a": [float("inf")]}}, "finite"),
        ({"appendSeries": {"s": [{"t": 1, "v": float("nan")}]}}, "finite"),
        ({"appendSeries": {"s": [{"t": "2027-01-01", "v": 1}]}}, "appendSeries.s.0.t"),
        ({"appendSeries": {"s": [{"v": "1,5"}]}}, "appendSeries.s.0.v"),
        ({"set": {str(n): n for n in range(1_000)}}, "over 1,000 keys"),
        ({"appendSeries": {str(n): {"v": n} for n in range(101)}}, "over 100 series"),
        ({"set": {"a": json.loads("[" * 400 + "]" * 400)}}, "nested too deeply"),
        ({"set": {"a": "\ud800"}}, "character|unicode"),
        ({"kv": {}}, "at `kv`"),
    ],
)
async def test_a_patch_over_a_limit_is_refused_whole(workspace, patch, cause):
    make_page(workspace)
    await save(workspace, {"set": {"old": 1, "doomed": 2}})
    with pytest.raises(FabrError, match=cause):
        await save(workspace, {"delete": ["doomed"]} | patch)
    assert (await snapshot_of(workspace))["kv"] == {"old": 1, "doomed": 2}


async def test_page_json_as_people_type_it_and_its_unknown_keys_stay(workspace):
    refresh = {
        "cron": " */15  * * * * ",
        "script": ".\\scripts\\A.PY",
        "timezone": "europe/lisbon",
        "args": None,
        "x": 1,
    }
    typed = {"kind": "Live", "projectId": "Trip\\2027/", "description": None, "refresh": refresh, "theirs": [None]}
    folder = make_page(workspace)
    (folder / "page.json").write_text(json.dumps(typed, indent=1).replace("\n", "\r\n"), encoding="utf-8-sig")
    await page_manager.rename(workspace, "Board", "Ünï")
    view = await page_manager.view(workspace, "board")
    assert (view.name, view.kind, view.folder, view.problem) == ("Ünï", "live", "Trip/2027", None)
    assert (view.refresh.cron, view.refresh.script, view.refresh.timezone) == (
        "*/15 * * * *",
        "scripts/A.PY",
        "Europe/Lisbon",
    )
    assert typed.items() <= json.loads((folder / "page.json").read_bytes()).items()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"name": "a",\n}', "line 3"),
        ("[]", "dictionary"),
        ('{"kind": "dynamic"}', "at `kind`"),
        ('{"schemaVersion": 2}', "Upgrade Fabr"),
        ('{"refresh": {"cron": "0 9 30 2 *", "script": "a.py"}}', "never fires"),
        ('{"refresh": {"cron": "*/58 * * * *", "script": "a.py"}}', ":58 and again at :00"),
        ('{"refresh": {"cron": "0 0 9 * * *", "script": "a.py"}}', "five fields"),
        ('{"refresh": {"cron": "@daily", "script": "a.py", "timezone": "Mars"}}', "not a time zone"),
        ('{"refresh": {"cron": "@daily", "script": "a.sh"}}', "cannot tell what runs"),
    ],
)
async def test_a_broken_page_says_why_and_the_others_go_on(workspace, text, cause):
    make_page(workspace, slug="good")
    (make_page(workspace) / "page.json").write_text(text)
    broken, good = await page_manager.everything(workspace)
    assert cause in broken.problem and not good.problem
    assert (await page_manager.remove(workspace, "board") / "page.json").read_text() == text


async def test_keys_in_another_spelling_count(workspace):
    typed = {"Kind": "live", "project_id": "Trip", "Refresh": {"Cron": "@daily", "SCRIPT": "a.py", "Enabled": False}}
    folder = make_page(workspace)
    put(folder, {"page.json": json.dumps(typed), "data/snapshot.json": '{"KV": {"A": 1}}'})
    view = await page_manager.view(workspace, "board")
    assert (view.kind, view.folder, view.refresh.enabled) == ("live", "Trip", False)
    assert (await snapshot_of(workspace))["kv"] == {"A": 1}
    put(folder, {"page.json": json.dumps(typed | {"kind": "static"})})
    assert "`kind` twice" in (await page_manager.view(workspace, "board")).problem


async def test_an_edit_to_the_html_or_the_script_voids_the_approval_and_so_does_day_31(workspace, monkeypatch):
    folder = make_page(workspace, script=SETS, grants=[{"id": "x", "action": {"kind": "script"}, "expiresAt": 10**13}])
    with pytest.raises(FabrError, match="not approved on this machine"):
        await page_manager.refresh(workspace, "board")
    assert not (await bridge.feed(workspace, "board")).grants and not (await snapshot_of(workspace))["kv"]
    for edit in (
        lambda: (folder / "index.html").write_text("<p>Other"),
        lambda: put(workspace.root, {"scripts/refresh.py": f"{SETS}\n"}),
        lambda: edit_manifest(folder, lambda fields: fields["refresh"].update(args=["--all"])),
        lambda: edit_manifest(folder, lambda fields: fields["refresh"].update(runtime="node")),
    ):
        await approve(workspace)
        seen = await page_manager.review_refresh(workspace, "board")
        edit()
        with pytest.raises(FabrError, match="has changed since it was approved"):
            await page_manager.refresh(workspace, "board")
        with pytest.raises(FabrError, match="has changed since you read it"):
            await page_manager.approve_refresh(workspace, "board", seen.pin)
    await refreshed(workspace, SETS)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29.9 * 86_400)
    await page_manager.refresh(workspace, "board")
    monkeypatch.setattr(time, "time", lambda: now + 30.1 * 86_400)
    with pytest.raises(FabrError, match="expired"):
        await page_manager.refresh(workspace, "board")


async def test_a_script_may_print_a_patch_or_write_the_store_or_the_snapshot(workspace, either_machine):
    start = "import json, os, sqlite3, sys\ndata = os.environ['FABRIC_PAGE_DATA_DIR']\n"
    old = [{"t": t, "v": 0} for t in range(1_001)]
    printing = (
        f"print('noise', file=sys.stderr); print(json.dumps(dict(set=dict(a=sys.argv[1]), appendSeries=dict(s={old}))))"
    )
    assert (await refreshed(workspace, start + printing, refresh={"args": ["$(x) 'y"]}))["kv"] == {"a": "$(x) 'y"}
    storing = """with sqlite3.connect(f'{data}/store.sqlite') as s: s.execute("REPLACE INTO kv VALUES ('a', '2', 0)")"""
    assert (await refreshed(workspace, start + storing))["kv"] == {"a": 2}
    drawing = "f = f'{data}/snapshot.json'; s = json.load(open(f)); s['kv'] = dict(b=3); json.dump(s, open(f, 'w'))"
    assert (await refreshed(workspace, start + drawing))["kv"] == {"b": 3}
    assert len((await (await Page.read(workspace, "board")).data()).points) == 1_001


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("time.sleep(60)", "the time limit of 2 s"),
        ("sys.exit('no such file')", "exit code 1: no such file"),
        ("print('Done!')", "printed is not valid JSON"),
        ("""print('{"set": {"a": NaN}}')""", "finite"),
        ("store.close(); os.remove(path); open(path[:-12] + 'snapshot.json', 'w').write('{}')", "neither `kv`"),
        ("store.execute(\"INSERT INTO timeseries VALUES ('s', 1e300, 1)\")", "not a number in range"),
        ("""print('{"set": {"a": "-----BEGIN PRIVATE KEY-----"}}')""", "holds a private key"),
        ("print('x' * 2_000_000)", "over 1 MiB"),
        ("store.executemany('INSERT INTO kv VALUES (?, 1, 0)', [[n] for n in range(1001)])", "over 1,000 keys"),
        ("store.close(); os.remove(path); os.symlink('/etc/passwd', path)", "not a plain file"),
    ],
)
async def test_a_script_that_goes_wrong_is_recorded_and_the_old_data_stays(workspace, either_machine, ending, cause):
    start = "import os, sqlite3, sys, time\npath = os.environ['FABRIC_PAGE_DATA_DIR'] + '/store.sqlite'\n"
    start += "store = sqlite3.connect(path, isolation_level=None)\n"
    start += "store.executescript('PRAGMA synchronous = OFF; DELETE FROM kv')\n"
    make_page(workspace)
    await save(workspace, {"set": {"old": 1}})
    with pytest.raises(FabrError, match=cause):
        await refreshed(workspace, start + ending, refresh={"timeoutMs": 2_000 if "sleep" in ending else 60_000})
    last = (await page_manager.view(workspace, "board")).last_refresh
    assert not last.ok and cause in last.error and (await snapshot_of(workspace))["kv"] == {"old": 1}


async def test_a_script_has_its_hosts_and_a_read_only_workspace_and_nothing_private(workspace, home):
    home.settings_file.write_text("FABR_PRIVATE_HOSTS=127.0.0.1")
    put(
        workspace.root,
        {"a.txt": "open", ".env": "x", "Tax/.fabrignore": "own*", "Tax/own/b": "x", "scripts/json.py": "1/0"},
    )
    put(workspace.root, {"config/real": "x"})
    (workspace.root / ".env.local").symlink_to("config/real")
    with services.Nessie() as service:
        service.answer_with(services.Answer(b"online"))
        script = f"""import json, os, urllib.request
def tried(path, mode="r"):
    try: return open(path, mode).read() or None
    except OSError: return None
print(json.dumps({{"set": {{
    "read": [tried(path) for path in ("a.txt", ".env", ".env.local", "Tax/own/b", "{home.path}/ledger.sqlite")],
    "wrote": tried("a.txt", "r+"),
    "fetched": urllib.request.urlopen("{service.url}").read().decode(),
    "names": sorted(name for name in os.environ if "FABR" in name or "KEY" in name),
}}}}))"""
        assert (await refreshed(workspace, script))["kv"] == {
            "read": ["open", None, None, None, None],
            "wrote": None,
            "fetched": "online",
            "names": ["FABRIC_PAGE_DATA_DIR", "FABRIC_PAGE_DIR", "FABRIC_PAGE_SLUG", "FABRIC_WORKSPACE_PATH"],
        }


async def test_a_script_outside_the_workspace_is_refused(workspace, tmp_path):
    put(tmp_path, {"out.py": SETS})
    (workspace.root / "link.py").symlink_to(tmp_path / "out.py")
    for script in ("../out.py", str(tmp_path / "out.py"), "link.py"):
        make_page(workspace, refresh={"cron": "@daily", "script": script})
        with pytest.raises(FabrError, match="lies outside the workspace"):
            await approve(workspace)


async def test_typescript_runs_under_bun_and_a_missing_runtime_is_named(workspace, monkeypatch):
    prints = "console.log(JSON.stringify({set: {by: typeof Bun, leak: process.env.LEAK ?? null}}))"
    put(workspace.root, {"bunfig.toml": 'preload = ["./first.ts"]', "first.ts": "process.exit(3)", ".env": "LEAK=1"})
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(workspace.root))
    with pytest.raises(FabrError, match=r"needs bun, which is not on PATH\. Install Bun"):
        await refreshed(workspace, prints, ending="ts")
    monkeypatch.setenv("PATH", path)
    for program, spec in (("bun", "bun"), ("node", "nodejs")):
        if not shutil.which(program):
            await program_installer.install(
                spec, prefix := program_installer.prefix_of(spec), lambda: None, f"Install {program}."
            )
            monkeypatch.setenv("PATH", f"{prefix / 'bin'}:{os.environ['PATH']}")
    assert (await refreshed(workspace, f"const n: number = 1; {prints}", ending="ts"))["kv"] == {
        "by": "object",
        "leak": None,
    }
    assert (await refreshed(workspace, prints, ending="js"))["kv"]["by"] == "undefined"


async def test_a_snapshot_written_from_nothing_drops_only_what_its_script_wrote(workspace):
    def drawing(name):
        snapshot = json.dumps({"kv": {name: 1}, "series": {name: [{"t": 1, "v": 1}]}})
        return f"import os; open(os.environ['FABRIC_PAGE_DATA_DIR'] + '/snapshot.json', 'w').write({snapshot!r})"

    async def names_after(name, **more):
        snapshot = await refreshed(workspace, drawing(name), **more)
        assert snapshot["kv"].keys() == snapshot["series"].keys()
        return set(snapshot["kv"])

    assert await names_after("first") == {"first"}
    await save(workspace, {"set": {"tick": True}, "appendSeries": {"tick": {"v": 70}}})
    assert await names_after("second") == {"second", "tick"}
    put(workspace.root, {"other.py": drawing("other")})
    assert await names_after("unused", refresh={"script": "other.py"}) == {"other", "second", "tick"}
    assert await names_after("third") == {"other", "third", "tick"}


async def test_what_is_saved_while_a_script_runs_is_kept(workspace):
    waits = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.02)\n"
    running = asyncio.create_task(refreshed(workspace, waits + SETS))
    while not list(workspace.home.path.glob("page-runs/*/data/snapshot.json")) and not running.done():
        await asyncio.sleep(0.02)
    await save(workspace, {"set": {"tick": True}})
    (workspace.root / "go").touch()
    assert (await running)["kv"] == {"n": 1, "tick": True}


@pytest.mark.slow
def test_the_page_commands_on_the_sample_workspace(terminal, temporal, tmp_path):
    terminal.env |= {"TEMPORAL_ADDRESS": temporal}
    shutil.copytree(SAMPLE, terminal.folder, dirs_exist_ok=True)
    slug, expenses = "kitchen-spending", terminal.folder / "Renovation/expenses.csv"
    assert [page["kind"] for page in terminal.json("page", "list")] == ["static", "live", "live"]
    assert f"fabr page approve {slug}" in terminal.fails("page", "refresh", slug)
    assert "The last refresh failed" in terminal.run("page", "show", slug).stdout
    assert "can read Renovation/," in terminal.run("page", "approve", slug).stderr
    expenses.write_text(expenses.read_text() + "\n2027-01-01,Shop,Tap,fittings,10\n")
    assert terminal.json("page", "refresh", slug)["last_refresh"]["ok"]

    assert "never fires" in terminal.fails("page", "schedule", slug, "0 9 31 2 *")
    refresh = terminal.json("page", "schedule", slug, "0 9 13 * 5", "--timezone", "Asia/Tokyo")["refresh"]
    assert refresh["next_runs"][0].endswith("T09:00:00+09:00") and not refresh["needs"]
    [void] = terminal.json("page", "schedule", slug, "--reads", "Trip")["approvals"]
    assert void["void"] and "can read Renovation/ and Trip/," in terminal.run("page", "approve", slug).stderr
    (expenses.parent / "refresh-spending.py").unlink()
    terminal.run("page", "schedule", slug, "--off")
    assert not terminal.json("page", "schedule", slug, "--timezone", "UTC")["refresh"]["enabled"]
    assert terminal.json("page", "move", slug, "Trip")["folder"] == "Trip"
    assert terminal.json("page", "revoke", slug) == {"revoked": 1}
    terminal.run("page", "export", slug, tmp_path / "copy.html", "--with-data")
    assert "fittings" in (tmp_path / "copy.html").read_text()
    terminal.run("page", "remove", slug)
    assert [page["slug"] for page in terminal.json("page", "list", "--in", "Trip")] == ["azores-trip"]
