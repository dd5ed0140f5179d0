"""edit_file changes a Word file's text, and nothing else in it."""

import io
import random
import re
import zipfile
from datetime import datetime
from functools import cache

import docx
import pytest
import rdocx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from fabr.core.errors import Refused
from fabr.documents.jobs import _text
from fabr.documents.makers.word import word_document
from fabr.documents.office.marks import TRACKED_CHANGES
from fabr.documents.word_edits.edit import edited
from tests.support.bench import Bench
from tests.support.person import put

EMPTY = word_document("", {})
LEASE = """# Lease
Ada Moss
4 Quay Road
Leeds

The rent is **£900** a month, due on the *first* day. See [the rules](https://example.org).

It covers 40 m<sup>2</sup> and costs ~~80~~75 to clean.

## Duties
1. Keep it clean
2. Report leaks
   - by phone

| Item | Cost | Note |
|---|---|---|
| Keys | 10 | |
| Paint | **55** | a \\| b |

Signed below.
"""


@cache
def lease():
    document = rdocx.Document.from_bytes(word_document(LEASE, {}))
    document.set_header("Draft of May")
    document.add_footnote(document.paragraphs[3], "Measured inside.")
    return document.to_bytes()


def with_body(xml):
    document, saved = docx.Document(io.BytesIO(EMPTY)), io.BytesIO()
    document.element.body[:0] = list(parse_xml(f"<all {nsdecls('w', 'w14')}>{xml}</all>"))
    document.save(saved)
    return saved.getvalue()


@cache
def text_of(data):
    return _text("a.docx", data, b"", False)[0]


def lines_of(text):
    return [line.strip() for line in text.removeprefix(TRACKED_CHANGES).split("\n") if line.strip()]


def edit(data, old, new, track=False):
    shown = text_of(data)
    assert old in shown, shown
    return edited("a.docx", data, shown, shown.replace(old, new), datetime(2031, 5, 6) if track else None)


def parts(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def settled(data, how):
    """By another library's idea of tracked changes."""
    document = rdocx.Document.from_bytes(data)
    getattr(document, how)()
    return lines_of(text_of(document.to_bytes()))


def paragraph_with(data, words):
    return next(one for one in docx.Document(io.BytesIO(data)).paragraphs if words in one.text)


@pytest.mark.parametrize("track", [False, True])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("is £900 a month, due on the first", "is £950 a week, due on the last"),
        ("# Lease", "# New lease"),
        ("# Lease", "Private\n# Lease"),
        ("## Duties", "# Duties"),
        ("4 Quay Road", "Flat 2\nTop floor\n9 Dock Street"),
        ("Ada Moss\n4 Quay Road\n", ""),
        ("\n4 Quay Road\nLeeds", ""),
        ("day. See", "day.\nSee"),
        ("rules.\nIt covers", "rules. It covers"),
        ("m^(2) and costs [struck out: 80]75", "m^(3) and costs 80"),
        ("1. Keep it clean\n2. Report leaks", "1. Keep it clean\n2. Air it\n3. Report leaks"),
        ("1. Keep it clean\n2. Report", "1. Report"),
        ("  - by phone", "  - by phone\n  - by post\n## Costs\nThese are extra."),
        ("Keys | 10 | ", "Keys | 12 | spare"),
        ("Keys | 10 | \n", ""),
        ("a \\| b", "a \\| c\nTiles | 7 | new\nGrout | 2 | old"),
        ("Item | Cost | Note", "Item | Cost | Note\nLock | 3 | front"),
        ("Signed below.", "Signed below.\nThank you.\nGoodbye."),
        ("[Page header] Draft of May", "[Page header] Final"),
        ("Measured inside", "Measured outside"),
    ],
)
def test_the_file_then_reads_as_asked_and_a_tracked_change_can_be_rejected(old, new, track):
    before = lease()
    after, wanted = edit(before, old, new, track), lines_of(text_of(before).replace(old, new))
    assert lines_of(text_of(after)) == wanted
    assert sum(content != parts(before)[name] for name, content in parts(after).items()) == 1
    if track:
        assert settled(after, "accept_all") == wanted and settled(after, "reject_all") == lines_of(text_of(before))


def test_new_words_look_like_those_that_they_replace():
    after = edit(
        lease(),
        "£900 a month, due on the first day. See the rules",
        "£950 a week, due on the last day. See our rules **now**",
    )
    paragraph = paragraph_with(after, "rent")
    assert "".join(run.text for run in paragraph.runs if run.bold) == "£950now"
    assert "".join(run.text for run in paragraph.runs if run.italic) == "last"
    assert paragraph.hyperlinks[0].text == "our rules"
    assert any(run.italic for run in paragraph_with(edit(lease(), "month, due", "month,\ndue"), "first").runs)


def test_new_lines_take_the_layout_that_their_marks_ask_for():
    after = edit(lease(), "2. Report leaks", "2. Report leaks\n3. Lock up\n## Costs\nExtra.")
    styles = [paragraph_with(after, words).style.name for words in ("Lock up", "Costs", "Extra.")]
    assert styles == ["List Number", "Heading 2", "Normal"] and paragraph_with(after, "Lock up").text == "Lock up"
    typed = with_body("<w:p><w:r><w:t>1. One</w:t></w:r></w:p><w:p/><w:p><w:r><w:t>End</w:t></w:r></w:p>")
    after = docx.Document(io.BytesIO(edit(typed, "1. One", "1. One\n2. Two")))
    assert [one.text for one in after.paragraphs] == ["1. One", "", "2. Two", "", "End"]


