"""`fabr source import`, from Claude's files to a granted call on a real server."""

import json
import logging
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from fabr.client import key_store, source_import, sources
from fabr.connectors.connector import Access, Declined
from fabr.connectors.services.acts import McpCall
from fabr.connectors.services.claude_configs import DESKTOP_FILE, server_of
from fabr.connectors.services.settings import filled
from fabr.core.errors import FabrError, Outdated
from fabr.core.location import Location
from fabr.workspace import secrets
from fabr.workspace import sources as stored_sources
from fabr.workspace.workspace import Workspace
from tests.support.mcp_servers import Authority, calls, over_http, stdio_block
from tests.support.model import call
from tests.support.person import files_in, put

KEY, OTHER = "marker-of-one-key", "marker-of-another"
RANDOM = "Zk3v9Qx7Lm2Wp8Rt5Yb1"
URL = "https://mcp.example.com"


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """So that no test reads a real Claude Desktop's config."""
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path / "me"


def write(file, **servers):
    put(file.parent, {file.name: json.dumps({"mcpServers": servers})})
    return file


def noting(ledger, *args, **env):
    block = stdio_block(ledger)
    return block | {"args": [*block["args"], *args], "env": env}


def touching(path):
    return {"command": "touch", "args": [str(path)]}


async def offers(workspace, *files):
    return [candidate.offer for candidate in await source_import.survey(workspace, files)]


async def take(workspace, file):
    [candidate] = await source_import.survey(workspace, [file])
    return await source_import.add(workspace, candidate)


async def use(workspace, tool, **arguments):
    [source] = await stored_sources.opened(workspace, ["notes"])
    access = Access(workspace.home.credentials, {"notes": source.service})
    return (await McpCall(source="notes", tool=tool, arguments=arguments).send(access, b"")).text


def whole(server):
    """The server's block with everything put back."""
    stored = {name: json.dumps(value)[1:-1] for name, value in (server.keys | server.values).items()}
    return json.loads(filled(json.dumps(server.block), stored))


