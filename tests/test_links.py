"""Reading a note, resolving its links, mending them, and changing a property: all without a file."""

import json
import re
from datetime import datetime

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.tree import moved
from fabr.notes import link_updates
from fabr.notes.index import Vault
from fabr.notes.links import Link
from fabr.notes.moment_format import formatted
from fabr.notes.parser import Canvas, Note
from fabr.notes.properties import Properties, with_value
from fabr.web import note_html


def vault_of(files, roots=()):
    notes = {path: (Canvas if path.endswith("canvas") else Note)(text) for path, text in files.items()}
    return Vault(list(files), [], list(roots), notes)


def after_moving(files, moves):
    texts = {moved(path, moves): text for path, text in files.items()}
    return texts | {mend.path: mend.after.decode() for mend in link_updates.needed(vault_of(files), moves)}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_links_and_tags_are_found_where_they_are_and_never_in_code(ending, mark):
    text = """---
up: "[[Front]]"
Tags: one, Two
---
[[Plain]] ![[Pic.png|20]] [[ Spaced #Head|label]] [[Block#^id]] [[#Here]] #three/deep #12 a#b #two
[a](Sub/A%20B.md#Part) [b](<C D.md> "title") [![c](in.png)](out.md) [web](https://x.test/#no) \\[[Escaped]]
`[[Code]] #no` ``a ` [[Code]]`` it`s [[After tick]]

- it`s
- [[Between ticks]] it`s
    - [[Nested]]

| a |
|---|
| [[Cell\\|label]] |

> ```
> [[Fenced]]
> ```

    [[Indented]]

[ref]: Defined.md
"""
    note = Note(mark + text.replace("\n", ending))
    assert [(link.target, link.anchor) for link in note.links if link.anchor] == [
        ("Spaced", "Head"),
        ("Block", "^id"),
        ("", "Here"),
        ("Sub/A B.md", "Part"),
    ]
    assert [note.text[link.start : link.end] for link in note.links] == [
        *("Front", "Plain", "Pic.png", "Spaced", "Block", "", "Sub/A%20B.md", "C D.md", "in.png", "out.md"),
        *("After tick", "Between ticks", "Nested", "Cell", "Defined.md"),
    ]
    assert note.tags == ["one", "Two", "three/deep"]


def test_headings_and_blocks_have_their_extent():
    note = Note(
        "---\na: 1\n---\n# Trip\n## Day 1: Go!\ntext ^p\n\n- a ^item\n  - b\n- c\n\n^list\n# Home\n## Day 1 Go\n"
    )
    spans = {anchor: note.part(anchor) for anchor in ("trip", "day 1 go", "Home#Day 1: Go", "^P", "^item", "^list")}
    assert [(part.line, part.end) for part in spans.values()] == [(3, 12), (4, 12), (13, 15), (5, 6), (7, 9), (7, 11)]
    assert not note.part("Home#Trip") and not note.part("^none")


@pytest.mark.parametrize(
    ("origin", "link", "target"),
    [
        ("a/x.md", Link("NOTE"), "Note.md"),
        ("a/x.md", Link("./note"), "a/Note.md"),
        ("a/x.md", Link.markdown("Note.md"), "a/Note.md"),
        ("a/x.md", Link("twin"), "a/deep/Twin.md"),
        ("x.md", Link("Twin"), "b/Twin.md"),
        ("x.md", Link("deep/twin.md"), "a/deep/Twin.md"),
        ("x.md", Link("eep/Twin"), None),
        ("x.md", Link("v1.2"), "b/v1.2.md"),
        ("x.md", Link("Cafe\u0301"), "b/café.md"),
        ("x.md", Link("other name"), "b/Twin.md"),
        ("x.md", Link("../Note"), None),
        ("work/x.md", Link("Twin"), None),
        ("work/x.md", Link("/Note"), "work/Note.md"),
    ],
)
def test_a_link_resolves_as_in_obsidian(origin, link, target):
    paths = ["Note.md", "a/Note.md", "a/deep/Twin.md", "b/v1.2.md", "b/café.md", "work/Note.md"]
    files = dict.fromkeys(paths, "") | {"b/Twin.md": "---\naliases:\n- Other Name\n- Note\n---\n"}
    assert vault_of(files, ["work/"]).resolver.resolve(link, origin) == target


