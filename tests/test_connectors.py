import asyncio
import gzip
import io
import logging
import re
import socket
import subprocess
import sys
import wave
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from fabr.connectors import http
from fabr.connectors.apify import CheckRun, ReadDataset, RunActor
from fabr.connectors.brightdata import FetchPage, WebSearch
from fabr.connectors.cartesia import Speak, Transcribe
from fabr.connectors.connector import Access, Declined, Unknown
from fabr.connectors.moss import GetDocuments, ListIndexes
from fabr.connectors.nessie import ListAccounts
from fabr.connectors.registry import CONNECTORS
from fabr.connectors.settings import SETTINGS
from fabr.core.errors import Refused
from fabr.home.credentials import Credentials
from tests.support.services import SERVICES, Answer, Apify, BrightData, Cartesia, Moss, Nessie, query_of

AUDIO = b"RIFF\x00\xff\r\nsome audio"
SEARCH = WebSearch(query="standing desk")
FETCH = FetchPage(url="https://shop.example/desks/1")
DOCUMENTS = GetDocuments(index="notes")
SPEAK = Speak(text="Good morning", path="hello.wav")
TRANSCRIBE = Transcribe(path="private/meeting.mp3")
RUN = RunActor(actor="apify/hello-world", input={"urls": ["https://shop.example"]})
DATASET = ReadDataset(dataset="dataset1")
ACCOUNTS = ListAccounts()

CALLS = [
    (BrightData, SEARCH, "Standing desk 1\nhttps://shop.example/desks/1\nAn oak top"),
    (BrightData, FETCH, "Paragraph 1."),
    (Moss, ListIndexes(), '{"name":"notes","status":"Ready","docCount":2}'),
    (Moss, DOCUMENTS, '"id":"note-1"'),
    (Cartesia, SPEAK, "1.0 seconds"),
    (Cartesia, TRANSCRIBE, "Minute 1."),
    (Apify, RUN, "SUCCEEDED. Dataset: dataset2."),
    (Apify, CheckRun(run="run1"), "SUCCEEDED. Dataset: dataset1."),
    (Apify, DATASET, "Items 1 to 2 of 2:"),
    (Nessie, ACCOUNTS, '"balance":1201'),
]
every_act = pytest.mark.parametrize(("kind", "act"), [pytest.param(kind, act, id=act.name) for kind, act, _ in CALLS])


@pytest.fixture
def access(tmp_path, monkeypatch):
    for connector in CONNECTORS:
        for setting in connector.settings:
            monkeypatch.delenv(setting.name, raising=False)
    return Access(Credentials(tmp_path / "keys.json", tmp_path / "settings.env"))


@pytest.fixture
def serve(access, monkeypatch):
    with ExitStack() as stack:

        def start(kind):
            server = stack.enter_context(kind())
            server.configure(monkeypatch)
            if kind is Apify:
                server.start("someone~else", {})
            return server

        yield start


@pytest.fixture
def send(access):
    return lambda act: act.send(access, AUDIO if act.uploads else b"")


async def failure_of(call, kind):
    with pytest.raises(kind) as caught:
        await call
    assert caught.value.__cause__ is None and caught.value.__context__ is None
    return str(caught.value)


def test_these_tests_cover_every_tool():
    assert {type(act) for _, act, _ in CALLS} == {act for connector in CONNECTORS for act in connector.acts}


@pytest.mark.parametrize("kind", SERVICES)
def test_only_a_configured_connector_lacks_nothing(kind, serve, access):
    serve(kind)
    ready = [connector.name for connector in CONNECTORS if not connector.missing(access.credentials)]
    assert [name.replace(" ", "") for name in ready] == [kind.__name__]


def test_the_registry_loads_without_the_http_library():
    code = "import sys, fabr.connectors.registry; sys.exit('httpx2' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)


@pytest.mark.parametrize(("kind", "act", "expected"), CALLS)
async def test_a_call_is_one_request_and_shows_no_key(kind, act, expected, serve, send, access, caplog):
    server = serve(kind)
    caplog.set_level(logging.DEBUG)
    reply = await send(act)
    assert expected in reply.text
    assert server.count == len(server.acts) == 1
    assert "127.0.0.1" in act.destination(access)
    assert server.key not in reply.text + act.destination(access) + act.effect + caplog.text