def test_a_footnote_stays_through_a_rewrite_and_goes_with_its_mark():
    old = "It covers 40 m^(2) and costs [struck out: 80]75 to clean.[Footnote 1]"
    assert text_of(edit(lease(), old, "Small[Footnote 1] and easy to clean.")).count("[Footnote 1]") == 2
    assert "Measured" not in text_of(edit(lease(), old, ""))


def test_forms_are_filled_in():
    def field(settings, middle=""):
        begin = f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{settings}</w:ffData></w:fldChar></w:r>'
        return f'{begin}{middle}<w:r><w:fldChar w:fldCharType="end"/></w:r>'

    blank = '<w:r><w:instrText>FORMTEXT</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>'
    control = "<w:p><w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent><w:r><w:t>{}</w:t></w:r></w:sdtContent></w:sdt></w:p>"
    form = with_body(
        control.format("<w:showingPlcHdr/>", "Your name")
        + control.format('<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>', "☐")
        + f"<w:p>{field('<w:textInput/>', blank)}</w:p><w:p>{field('<w:checkBox/>')}</w:p>"
    )
    assert (
        text_of(edit(form, "[not filled in: Your name]\n☐\n[not filled in]\n☐", "Ada\n☒\nLeeds\n☒"))
        == "Ada\n☒\nLeeds\n☒\n"
    )


def test_words_after_a_symbol_or_a_drop_down_are_plain_words():
    menu = '<w:ffData><w:ddList><w:listEntry w:val="Fish"/></w:ddList></w:ffData>'
    form = with_body(
        '<w:p><w:r><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>ü</w:t></w:r></w:p>'
        f'<w:p><w:r><w:fldChar w:fldCharType="begin">{menu}</w:fldChar></w:r>'
        '<w:r><w:fldChar w:fldCharType="end"/></w:r></w:p>'
    )
    assert text_of(edit(form, "✓\nFish", "✓ paid\nFish pie")) == "✓ paid\nFish pie\n"


def test_a_tracked_change_is_apart_from_an_earlier_one():
    theirs = with_body('<w:p><w:ins w:id="7" w:author="Bo"><w:r><w:t>one two three</w:t></w:r></w:ins></w:p>')
    document = rdocx.Document.from_bytes(after := edit(theirs, "two", "2", track=True))
    document.reject_revisions_by_author("Fabr")
    assert lines_of(text_of(document.to_bytes())) == ["one two three"]
    ids = re.findall(rb'w:id="(\d+)"', parts(after)["word/document.xml"])
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("Keys | 10 | ", "Keys | 10 | a | b", "3 cells"),
        ("Signed below.", "Signed below.[Footnote 2]", "cannot be added"),
        ("Signed below.", "Signed below.\n| a | b |\n|---|---|", "cannot add a table"),
    ],
)
def test_what_text_cannot_change_is_refused(old, new, why):
    with pytest.raises(Refused, match=why):
        edit(lease(), old, new)


@pytest.mark.parametrize("seed", range(20, 40))
def test_random_edits_of_split_runs_read_as_asked(seed):
    chance = random.Random(seed)

    def words():
        return " ".join(chance.choices(["oak", "ash", "elm,", "yew", "fir", "box.", "12"], k=chance.randint(1, 6)))

    def paragraph():
        text = "\n".join(words() for _ in range(chance.choice([1, 1, 3])))
        runs = [f'<w:t xml:space="preserve">{piece}</w:t>' for piece in re.findall(r"(?s).{1,5}", text)]
        runs = [run.replace("\n", '</w:t><w:br/><w:t xml:space="preserve">') for run in runs]
        return f"<w:p><w:r>{'</w:r><w:r>'.join(runs)}</w:r></w:p>" + chance.choice(["", "", "<w:p/>"])

    before = with_body("".join(paragraph() for _ in range(5)))
    shown = text_of(before)
    start, end = sorted(chance.sample(range(1, len(shown)), 2))
    wanted = shown[:start] + "\n".join(words() for _ in range(chance.randint(0, 3))) + shown[end:]
    assert lines_of(text_of(edit(before, shown, wanted))) == lines_of(wanted)
    tracked = edit(before, shown, wanted, track=True)
    assert lines_of(text_of(tracked)) == lines_of(wanted) and settled(tracked, "reject_all") == lines_of(shown)


async def test_the_tool_needs_a_reading_keeps_masked_values_and_is_undone(workspace):
    workspace.home.bank.put("iban", "GB29NWBK60161331926819")
    bench, before = await Bench.make(workspace), word_document("Pay GB29NWBK60161331926819 by May, not in May.", {})
    put(bench.folder, {"a.docx": before, "a.txt": "May"})
    assert "not seen" in await bench.is_refused("edit_file", path="a.docx", old="Pay", new="Send to")
    await bench.does("read_file", paths=["a.docx", "a.txt"])
    assert "does not occur" in await bench.is_refused("edit_file", path="a.docx", old="GB29", new="")
    assert "2 times" in await bench.is_refused("edit_file", path="a.docx", old="May", new="June")
    assert "Only a Word" in await bench.is_refused("edit_file", path="a.txt", old="May", new="June", track=True)
    await bench.does("edit_file", path="a.docx", old="May", new="June", replace_all=True)
    assert text_of((bench.folder / "a.docx").read_bytes()) == "Pay GB29NWBK60161331926819 by June, not in June.\n"
    await bench.undo()
    assert (bench.folder / "a.docx").read_bytes() == before