def test_a_rename_keeps_the_manner_of_each_link_and_every_other_byte():
    text = "---\r\na: '[[Old]]'\r\n---\r\n[[old#H|x]] ![[d/Old.md]] `[[Old]]` [[Older]] [[Nick]]\n"
    text += "[a](d/Old.md#H) [b](<d/Old.md>)"
    files = {"n.md": text, "d/Old.md": "---\naliases: Nick\n---\n[up](../n.md) [[#Own]]", "Older.md": ""}
    files["b.canvas"] = '{"nodes":[{"file": "d/Old.md", "text": "\\"file\\":\\"d/Old.md\\"\\n[[Old]]"}]}'
    now = after_moving(files, {"d/Old.md": "e/f/Bo's (new).md"})
    assert now["n.md"] == (
        "---\r\na: '[[Bo''s (new)]]'\r\n---\r\n[[Bo's (new)#H|x]] ![[e/f/Bo's (new).md]] `[[Old]]` [[Older]] [[Nick]]\n"
        "[a](e/f/Bo's%20%28new%29.md#H) [b](<e/f/Bo's (new).md>)"
    )
    assert now["e/f/Bo's (new).md"].endswith("[up](../../n.md) [[#Own]]")
    assert json.loads(now["b.canvas"])["nodes"] == [
        {"file": "e/f/Bo's (new).md", "text": '"file":"d/Old.md"\n[[Bo\'s (new)]]'}
    ]
    assert after_moving(now, {"e/f/Bo's (new).md": "d/Old.md"})["n.md"] == text.replace("old#", "Old#")


def test_a_new_name_does_not_draw_off_the_links_to_another_note():
    files = {"n.md": "[[Plan]] [[Draft]]", "work/Plan.md": "", "Draft.md": ""}
    assert after_moving(files, {"Draft.md": "Plan.md"})["n.md"] == "[[work/Plan]] [[Plan]]"
    with pytest.raises(FabrError, match="No wikilink can name"):
        after_moving(files, {"Draft.md": "C#.md"})


_FOLDERS, _NAMES = (
    st.sampled_from(["", "a/", "b/", "a/b/"]),
    st.sampled_from(["n", "m", "x y", "é", "n.1", "50%", "o'c"]),
)
_PATHS = st.builds("{}{}.md".format, _FOLDERS, _NAMES)
_LINKS = st.builds(
    lambda form, way, name: form.format(way + name, (way + name).replace("%", "%25")),
    st.sampled_from(["[[{0}]]", "![[{0}.md#h|l]]", "[l](<{1}.md>)", "[l](<{1}>)"]),
    st.sampled_from(["", "a/", "b/", "../", "./", "/"]),
    _NAMES,
)


@given(st.dictionaries(_PATHS, st.lists(_LINKS, max_size=6).map(" ".join), min_size=2, max_size=8), _PATHS, st.data())
def test_after_any_move_each_link_leads_where_it_led(files, destination, data):
    origin = data.draw(st.sampled_from([*files, "a", "a/b"]))
    moves = {origin: destination} if origin in files else {origin: "c/d"}
    moves = {} if destination in files else moves
    before, after = vault_of(files), vault_of(after_moving(files, moves))
    for path, note in before.notes.items():
        now = moved(path, moves)
        for old, new in zip(note.links, after.notes[now].links, strict=True):
            if target := before.resolver.resolve(old, path):
                assert after.resolver.resolve(new, now) == moved(target, moves)


FRONT = '---\nRating: 7 # good\nisbn: "12"\nempty:\ntags:\n  - a # first\n  - b\nflow: [x]\nmade: {{date}}\n---\nbody'


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("rating", "8.5", "7 #", "8.5 #"),
        ("rating", "no", "7 #", '"no" #'),
        ("rating", "007", "7 #", '"007" #'),
        ("rating", "a: b\n---", "7 #", '"a: b\\n---" #'),
        ("rating", "", "7 #", " #"),
        ("isbn", "13", '"12"', '"13"'),
        ("empty", "2027-01-02", "empty:", "empty: 2027-01-02"),
        ("tags", ["a", "[[C]]", "d"], "  - b\n", '  - "[[C]]"\n  - d\n'),
        ("tags", ["b"], "  - a # first\n", ""),
        ("tags", [], "  - a # first\n  - b\n", ""),
        ("flow", ["x", "y, z"], "[x]", '[x, "y, z"]'),
        ("New key", "v", "}}\n", "}}\nNew key: v\n"),
        ("Rating", "7", "", ""),
    ],
)
def test_a_cell_changes_one_value_in_place(key, value, old, new, ending):
    assert with_value(FRONT.replace("\n", ending), key, value) == FRONT.replace(old, new).replace("\n", ending)


_TEXTS = st.text(st.sampled_from("a1 :#-[]{},'\"\n&*!é😀"), min_size=1, max_size=6)