@every_act
async def test_a_refusal_and_a_wrong_key_are_declined(kind, act, serve, send):
    server = serve(kind)
    server.refuse()
    assert re.search(r"\b4\d\d: \S", await failure_of(send(act), Declined))
    server.behave()
    server.key = "another"
    assert re.search(r"answered 40[13]", await failure_of(send(act), Declined))
    assert (server.count, server.acts) == (2, [])


@every_act
async def test_a_dropped_reply_is_unknown_and_not_retried(kind, act, serve, send):
    server = serve(kind)
    server.drop()
    assert server.key not in await failure_of(send(act), Unknown)
    assert server.count == len(server.acts) == 1


@pytest.mark.parametrize("body", [b"<html>Welcome to the hotel</html>", {"error": "busy"}])
@pytest.mark.parametrize(("kind", "act"), [(kind, act) for kind, act, _ in CALLS if act is not FETCH])
async def test_a_success_that_cannot_be_read_is_unknown(kind, act, body, serve, send):
    serve(kind).answer_with(Answer(body))
    await failure_of(send(act), Unknown)


@pytest.mark.parametrize(
    ("kind", "act", "text"),
    [
        (BrightData, SEARCH, "The search returned no hits on page 1."),
        (BrightData, FETCH, "The page is empty."),
        (Moss, DOCUMENTS, "Moss returned no documents."),
        (Cartesia, SPEAK, "Cartesia returned no audio, so there is no file."),
        (Cartesia, TRANSCRIBE, "Cartesia returned no words."),
        (Apify, DATASET, "The dataset has no items."),
        (Nessie, ACCOUNTS, "Nessie returned no accounts."),
    ],
)
async def test_an_empty_reply_says_so(kind, act, text, serve, send):
    serve(kind).empty()
    reply = await send(act)
    assert (reply.text, reply.file) == (text, None)


@pytest.mark.parametrize(
    ("kind", "act", "entry"),
    [
        (BrightData, SEARCH, r"Standing desk (\d+)"),
        (BrightData, FETCH, r"Paragraph (\d+)"),
        (Moss, DOCUMENTS, r"note-(\d+)"),
        (Apify, DATASET, r"Desk (\d+)"),
        (Nessie, ACCOUNTS, r"account-(\d+)"),
    ],
)
async def test_following_the_replies_reads_each_entry_once(kind, act, entry, serve, send):
    server = serve(kind)
    server.paged()
    pages = [(await send(act)).text]
    while (hint := re.search(r"call again with (\w+)=(\d+)", pages[-1])) and len(pages) < 10:
        pages.append((await send(act.model_copy(update={hint[1]: int(hint[2])}))).text)
    assert 1 < len(pages) == server.count < 10
    assert max(map(len, pages)) <= 30_000
    assert re.findall(entry, "".join(pages)) == [str(number) for number in range(server.plenty)]


async def test_a_long_transcript_is_cut_but_can_be_saved_whole(serve, send):
    server = serve(Cartesia)
    server.paged()
    cut = await send(TRANSCRIBE)
    assert len(cut.text) <= 30_000 and "`save_to`" in cut.text and cut.file is None
    assert (await send(Transcribe(path="a.mp3", save_to="a.txt"))).file.decode() == server.transcript + "\n"


async def test_transcribing_sends_the_bytes_but_not_the_name(serve, send):
    server = serve(Cartesia)
    await send(TRANSCRIBE)
    assert server.requests[0].form["file"] == AUDIO
    assert b"meeting" not in server.requests[0].body


