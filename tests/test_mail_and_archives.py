"""Mail, calendars and zips, read through the tools."""

import gzip
from email.message import EmailMessage

import pytest

from fabr.agent.tools import verdict
from fabr.agent.tools.base import Call
from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.tasks import transitions
from tests.support import documents
from tests.support.bench import Bench, moves
from tests.support.documents import zipped
from tests.support.person import put

KEY = "sk-a-key-0123456789-abcdef"
PRIVATE_KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nMARKER\n"


@pytest.fixture
async def bench(workspace, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    return await Bench.make(workspace)


def mail(subject, body, attachments=None, **how):
    message = EmailMessage()
    message["From"], message["Subject"] = "Bücherei <desk@example.org>", subject
    message.set_content(body, **{"cte": "base64", **how})
    for name, content in (attachments or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message


def event(*lines):
    return b"\r\n".join([b"BEGIN:VCALENDAR", b"BEGIN:VEVENT", *lines, b"END:VEVENT", b"END:VCALENDAR", b""])


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-15", "cp1252"])
@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
async def test_mail_is_decoded(bench, charset, cte):
    put(bench.folder, {"fee.eml": bytes(mail("Rückgabe", "Die Gebühr ist 7 €.", cte=cte, charset=charset))})
    text = await bench.does("read_file", path="fee.eml")
    assert all(words in text for words in ("From: Bücherei <desk@", "Subject: Rückgabe", "Die Gebühr ist 7 €."))
    assert (await bench.does("search", pattern="gebühr")).startswith("1 hit.")


async def test_html_mail_keeps_its_tables_and_wins_over_a_stub(bench):
    price = "<span style='text-decoration: line-through'>5</span> 4.50<sup>1</sup>"
    table = f"<table><tr><th>Item<th>Count<th>Price<tr><td>Tea<td><td>{price}</table>"
    html = f"<style>p {{}}</style><table><tr><td><p>1. Your <b>order</b> is sent.</p>{table}</td></tr></table>"
    both = mail("Order", "See HTML.")
    both.add_alternative(html, subtype="html")
    put(bench.folder, {"only.eml": bytes(mail("Order", html, subtype="html")), "both.eml": bytes(both)})
    for name in ("only.eml", "both.eml"):
        text = await bench.does("read_file", path=name)
        assert "1. Your order is sent." in text and "| Tea | | [struck out: 5] 4.50^(1) |" in " ".join(text.split())
        assert "p {" not in text


async def test_attachments_are_listed_searched_and_read_even_when_forwarded(bench):
    outer = mail("Fwd", "See below.", {"März.csv": b"Item,Cost\na,2\nb,3.5\n"})
    outer.add_attachment(mail("First", "The gate code is 4417.", {"bill.pdf": documents.pdf(["Plumbing 88"])}))
    put(bench.folder, {"fwd.eml": bytes(outer)})
    text = await bench.does("read_file", path="fwd.eml")
    assert all(words in text for words in ("Subject: First", "4417", "fwd.eml/März.csv", "fwd.eml/bill.pdf"))
    assert "fwd.eml/bill.pdf:2: (Page 1 of 1) Plumbing 88" in await bench.does("search", pattern="plumbing")
    assert "Plumbing 88" in await bench.does("read_file", path="fwd.eml/bill.pdf")
    assert "5.5" in await bench.does("query", paths=["fwd.eml/März.csv"], sql="SELECT sum(Cost) FROM data")


async def test_a_mailbox_is_read_message_by_message(bench):
    messages = [mail("One", "Hello\n>From here on", cte="7bit"), mail("Two", "Parcel 9Z", {"a.txt": b"label"})]
    start = b"From desk@example.org Mon Mar  2 10:00:00 2026\n"
    put(bench.folder, {"all.mbox": b"\n".join(start + bytes(message) for message in messages)})
    assert "\nFrom here on" in await bench.does("read_file", path="all.mbox")
    assert "(Message 2 of 2) Parcel 9Z" in await bench.does("search", pattern="9z")
    assert "label" in await bench.does("read_file", path="all.mbox/2/a.txt")


async def test_plain_mail_and_calendars_are_shown_as_they_are_and_can_be_rewritten(bench):
    files = {"a.eml": "To: a@example.org\nX-Note: kept\n\nGrüße\n", "a.ics": "BEGIN:VCALENDAR\nEND:VCALENDAR\n"}
    put(bench.folder, files)
    for name, text in files.items():
        assert f"<file_content>\n{text}</file_content>" in await bench.does("read_file", path=name)
        await bench.does("write_file", path=name, content="new")


async def test_a_calendar_is_unfolded_even_inside_a_character(bench):
    put(bench.folder, {"a.ics": event(b"LOCATION:Hall\\, Z\xc3\r\n \xbcrich\\nSecond floor\\; C:\\\\new")})
    assert "LOCATION:Hall, Zürich\n    Second floor; C:\\new\n" in await bench.does("read_file", path="a.ics")
    assert (await bench.does("search", pattern="Hall, Zürich")).startswith("1 hit.")


async def test_a_phones_cards_are_decoded(bench):
    name = b"FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:B=C3=\r\n=A4ckerei=\r\n Nord\r\n"
    street = b"ADR;QUOTED-PRINTABLE;CHARSET=ISO-8859-1:Stra=DFe 1\r\nPHOTO;ENCODING=BASE64;JPEG:AAAA\r\n BBBB\r\n\r\n"
    put(bench.folder, {"a.vcf": b"BEGIN:VCARD\r\n" + name + street + b"END:VCARD\r\n"})
    text = await bench.does("read_file", path="a.vcf")
    assert "FN:Bäckerei Nord\nADR:Straße 1\n" in text and "AAAA" not in text


async def test_an_encoded_calendar_can_be_edited_and_rewritten(bench):
    stored = event(b"SUMMARY:Choir\\, then sup\r\n per")
    put(bench.folder, {"a.ics": stored, "folded.ics": event(b"SUMMARY:Cho\r\n ir")})
    await bench.is_refused("edit_file", path="a.ics", old="Choir", new="Band")
    await bench.does("read_file", paths=["a.ics", "folded.ics"])
    await bench.does("write_file", path="folded.ics", content="new")
    assert "`raw`" in await bench.is_refused("write_file", path="a.ics", content="new")
    assert "`raw`" in await bench.is_refused("edit_file", path="a.ics", old="supper", new="tea")
    await bench.does("edit_file", path="a.ics", old="Choir", new="Band")
    assert (bench.folder / "a.ics").read_bytes() == stored.replace(b"Choir", b"Band")
    assert "Band\\, then sup\n per" in await bench.does("read_file", path="a.ics", raw=True)
    await bench.does("write_file", path="a.ics", content="new")


async def test_a_zip_is_read_in_place(bench):
    inner = zipped({"deep.txt": "A heron"})
    files = {"2026/fares.csv": "Trip,Fare\na,2\nb,5\n", "2026\\in.zip": inner, "../up.txt": "up", "__MACOSX/._a": "x"}
    put(bench.folder, {"d.zip": zipped(files)})
    listing = await bench.does("read_file", path="d.zip")
    assert "3 files" in listing and "d.zip/2026/fares.csv  (18 bytes)" in listing and "d.zip/up.txt" in listing
    assert "2 files" in await bench.does("read_file", path="d.zip/2026")
    assert "\n7" in await bench.does("query", paths=["d.zip/2026/fares.csv"], sql="SELECT sum(Fare) FROM data")
    for path in (".", "d.zip", "d.zip/2026", "d.zip/2026/in.zip/deep.txt"):
        assert "d.zip/2026/in.zip/deep.txt:1: A heron" in await bench.does("search", pattern="heron", path=path)
    assert "does not exist" in await bench.is_refused("read_file", path="d.zip/none.txt")


async def test_a_quote_from_inside_a_zip_is_checked(bench):
    put(bench.folder, {"d.zip": zipped({"a.eml": bytes(mail("Birds", "A heron"))})})
    call = Call(bench.task, await transitions.checked_boundary(bench.task), 1, 0)

    async def submit(quote):
        result = {
            "assertion": 1,
            "verdict": "pass",
            "evidence": "Seen",
            "quotes": [{"path": "d.zip/a.eml", "text": quote}],
        }
        return await verdict.SubmitVerdict(results=[result]).run(call)

    with pytest.raises(Refused, match="is not in"):
        await submit("An egret")
    assert (await submit("A heron")).ends_step


async def test_nothing_is_written_in_a_zip(bench):
    put(bench.folder, {"d.zip": (stored := zipped({"a.txt": "one"})), "b.txt": ""})
    await bench.does("read_file", path="d.zip/a.txt")
    refusals = [
        await bench.is_refused("write_file", path="d.zip/a.txt", content="two"),
        await bench.is_refused("edit_file", path="d.zip/a.txt", old="one", new="two"),
        await bench.is_refused("trash", paths=["d.zip/a.txt"]),
        await bench.is_refused("move", **moves(("b.txt", "d.zip/b.txt"))),
    ]
    assert all("nothing in it can be written" in refusal for refusal in refusals)
    assert (bench.folder / "d.zip").read_bytes() == stored


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Größe März.txt", "cp850"), ("Отчёт за май.txt", "cp866"), ("請求書.txt", "cp932"), ("été.txt", "utf-8")],
)
async def test_names_in_old_code_pages(bench, name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    put(bench.folder, {"d.zip": zipped({stand_in: "found"}).replace(stand_in.encode(), name.encode(encoding))})
    assert "found" in await bench.does("read_file", path=f"d.zip/{name}")


async def test_an_encrypted_or_damaged_member_is_named_and_spoils_no_other(bench):
    data = bytearray(zipped({"locked.txt": "a", "fine.txt": "heron", "torn.txt": "c"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    data[data.rindex(b"PK\x01\x02") + 16] ^= 1  # The checksum.
    put(bench.folder, {"d.zip": bytes(data)})
    assert "locked.txt  (1 bytes) is encrypted" in await bench.does("read_file", path="d.zip")
    found = await bench.does("search", pattern="heron")
    assert found.startswith("1 hit.") and "(d.zip/locked.txt): it is encrypted" in found
    assert "(d.zip/torn.txt): it cannot be read" in found


async def test_the_rules_on_what_is_private_hold_inside(bench):
    private = dict.fromkeys([".env", "ssl.key/server", "diary.md", "sub/own.md"], "MARKER") | {"k.txt": PRIVATE_KEY}
    files = private | {"sub/.fabrignore": "own.md", "token.txt": f"MARK {KEY}"}
    put(bench.folder, {".fabrignore": "diary.md", "d.zip": zipped(files)})
    put(bench.folder, {"a.eml": bytes(mail("a", "b", {".env": b"MARKER"})), "b.eml": bytes(mail("a", KEY))})
    for path in [*(f"d.zip/{name}" for name in private), "a.eml/.env"]:
        assert "private" in await bench.is_refused("read_file", path=path)
        assert "private" in await bench.is_refused("query", paths=[path])
    seen = await bench.does("read_file", paths=["d.zip", "d.zip/token.txt", "a.eml", "b.eml"])
    seen += await bench.does("search", pattern="MARK|sk-a")
    assert "token.txt:1: MARK " in seen and not any(word in seen for word in ("MARKER", KEY, ".env", "diary", "own.md"))
    for name in ("a.eml", "b.eml"):
        await bench.is_refused("read_file", path=name, raw=True)


async def test_limits_on_members_and_nesting(bench):
    nested = zipped({"a.txt": "heron"})
    for _ in range(limits.ARCHIVE_DEPTH):
        nested = zipped({"n.zip": nested})
    huge = bytearray(zipped({"a.txt": "heron"}))
    huge[huge.index(b"PK\x01\x02") + 27] = 0x40  # The unpacked size.
    many = zipped(dict.fromkeys(map(str, range(limits.ARCHIVE_MEMBERS + 1)), ""))
    put(bench.folder, {"n.zip": nested, "many.zip": many, "huge.zip": bytes(huge)})
    assert "10,001 parts" in await bench.is_refused("read_file", path="many.zip")
    assert "unpacks to 1.1 GB" in await bench.is_refused("read_file", path="huge.zip/a.txt")
    assert "3 levels deep" in await bench.is_refused("read_file", path="n.zip/n.zip/n.zip/n.zip/a.txt")
    found = await bench.does("search", pattern="heron")
    assert found.startswith("0 hits.") and "3 levels deep" in found and "(many.zip): it is too large" in found


@pytest.mark.parametrize(
    ("name", "data", "named"),
    [
        ("a.tar.gz", gzip.compress(b"a"), "gzip"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c\0\4", "7z"),
        ("a.rar", b"Rar!\x1a\x07\1\0", "RAR"),
        ("a.msg", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "Outlook"),
    ],
    ids=["gzip", "7z", "rar", "msg"],
)
async def test_other_formats_are_refused_by_name(bench, name, data, named):
    put(bench.folder, {name: data})
    assert named in await bench.is_refused("read_file", path=name)
    assert named in await bench.does("search", pattern="heron")