@given(
    st.sampled_from(["rating", "isbn", "empty", "tags", "flow", "new"]),
    _TEXTS | st.lists(_TEXTS, min_size=1, max_size=3),
)
def test_any_value_reads_back_and_the_others_stay(key, value):
    text = FRONT.replace("made: {{date}}", "é😀: last")
    before, after = (yaml.load(one[3:-8], yaml.BaseLoader) for one in (text, with_value(text, key, value)))
    is_listed = key in ("tags", "flow") and isinstance(value, str)
    assert after == before | {key.replace("rating", "Rating"): [value] if is_listed else value}


@pytest.mark.parametrize(
    ("front", "problem", "values"),
    [
        ("a: 1\nb: {{date}}", "Line 3: `{{date}}` is a template's placeholder", {"a": "1"}),
        ("a: 1\nb: [[[x]]", "Line 3: the frontmatter is not valid YAML", {}),
        ("a: 1\na: 2", "`a` is given twice", {"a": "2"}),
        ("a: " + "[" * 50 + "]" * 50, "nested over 20 deep", {}),
    ],
)
def test_broken_frontmatter_says_why_and_its_links_still_count(front, problem, values):
    note = Note(f"---\n{front}\nc: '[[Link]]'\n---\n# Body")
    assert problem in note.properties.problem and note.properties.values.items() >= values.items()
    assert note.links[-1].target == "Link" and [part.name for part in note.parts] == ["Body"]
    with pytest.raises(FabrError):
        with_value(note.text, "b" if "{{" in front else "a", "3")
    assert Properties.of("---\nA rule, and no frontmatter") == Properties()


def test_dates_are_formatted_as_by_moment():
    pattern = "YYYY/MM/[Day] D Do dddd ddd MMM gggg-[W]ww GGGG-WW h:mm a"
    assert (
        formatted(datetime(2027, 1, 2, 15, 4), pattern) == "2027/01/Day 2 2nd Saturday Sat Jan 2027-W01 2026-53 3:04 pm"
    )
    assert formatted(datetime(2026, 12, 27), "gggg-w Do") == "2027-1 27th"
    moment = datetime(2027, 3, 22, 0, 5, 9, 120_000)
    assert formatted(moment, "LL|L|llll") == "March 22, 2027|03/22/2027|Mon, Mar 22, 2027 12:05 AM"
    assert formatted(moment, r"gg-wo-e Qo DDDo kk:mm:ss.SSS \W") == "27-13th-1 1st 81st 24:05:09.120 W"
    assert datetime.fromisoformat(formatted(moment, "YYYY-MM-DDTHH:mm:ss.SSSZ")) == moment.astimezone()


def test_a_note_renders_nothing_that_runs_or_fetches_and_embeds_end():
    hostile = '<img src=x onerror=alert(1)> [[a"onclick="x|<b>]] [j](javascript:alert(1)) ![r](https://x.test/p.png)'
    text = f"---\n'<i>': '<script>'\n---\n- [ ] \"><script>\n\n> [!x\"] <u>\n\n{hostile} ==<s>== ![[n]] ![[Loop]]"
    files = {"n.md": text, "Loop.md": "![[Loop]] ![[n]] " + "![[Wide]] " * 50, "Wide.md": "![[Loop]] " * 50}
    html = note_html.render(vault_of(files), Location("n.md"), text).html
    for piece in ("<script", "<img", "<i>", "<u>", "<s>", "<b>", '"onclick', 'href="javascript'):
        assert piece not in html
    assert 1 < html.count('class="embed"') <= 100 and "Image: r" in html


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("[^1]: [[Old]]\n\n[^2]: [t](Old.md (title))\n\n[See]: [[Old]]", None),
        ("".join(f"{'  ' * depth}- `x`\n" for depth in range(15)) + "\n[[Old]]", None),
        ("| a | b |\n|-|-|\n| it`s | [[Old|l]] `x` |", None),
        ("---\nup: \"[t](Old.md)\"\ne: see '[[Old]]'\né: |\n  He said: 'hi' to [[Old]]\n---\n", None),
        ('---\na: "1\u2028\u20282"\nd: {{date}}\ne: "[[Old]]"\n---\n', None),
        ("---\naliases: !%ED%A0%80 x\n---\n[[Old]]", None),
        ("---\nrel: ['see [[Old]]']\n---\n", "---\nrel: ['see [[Bo''s]]']\n---\n"),
        ("\ufeff```\n[[Old]]\n```\n[[Old]]", "\ufeff```\n[[Old]]\n```\n[[Bo's]]"),
    ],
)
def test_a_link_is_mended_wherever_it_stands(text, mended):
    files = after_moving({"n.md": text, "Old.md": ""}, {"Old.md": "Bo's.md"})
    assert files["n.md"] == (mended or text.replace("Old", "Bo's"))