async def test_speech_is_a_wav_with_true_lengths(serve, send):
    server = serve(Cartesia)
    whole, server.samples = server.samples, server.samples + b"\x01"
    with wave.open(io.BytesIO((await send(SPEAK)).file)) as wav:
        assert wav.getframerate() == server.requests[0].json["output_format"]["sample_rate"]
        assert (wav.getnchannels(), wav.getnframes()) == (1, len(whole) // 2)
        assert wav.readframes(wav.getnframes()) == whole


async def test_the_models_text_stays_text(serve, send):
    text = "a/../b?key=x&brd_json=0#é %2F"
    search, bank = serve(BrightData), serve(Nessie)
    await send(WebSearch(query=text))
    assert query_of(search.requests[0].json["url"]) == {"q": text, "brd_json": "1"}
    await send(ListAccounts(customer=text))
    await failure_of(send(ListAccounts(customer="..")), Declined)
    assert [(seen.path, seen.query) for seen in bank.requests] == [(["customers", text, "accounts"], {"key": bank.key})]


@pytest.mark.parametrize(
    ("headers", "outcome"),
    [
        ({"x-brd-status-code": "502", "x-brd-error": "Blocked", "x-brd-err-code": "reject_block"}, Declined),
        ({"x-brd-status-code": "403", "x-brd-error": "Blocked"}, Declined),
        ({"x-brd-status-code": "502", "x-brd-error": "Blocked"}, Unknown),
    ],
)
async def test_an_error_inside_a_200_is_an_error(headers, outcome, serve, send):
    serve(BrightData).answer_with(Answer(headers=headers))
    assert "Blocked" in await failure_of(send(FETCH), outcome)


async def test_a_sites_own_error_is_a_reply_that_says_so(serve, send):
    serve(BrightData).answer_with(Answer(b"No such desk", headers={"x-brd-status-code": "404"}))
    assert re.fullmatch(r"The site answered 404.*\n\nNo such desk", (await send(FETCH)).text)
    assert (await send(SEARCH)).text.startswith("Google answered 404")


async def test_an_opaque_link_comes_with_its_site(serve, send):
    serve(BrightData).hits = [{"title": "Desk", "link": "/goto?url=CAES", "display_link": "shop.example"}]
    assert (await send(SEARCH)).text.startswith("Desk\nshop.example /goto?url=CAES\n\n")


async def test_pages_may_have_a_zone_of_their_own(serve, send, monkeypatch):
    server = serve(BrightData)
    await send(FETCH)
    monkeypatch.setenv("BRIGHTDATA_PAGE_ZONE", "unlocker")
    await send(FETCH)
    await send(SEARCH)
    assert [seen.json["zone"] for seen in server.requests] == ["serp", "unlocker", "serp"]


@pytest.mark.parametrize("url", ["shop.example", "file:///notes.txt", "https://", "https://[broken"])
def test_a_page_needs_a_web_address(url, access):
    with pytest.raises(Refused):
        FetchPage(url=url).destination(access)


async def test_documents_are_ranked_by_rare_words_and_picked_by_id(serve, send):
    server = serve(Moss)
    texts = {"a": "the desk", "b": "the chair", "c": "a BUDGET", "d": "lamp", "e": "the budget"}
    server.indexes["notes"] = [{"id": name, "text": text} for name, text in texts.items()]

    async def found(**arguments):
        return "".join(re.findall(r'"id":"(\w)"', (await send(GetDocuments(index="notes", **arguments))).text))

    assert await found(query="the budget") == "ecab"
    assert await found(query="sofa") == ""
    assert await found(ids=["d"]) == "d"
    server.indexes.clear()
    assert (await send(ListIndexes())).text == "Moss returned no indexes."


@pytest.mark.parametrize(("status", "advice"), [("RUNNING", "Do not start it again"), ("TIMED-OUT", "did not succeed")])
async def test_a_run_is_bounded_and_its_status_is_not_taken_for_success(status, advice, serve, send):
    server = serve(Apify)
    server.status = status
    assert advice in (await send(RUN)).text
    assert server.requests[0].query == {"timeout": "300", "maxTotalChargeUsd": "1", "waitForFinish": "60"}


async def test_an_item_too_long_for_a_reply_is_cut_and_passed(serve, send):
    serve(Apify).items = [{"title": "Long", "text": "x" * 50_000}, {"title": "Short"}]
    text = (await send(DATASET)).text
    assert len(text) <= 30_000 and "fewer `fields`" in text and text.endswith("offset=1.")
    assert (await send(ReadDataset(dataset="dataset1", fields=["title"]))).text.endswith('"Long"}\n{"title":"Short"}')


async def test_looking_back_finds_the_run_whose_reply_was_lost(serve, send, access):
    server, now = serve(Apify), datetime.now(UTC)
    server.start("apify~hello-world", RUN.input, at=now - timedelta(hours=1))
    assert "no proof" in await RUN.look_back(access, now)
    server.start("apify~hello-world", {"urls": []}, at=now - timedelta(seconds=30))
    server.drop()
    await failure_of(send(RUN), Unknown)
    told = await RUN.look_back(access, now)
    assert re.findall(r"Run (\w+),.* Its input (\w+)", told) == [("run4", "matches"), ("run3", "differs")]
    server.refuse()
    assert "could not be read" in await RUN.look_back(access, now)
    assert [seen.method for seen in server.requests].count("POST") == 1


@pytest.mark.parametrize(
    ("method", "status", "outcome"),
    [
        ("POST", 400, Declined),
        ("POST", 429, Declined),
        ("POST", 408, Unknown),
        ("POST", 500, Unknown),
        ("GET", 503, Unknown),
        ("POST", 303, Unknown),
        ("POST", 307, Unknown),
        ("GET", 302, Declined),
    ],
)
async def test_a_status_is_sorted_and_what_it_repeats_is_masked(method, status, outcome, serve, caplog):
    server = serve(Nessie)
    caplog.set_level(logging.DEBUG)
    echo = b"Bad /?key=marker%2Fquery%2B1, marker-header, marker-path"
    server.answer_with(Answer(echo, status, {"Location": f"{server.url}/marker-path?key=marker", "Retry-After": "0"}))
    call = http.request(
        method,
        f"{server.url}/marker-path",
        headers={"Authorization": "Bearer marker-header"},
        params={"key": "marker/query+1"},
        secrets=["marker-path"],
    )
    message = await failure_of(call, outcome)
    assert str(status) in message and "marker" not in message + caplog.text
    assert server.count == 1


async def test_a_closed_port_is_declined():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        call = http.request("POST", f"http://127.0.0.1:{unheard.getsockname()[1]}", params={"key": "marker"})
        assert (
            await failure_of(call, Declined)
            == "Nothing was sent: 127.0.0.1 could not be reached (no connection was made)."
        )


@pytest.mark.parametrize("key", ["marker\nX-Other: 1", "marker\u2019s", "marker\x7f"])
async def test_a_key_that_no_header_can_carry_is_declined(key, serve, send, monkeypatch):
    server = serve(Apify)
    monkeypatch.setenv("APIFY_TOKEN", key)
    assert "marker" not in await failure_of(send(RUN), Declined)
    assert server.count == 0


@pytest.mark.parametrize("base", ["127.0.0.1", "http://127.0.0.1:port"])
async def test_a_malformed_base_url_is_declined(base, serve, send, monkeypatch):
    server = serve(Nessie)
    monkeypatch.setenv("NESSIE_BASE_URL", base)
    assert server.key not in await failure_of(send(ACCOUNTS), Declined)


@pytest.mark.parametrize(
    "answer",
    [
        Answer(b"[", headers={"Content-Length": "100"}),
        Answer(b"not gzip", headers={"Content-Encoding": "gzip"}),
        Answer(gzip.compress(bytes(http.REPLY_BYTES + 1), 1), headers={"Content-Encoding": "gzip"}),
    ],
    ids=["cut short", "garbled", "too large"],
)
async def test_a_success_that_does_not_arrive_whole_is_unknown(answer, serve):
    server = serve(Nessie)
    server.answer_with(answer)
    await failure_of(http.request("GET", server.url), Unknown)


async def test_a_trickling_reply_meets_the_one_deadline():
    async def trickle(reader, writer):
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n")
        try:
            while not reader.at_eof():
                writer.write(b"x")
                await asyncio.sleep(0.1)
                if writer.is_closing():
                    return
        finally:
            writer.close()

    async with await asyncio.start_server(trickle, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        assert "2 seconds passed" in await failure_of(http.request("POST", url, seconds=2), Unknown)


async def test_a_held_reply_comes_once_released(serve, send):
    server = serve(Apify)
    server.hold()
    call = asyncio.create_task(send(RUN))
    await asyncio.to_thread(server.wait_for, 1)
    assert len(server.acts) == 1 and not (await asyncio.wait([call], timeout=0.2))[0]
    server.release()
    assert "run2" in (await call).text


def test_the_mask_knows_every_connectors_settings():
    assert {setting for connector in CONNECTORS for setting in connector.settings} == set(SETTINGS)
