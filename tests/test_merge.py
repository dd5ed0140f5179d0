"""Merging and comparing text."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabr.core.diffs import unified
from fabr.core.merge import Conflict, merge, take_back
from fabr.core.record import Record
from fabr.core.record_merge import merge_records

BASE = [f"line {number}\n" for number in range(8)]


def edits(author):
    """The base with some lines dropped, and some new ones that no other text has."""
    changes = st.lists(st.tuples(st.booleans(), st.integers(0, 2)), min_size=len(BASE), max_size=len(BASE))
    return changes.map(
        lambda chosen: "".join(
            line * kept + "".join(f"{author} {index}.{new}\n" for new in range(added))
            for index, (line, (kept, added)) in enumerate(zip(BASE, chosen, strict=True))
        )
    )


@given(edits("ours"), edits("theirs"))
def test_a_merge_keeps_each_new_line_once_and_their_deletions(ours, theirs):
    merged = merge("".join(BASE), ours, theirs, outlives_conflict=lambda line: True).splitlines(keepends=True)
    for side, author in ((ours, "ours"), (theirs, "theirs")):
        written = [line for line in side.splitlines(keepends=True) if line.startswith(author)]
        assert [line for line in merged if line.startswith(author)] == written
    old = {line for line in merged if line in BASE}
    assert (
        {line for line in BASE if line in ours and line in theirs} <= old <= {line for line in BASE if line in theirs}
    )


@given(edits("ours"))
def test_a_change_on_one_side_or_the_same_on_both_is_the_result(changed):
    base = "".join(BASE)
    assert merge(base, changed, base) == merge(base, base, changed) == merge(base, changed, changed) == changed


@pytest.mark.parametrize(
    ("before", "after", "now", "expected"),
    [
        (b"a\nb\n", b"a\nB\n", b"a\nB\nmine\n", b"a\nb\nmine\n"),
        (b"a\nb\n", b"a\nB\n", b"A\nB\n", b"A\nb\n"),
        (b"a\nb\n", b"a\nB\n", b"a\r\nB\r\nmine", b"a\r\nb\r\nmine"),
        (b"a\n", b"a\nnew\n", b"\xef\xbb\xbfa\nnew\ncaf\xe9\n", b"\xef\xbb\xbfa\ncaf\xe9\n"),
        (b"", b"x\ny\n", b"x\nmine\ny\n", b"mine\n"),
    ],
)
def test_taking_back_a_change_keeps_later_ones(before, after, now, expected):
    assert take_back(before, after, now) == expected


@pytest.mark.parametrize("now", [b"a\nB and mine\n", b"a\nB\n\0"])
def test_a_change_that_was_built_on_is_not_taken_back(now):
    with pytest.raises(Conflict):
        take_back(b"a\nb\n", b"a\nB\n", now)


@settings(max_examples=40)
@given(edits("old"), edits("new"), st.booleans())
def test_git_applies_each_diff(tmp_path_factory, before, after, ended):
    folder, after = tmp_path_factory.mktemp("diff"), after if ended else after.rstrip("\n")
    (folder / "a").write_text(before)
    if hunks := unified(before.encode(), after.encode()):
        subprocess.run(["git", "apply", "-"], input=f"--- a/a\n+++ b/a\n{hunks}\n".encode(), cwd=folder, check=True)
    assert (folder / "a").read_text() == after


def test_a_stale_record_keeps_both_sides_keys_notes_and_sections():
    base = "---\nfabr: 1\nid: a\ntitle: T\nstatus: working\nrev: one\n---\nNotes\n\n## Definition\n\nGoal: old\n"
    ours = base.replace("working", "needs-approval").replace("one", "two") + "\n## Plan\n\n1. Do it\n"
    theirs = base.replace("Notes", "More notes").replace("Goal: old", "Goal: mine").replace("rev:", "room: hall\nrev:")
    merged = merge_records(Record(base), Record(ours), Record(theirs), lambda section: ())
    assert merged.text == theirs.replace("working", "needs-approval").replace("one", "two") + "\n## Plan\n\n1. Do it\n"