def test_links_to_folders_and_unlisted_files_keep_their_paths_and_nothing_is_made_invalid():
    files = {"a/n.md": "![](.assets/p.png) [d](../docs/) [o](../../out.md) [x](Unwritten.md)", "docs/x.md": ""}
    assert after_moving(files, {"a/n.md": "a/b/n.md", "docs": "manual"})["a/b/n.md"] == (
        "![](../.assets/p.png) [d](../../manual/) [o](../../../out.md) [x](Unwritten.md)"
    )
    files = {"V/n.md": "---\nrel: see [[x]]\n---\n", "V/b.canvas": '{"background": "x.md"}', "V/x.md": ""}
    assert all(mend.why_not for mend in link_updates.needed(vault_of(files, ["V/"]), {"V/x.md": "Out/y.md"}))
    with pytest.raises(link_updates.Unlinkable, match=r"frontmatter of V/n\.md"):
        link_updates.needed(vault_of(files, ["V/"]), {"V/x.md": "V/a: b.md"})


@pytest.mark.parametrize(
    ("old", "typed", "new"),
    [
        ('"01234"', "02139", '"02139"'),
        ("x", "09", '"09"'),
        ("x", "1e3", '"1e3"'),
        ("x", "9", "9"),
        ('"a"', "b", '"b"'),
        ("'a'", "it's", "'it''s'"),
    ],
)
def test_a_cell_keeps_its_quotes_and_a_text_does_not_become_a_number(old, typed, new):
    assert with_value(f"---\na: {old}\n---\n", "a", typed) == f"---\na: {new}\n---\n"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("%%\n- [ ] hidden\n\n# secret\n%%\nshown\n\n%% open\n\nend", "shown %% open end"),
        ("text\n%%\nthree\n\nfour\n%%", "text"),
        ("a %%5% b\n%%\nc\n\nd %%", "a c d %%"),
        (r"$a*b*c$ and $\{x\}$, for $5 or *$10*", r"$a*b*c$ and $\{x\}$, for $5 or $10"),
        ("$$\na \\\\\n- b\n\n*c*\n$$", r"$$ a \\ - b *c* $$"),
    ],
)
def test_comments_are_hidden_and_formulas_stay_as_typed(text, shown):
    html = note_html.render(vault_of({}), Location("n.md"), text).html
    assert re.sub("<.*?>", "", html).split() == shown.split()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("==**b** with [[n|a==b]] `==`==", "<mark><strong>b</strong> with <a>a==b</a> <code>==</code></mark>"),
        ("==1 + 1 = 2== and a == b == c, ====", "<mark>1 + 1 = 2</mark> and a == b == c, ===="),
        ("*a ==b* c==", "*a <mark>b* c</mark>"),
        ("So^[see *[[n]]* [1]] 2^[[n]] ^[] ^[a", "So<small>see <em><a>n</a></em> [1]</small> 2^<a>n</a> ^[] ^[a"),
        ("a<br>b<BR />c `<br>` <br onload=x>", "a<br>b<br>c <code>&lt;br&gt;</code> &lt;br onload=x&gt;"),
        ("$a<b$", '<span class="formula"><code>$a&lt;b$</code></span>'),
    ],
)
def test_marks_hold_other_marks_and_only_a_line_break_is_live_html(text, html):
    shown = note_html.render(vault_of({"n.md": ""}), Location("n.md"), text).html
    assert re.sub(r' (href|data-\w+)=".*?"', "", shown) == f"<p>{html}</p>\n"


def test_a_bare_address_is_a_link():
    text = '(https://a.test/x_(y)), https://b.test/?q=1&r=2. [https://c.test](https://d.test) `https://e.test` "https://f.test"'
    html = note_html.render(vault_of({}), Location("n.md"), text).html
    found = ["https://a.test/x_(y)", "https://b.test/?q=1&amp;r=2", "https://d.test", "https://f.test"]
    assert re.findall('href="(.*?)"', html) == found


def test_a_cell_keeps_the_types_of_other_items_and_refuses_to_drop_an_anchor_or_a_comment():
    assert '["2027", 1, z]' in with_value('---\na: ["2027", 1]\n---\n', "a", ["2027", "1", "z"])
    for front in ("a: &x 1\nb: *x", "a: [1, # one\n  2]", "a: | # why\n  text"):
        with pytest.raises(FabrError, match="inside its value"):
            with_value(f"---\n{front}\n---\n", "a", "3")
