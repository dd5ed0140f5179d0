"""What `search` finds, and what it says about the files that it could not look into."""

import os
import re

import pytest

from fabr.core import limits
from fabr.documents import reader
from tests.support import documents
from tests.support.bench import Bench
from tests.support.documents import zipped
from tests.support.person import put


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


@pytest.mark.parametrize(
    ("pattern", "text", "hits"),
    [
        ("notice period", "the notice\n  period is", 1),
        ("notice period", "> the notice\r\n> period is", 1),
        ("notice period", "notice\xa0period\nnotice   period\nnotice\tperiod", 3),
        ("notice  period", "notice period", 1),
        ("notice period", "notice\n\nperiod", 0),
        ("rent|notice period", "notice\nperiod\nrent", 2),
        ("termination fee", "termi-\nnation fee, termi\xadnation fee", 2),
        ("well-known", "well-\nknown", 1),
        ("$5 (net)", "costs $5\n(net)", 1),
        ("契約期間", "契約\n期間", 1),
        ("CO2 per m2", "CO_(2) per m^(2)", 1),
        ("rent of 950 a month", "rent of [struck out: 950] a month", 1),
        ("ab", "(a)b", 0),
        (" cat ", "a cat sat\nconcatenate", 1),
        ("notice.*period", "notice\nperiod", 0),
        (r"notice\speriod", "notice\nperiod", 0),
        ("^b$", "a b\nb\nb c", 1),
        ("^$", "a\n\nb\n", 1),
        ("e|t", "tete\ntete", 2),
    ],
)
async def test_a_phrase_may_wrap_and_an_expression_keeps_to_its_line(bench, pattern, text, hits):
    put(bench.folder, {"1": text})
    assert (await bench.does("search", pattern=pattern, path="1")).startswith(f"{hits} hit")


async def test_a_hit_in_a_document_says_where_it_is(bench):
    pages = ["Terms"], ["You may end the agree-", "ment with one month of"], ["written notice."]
    sheets = {"Jan": [["Rent"]], "Feb": [["Rent"], ["Boiler"]]}
    put(bench.folder, {"a.pdf": documents.pdf(*pages), "a.xlsx": documents.xlsx(sheets)})
    assert "(Page 2 of 3) You may end the agree- ment" in await bench.does("search", pattern="the agreement with")
    assert "(Page 2 of 3)" in await bench.does("search", pattern="month of written notice")
    assert "(Sheet Feb) 2: Boiler" in await bench.does("search", pattern="boiler")


async def test_a_phrase_wraps_within_its_column(bench):
    rows = [["Call-out and", "Parts for the", "12.00"], ["first hour", "cold tap", "3.00"]]
    put(bench.folder, {"a.pdf": documents.pdf(rows)})
    for phrase, hits in {"and first hour": 1, "the cold tap": 1, "and cold tap": 0}.items():
        assert (await bench.does("search", pattern=phrase)).startswith(f"{hits} hit")


async def test_it_says_what_it_could_not_look_into(bench):
    pictures = {f"{number}.png": documents.png(["heron"]) for number in range(7)}
    put(bench.folder, pictures | {"a.txt": "", "locked.pdf": documents.pdf(["heron"], locked=True)})
    put(bench.folder, {"a.db": documents.database({"birds": [["name"], ["heron"]]}), ".env": "heron"})
    found = await bench.does("search", pattern="heron")
    assert found.startswith("0 hits. Looked into 2 files, but not 2 private")
    assert "7 files (0.png, 1.png, 2.png, 3.png, 4.png, …): it is an image" in found
    assert "(locked.pdf): it is encrypted" in found and "only in part:\n- 1 file (a.db)" in found


async def test_a_document_is_parsed_once_and_never_served_stale(bench, monkeypatch):
    jobs, in_child = [], reader.in_child
    monkeypatch.setattr(reader, "in_child", lambda *arguments: jobs.append(arguments) or in_child(*arguments))
    put(bench.folder, {"a.pdf": documents.pdf(["An egret, parsed once"])})
    for _ in range(2):
        assert (await bench.does("search", pattern="egret")).startswith("1 hit.")
    assert len(jobs) == 1
    before = (bench.folder / "a.pdf").stat()
    (bench.folder / "a.pdf").write_bytes(documents.pdf(["An eagle, parsed once"]))
    os.utime(bench.folder / "a.pdf", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (await bench.does("search", pattern="egret")).startswith("0 hits.")


async def test_a_search_that_runs_out_of_time_goes_on_where_it_stopped(bench, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_SECONDS", 0)
    inner = zipped({"c.txt": "heron", "d.txt": "heron"})
    put(bench.folder, {"a.txt": "heron", "b.zip": zipped({"b.txt": "heron", "in.zip": inner}), "sub/e.txt": "heron"})
    hits, resume_at = [], ""
    for _ in range(5):
        found = await bench.does("search", pattern="heron", resume_at=resume_at)
        hits += re.findall(r"(\w)\.txt:1: ", found)
        resume_at = "".join(re.findall(r"did not reach .* set to (\S+)", found))
    assert hits == list("abcde") and not resume_at
    await bench.is_refused("search", pattern="heron", resume_at="gone.txt")


async def test_a_pattern_that_never_ends_is_stopped_and_named(bench, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_SECONDS", 0)
    put(bench.folder, {"a.txt": "x" * 5_000, "b.txt": "xxy"})
    found = await bench.does("search", pattern=r"(x|xx)+(x|xx)+\1[^x]")
    assert "(a.txt): the pattern takes too long" in found and "did not reach at least 1 file (b.txt)" in found