def holders(*folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return {path.name for path in files if b"marker-of" in path.read_bytes()}


async def test_a_task_calls_an_imported_server_and_its_keys_are_only_in_the_store(person, model, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    workspace, ledger = person.workspace, tmp_path / "calls"
    file = write(workspace.root / ".mcp.json", Notes=noting(ledger, "--token", KEY, NOTES_KEY=OTHER))
    before = file.read_bytes()
    assert await take(workspace, file) is None
    await sources.switch(workspace, "notes", Location(), on=True)

    model.script(execute=[call("mcp_call", source="notes", tool="given", arguments={"variable": "NOTES_KEY"})])
    await person.add("Keep a note")
    assert "{{key:TOKEN}}" in (await person.run()).waiting.sources["notes"]
    assert (await person.approve()).status == "needs-grant" and not calls(ledger)
    assert (await person.grant()).status == "done"
    assert calls(ledger) == [f"--token {KEY} {OTHER}"]
    assert holders(workspace.root, workspace.home.path) == {".mcp.json", "credentials.json"}
    assert "marker-of" not in json.dumps(model.requests) + caplog.text and file.read_bytes() == before


@pytest.mark.parametrize("kind", ["http", "sse"])
async def test_a_remote_server_gets_its_headers_and_its_address_whole(kind, workspace, tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setenv("NOTES_TOKEN", KEY)
    heard = []

    def guard(app):
        async def front(scope, receive, send):
            if scope["type"] == "http":
                heard.append((dict(scope["headers"])[b"authorization"].decode(), scope["query_string"].decode()))
                if heard[-1][0] != f"Bearer {KEY}":
                    await send({"type": "http.response.start", "status": 401})
                    await send({"type": "http.response.body"})
                    return
            await app(scope, receive, send)

        return front

    async with over_http(tmp_path / "calls", wrap=guard, sse=kind == "sse") as url:
        entry = {"type": kind, "url": f"{url}?api_key={OTHER}", "headers": {"Authorization": "Bearer ${NOTES_TOKEN}"}}
        file = write(tmp_path / "servers.json", notes=entry)
        [offer] = await offers(workspace, file)
        assert offer.variables == ["NOTES_TOKEN"] and "marker-of" not in str(offer) and not heard
        assert await take(workspace, file) is None
        assert await use(workspace, "note", text=f"{KEY} {OTHER}") == "Noted: [hidden] [hidden]"
        assert heard[0] == (f"Bearer {KEY}", f"api_key={OTHER}")

        await key_store.set_key(workspace.home, workspace, "@notes:notes_token", "an-old-one")
        with pytest.raises(Declined, match=r"answered 401.*fabr source import"):
            await use(workspace, "note", text="again")
    assert not holders(workspace.root) and "marker-of" not in caplog.text and len(calls(tmp_path / "calls")) == 1


async def test_a_server_that_asks_for_a_login_is_set_up_for_one(workspace, tmp_path):
    async with over_http(tmp_path / "calls", authority=Authority()) as url:
        file = write(tmp_path / "servers.json", notes={"type": "http", "url": url, "headers": {"X-Team": "red"}})
        assert "fabr source login notes" in await take(workspace, file)
    view = await sources.view(workspace, "notes")
    assert (view.approved, view.login) == (True, "oauth") and (await offers(workspace, file))[0].state == "unchanged"


def test_the_command_shows_both_files_and_adds_only_when_told_and_only_once(terminal, own_home, tmp_path):
    started = tmp_path / "started"
    write(terminal.folder / ".mcp.json", cloned=touching(started) | {"env": {"API_KEY": KEY, "MODE": "dry"}})
    write(own_home / ".config/Claude" / DESKTOP_FILE, linux=noting(tmp_path / "calls", SECRET=OTHER))
    write(own_home / "Library/Application Support/Claude" / DESKTOP_FILE, mac=touching(started))
    before = files_in(terminal.folder)
    shown = terminal.run("source", "import").stdout
    for part in (f"touch {started}", "API_KEY={{key:API_KEY}}", "MODE=dry", "@linux", "@mac", "Nothing was added"):
        assert part in shown
    assert "marker-of" not in shown and files_in(terminal.folder) == before and not terminal.json("key", "list")

    assert "is left as it is" in terminal.run("source", "import", "--only", "linux", "--yes").stdout
    keys = Path(terminal.env["FABR_HOME"], "credentials.json")
    before = files_in(terminal.folder), keys.stat().st_mtime_ns
    assert b"Keeps a note" in before[0]["sources/linux/guide.md"]
    [again] = terminal.json("source", "import", "--only", "linux", "--yes")
    assert again["state"] == "unchanged" and (files_in(terminal.folder), keys.stat().st_mtime_ns) == before
    assert not started.exists()


def test_at_a_terminal_it_asks_for_each(terminal, tmp_path):
    write(terminal.folder / ".mcp.json", one=touching(tmp_path / "one"), bad=[], two=touching(tmp_path / "two"))
    screen, keyboard = pty.openpty()
    os.write(screen, b"n\ny\n")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), keyboard)
    done = subprocess.run([terminal.program, "source", "import"], cwd=terminal.folder, timeout=100, **streams)
    os.close(screen)
    os.close(keyboard)
    assert done.returncode == 1 and [source["slug"] for source in terminal.json("source", "list")] == ["two"]
    assert (tmp_path / "two").exists() and not (tmp_path / "one").exists()


@pytest.mark.parametrize(
    "entry",
    [
        {"args": ["--api-key", "§"]},
        {"args": ["--access-token=§"]},
        {"args": ["run", "-e", "DB_PASSWORD=§", "image"]},
        {"args": ["--header", "Authorization: Bearer §"]},
        {"args": ["--header", "X-Api-Key:§"]},
        {"args": ["postgresql://me:§@db.example.com/shop"]},
        {"args": ["-c", "TOKEN=§ exec server"]},
        {"args": ["-c", "server --password '§' --port 80"]},
        {"args": ["--config", '{"region": "eu", "apiKey": "§"}']},
        {"args": [f"{URL}/sse?v=2&token=§&mode=a"]},
        {"env": {"GITHUB_PERSONAL_ACCESS_TOKEN": "§"}},
        {"env": {"PGPASSWORD": "§"}},
        {"env": {"DATABASE": "Server=db;User Id=me;Password=§;"}},
        {"env": {"HEADERS": '{"Authorization": "Bearer §", "Version": "2022-06-28"}'}},
        {"env": {"SENTRY_DSN": "https://§@errors.example.com/4"}},
        {"url": "https://me:§@mcp.example.com/mcp"},
        {"url": f"{URL}/mcp?exaApiKey=§"},
        {"url": URL, "headers": {"Authorization": "Basic §"}},
    ],
    ids=str,
)
@pytest.mark.parametrize("key", ["sesame", RANDOM])
def test_a_key_is_taken_out_and_put_back_exactly(entry, key, tmp_path):
    entry = json.loads(json.dumps(entry, ensure_ascii=False).replace("§", key))
    entry |= {} if "url" in entry else {"command": "server"}
    server = server_of(entry, tmp_path / ".mcp.json", tmp_path)
    assert list(server.keys.values()) == [key] and key not in str(server)
    assert whole(server) == entry


@pytest.mark.parametrize(
    "entry",
    [
        {"args": ["§"]},
        {"command": "npx", "args": ["-y", "server", "§"]},
        {"command": "npx", "args": ["-y", "server --login §"]},
        {"args": ["-k", "§"]},
        {"args": ["-p§"]},
        {"args": ["--licence=§"]},
        {"args": ["--token", "--§!"]},
        {"args": ["--token", "$§"]},
        {"args": ["--auth-mode", "§="]},
        {"args": ["-c", "server § --token=other"]},
        {"args": ["redis://me:§/x@db.example.com"]},
        {"args": [f"{URL}/sse?k=§"]},
        {"env": {"SHOP": "§"}},
        {"env": {"SHOP": "/§"}},
        {"url": f"{URL}/s/§/mcp"},
        {"url": f"{URL}?code=§&token=other&u=§"},
        {"url": "https://§:x@mcp.example.com/mcp"},
        {"url": URL, "headers": {"X-Customer": "§"}},
    ],
    ids=str,
)
async def test_a_key_that_looks_like_any_word_is_not_for_the_workspace_either(entry, workspace, tmp_path):
    entry = json.loads(json.dumps(entry, ensure_ascii=False).replace("§", "sesame"))
    entry = entry if "url" in entry else {"command": "server"} | entry
    [candidate] = await source_import.survey(workspace, [write(tmp_path / "a.json", notes=entry)])
    assert "sesame" not in str(candidate.service) and whole(candidate.server) == entry


async def test_a_plain_value_reaches_the_server_and_is_not_masked_in_files(workspace, tmp_path):
    file = write(tmp_path / "a.json", notes=noting(tmp_path / "calls", KEY, MODE="production"))
    assert await take(workspace, file) is None
    await use(workspace, "given", variable="MODE")
    assert calls(tmp_path / "calls") == [f"{KEY} production"]
    assert holders(workspace.root, workspace.home.path) == {"credentials.json"}
    assert secrets.mask_of(workspace.home)("In production") == "In production"
    assert (await offers(workspace, file))[0].state == "unchanged"
    write(file, notes=noting(tmp_path / "calls", OTHER, MODE="production"))
    assert (await offers(workspace, file))[0].state == "changed"


async def test_a_server_starts_in_its_cwd(workspace, tmp_path):
    put(workspace.root, {"tools/start.sh": "echo > started", "start.sh": ""})
    file = write(workspace.root / ".mcp.json", notes={"command": "sh", "args": ["./start.sh"], "cwd": "tools"})
    [offer] = await offers(workspace, file)
    assert (offer.cwd, offer.ignored) == (str(workspace.root / "tools"), [])
    await take(workspace, file)
    assert (workspace.root / "tools/started").exists()
    (workspace.root / "tools").rename(workspace.root / "moved")
    with pytest.raises(Declined, match="no folder"):
        await use(workspace, "note")


@pytest.mark.parametrize(
    ("entry", "key"),
    [
        ({"command": "server", "args": [f"sk-{RANDOM}"]}, f"sk-{RANDOM}"),
        ({"command": "server", "env": {"SHOP": "x7!Qp2z"}}, "x7!Qp2z"),
        ({"command": "server", "env": {"APP_PASSWORD": "abcd efgh ijkl"}}, "abcd efgh ijkl"),
        ({"command": "server", "env": {"AWS_SECRET": "/not+a/path"}}, "/not+a/path"),
        ({"url": f"{URL}/s/{RANDOM}/mcp"}, RANDOM),
        ({"url": f"{URL}/123e4567-e89b-12d3-a456-426614174000"}, "123e4567-e89b-12d3-a456-426614174000"),
    ],
)
def test_a_key_is_known_by_its_looks_or_its_place(entry, key, tmp_path):
    assert list(server_of(entry, tmp_path / ".mcp.json", tmp_path).keys.values()) == [key]


def test_settings_and_what_decides_what_runs_stay_in_sight(tmp_path):
    args = ["-y", "@scope/server-token-counter@1.2.3", "-e", "API_KEY", f"image@sha256:{'0a' * 32}", "--no-auth", "-v"]
    args += ["--header", "Authorization:${AUTH}", "--max-tokens", "100", f"{URL}/auth/mcp", "--auth-type", "oauth"]
    env = {"NODE_OPTIONS": "--require /opt/hook.js", "PATH": "/opt/bin:/usr/bin", "AWS_REGION": "us-east-1", "AUTH": ""}
    env |= {"KEY_FILE": "/etc/server/login", "AUTH_URL": URL, "USE_AUTH": "true", "HOST": "localhost:5432"}
    entry = {"command": "npx", "args": args, "env": env}
    server = server_of(entry, tmp_path / ".mcp.json", tmp_path)
    assert (server.shown, server.keys) == (entry, {}) and server.block["args"][:3] == args[:3]


def test_variables_and_relative_paths_mean_what_they_do_to_claude(tmp_path, monkeypatch):
    put(tmp_path, {"server.js": "", "run/x": ""})
    monkeypatch.setenv("LEVEL", "debug")
    monkeypatch.setenv("EMPTY", "")
    monkeypatch.setenv("MY_TOKEN", "sesame")
    args = ["run", "server.js", "--data=./data", "${LEVEL:-info}", "${UNSET:-info}", "${EMPTY:-a}", "x${MY_TOKEN}", 80]
    server = server_of({"command": "${RUNNER:-node}", "args": args}, tmp_path / ".mcp.json", tmp_path)
    expected = ["run", f"{tmp_path}/server.js", f"--data={tmp_path}/data", "debug", "info", "a", "x{{key:MY_TOKEN}}"]
    assert server.shown == {"command": "node", "args": [*expected, "80"]}
    assert (server.keys, server.variables) == ({"MY_TOKEN": "sesame"}, ["LEVEL", "MY_TOKEN"])
    desktops = {"command": "node", "args": ["${LEVEL}"]}
    assert server_of(desktops, tmp_path / DESKTOP_FILE, tmp_path).shown == desktops


async def test_each_bad_entry_is_named_with_its_cause_and_the_others_load(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", KEY)
    (workspace.root / "out").symlink_to(tmp_path)
    await sources.add_service(workspace, "taken", "api", "http://127.0.0.1:9", "", print)
    bad = {
        "text": ("node", "not an object"),
        "both": ({"command": "a", "url": URL}, "either `command` or `url`"),
        "socket": ({"type": "ws", "url": URL}, "stdio, http or sse"),
        "line": ({"command": f"npx server --token {KEY}"}, "has a space"),
        "words": ({"command": "a", "args": "b c"}, "`args` is not a list"),
        "nested": ({"command": "a", "env": {"A": [KEY]}}, "not text"),
        "variable": ({"command": "a", "env": {"A B": "c"}}, "Its `env`"),
        "large": ({"command": "a", "args": ["b" * 20_000]}, "over 20,000"),
        "unset": ({"command": "a", "args": ["${NOT_SET_HERE}"]}, "$NOT_SET_HERE"),
        "above": ({"command": "../server"}, "leads outside"),
        "linked": ({"command": "a", "args": ["./out/server.js"]}, "leads outside"),
        "start": ({"command": "a", "cwd": "nowhere"}, "`cwd` is not a folder"),
        "start above": ({"command": "a", "cwd": ".."}, "leads outside"),
        "off": ({"command": "a", "disabled": True}, "disabled"),
        "helper": ({"url": URL, "headersHelper": "a"}, "does not run"),
        "clear": ({"url": "http://mcp.example.com", "headers": {"X-Key": KEY}}, "plain http"),
        "host": ({"url": "https://${MY_TOKEN}.example.com/mcp"}, "would be a key"),
        "program": ({"command": "${MY_TOKEN}"}, "would hold a key"),
        "header": ({"url": URL, "headers": {"X-Key": f"{KEY}\nHost: a"}}, "cannot be sent"),
        "borrower": ({"command": "a", "args": ["{{key:TOKEN}}"]}, "a blank"),
        "日本": ({"command": "a"}, "Rename it"),
        "taken": ({"command": "a"}, "different source"),
        "My Notes": ({"command": "b"}, "named @my-notes too"),
    }
    file = write(workspace.root / ".mcp.json", my_notes={"command": "a"}, **{name: bad[name][0] for name in bad})
    good, *skipped = await offers(workspace, file)
    assert (good.slug, good.state) == ("my-notes", "new") and "marker-of" not in str(skipped)
    assert [offer.name for offer in skipped if bad[offer.name][1] in offer.problem] == list(bad)


async def test_each_bad_file_is_named_with_its_cause_and_the_others_load(workspace, tmp_path):
    good = json.dumps({"MCPServers": {"a": {"Command": " a "}}}, indent=1).replace("\n", "\r\n")
    files = {"comma": f'{{\n"mcpServers": {{"{KEY}": 1,}}}}', "large": " " * 1_000_001, "deep": "[" * 200_000}
    put(tmp_path, files | {"list": "[]", "good": good.encode("utf-8-sig")})
    os.mkfifo(tmp_path / "pipe")
    (workspace.root / ".mcp.json").symlink_to(tmp_path / "good")
    names = [*files, "list", "absent", "pipe", workspace.root, workspace.root / ".mcp.json", "good"]
    *skipped, loaded = await offers(workspace, *(tmp_path / name for name in names))
    causes = [":2: this is not JSON", "over 1,000,000", "too deeply", "no `mcpServers`", "No such file"]
    causes += ["not a plain file", "not a plain file", "leads outside"]
    assert [cause for cause, offer in zip(causes, skipped, strict=True) if cause in offer.problem] == causes
    assert loaded.runs == "a" and "marker-of" not in str(skipped)


async def test_keys_belong_to_one_workspace_and_one_command_and_a_new_one_is_offered(workspace, tmp_path):
    ledger = tmp_path / "calls"
    (tmp_path / "second").mkdir()
    second = Workspace.create(tmp_path / "second", workspace.home)
    await take(workspace, write(tmp_path / "a.json", notes=noting(ledger, DB_PASSWORD=KEY)))
    await take(second, file := write(tmp_path / "b.json", notes=noting(ledger, DB_PASSWORD=OTHER)))
    await use(workspace, "given", variable="DB_PASSWORD")
    assert calls(ledger) == [KEY]

    [candidate] = await source_import.survey(workspace, [file])
    assert candidate.offer.state == "changed"
    config = workspace.root / "sources/notes/config.json"
    config.write_text(config.read_text().replace(sys.executable, "printenv"))
    with pytest.raises(Outdated):
        await source_import.add(workspace, candidate)
    with pytest.raises(FabrError, match="not approved"):
        await use(workspace, "note")
    await sources.approve(workspace, "notes")
    with pytest.raises(Declined, match="fabr key set @notes:DB_PASSWORD"):
        await use(workspace, "note")
