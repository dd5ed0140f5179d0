"""Merging and comparing text."""

import json
import re
import subprocess
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabr.core.diffs import unified
from fabr.core.merge import Conflict, merge, take_back
from fabr.records.merge import merge_records
from fabr.records.record import Record

LINES = st.lists(st.sampled_from(["a\n", "b\n", "  c\n", "\n"]), max_size=8)
TEXTS = LINES.map("".join)
FIELDS = st.lists(st.sampled_from(["  paid: false\n", "  paid: true\n", "  in: EUR\n"]), min_size=1, max_size=3)


def is_within(part, whole):
    remaining = iter(whole)
    return all(line in remaining for line in part)


@settings(max_examples=1500)
@given(LINES, LINES, LINES)
def test_a_merge_loses_no_line_that_a_side_added_and_makes_up_none(base, ours, theirs):
    try:
        merged = merge("".join(base), "".join(ours), "".join(theirs)).splitlines(keepends=True)
    except Conflict:
        return
    ours_added, theirs_added = (Counter(side) - Counter(base) for side in (ours, theirs))
    assert ours_added | theirs_added <= Counter(merged) <= Counter(ours) + Counter(theirs)
    if is_within(base, ours) and is_within(base, theirs):
        assert is_within(ours, merged) and is_within(theirs, merged)


@given(LINES, LINES, LINES)
def test_two_additions_at_the_end_are_both_whole(base, ours, theirs):
    ours, theirs = "".join(["ours\n", *ours]), "".join(["theirs\n", *theirs])
    merged = merge("".join(base), "".join(base) + ours, "".join(base) + theirs)
    assert Counter(merged.splitlines()) == Counter(f"{''.join(base)}{ours}{theirs}".splitlines())


@settings(max_examples=500)
@given(st.lists(FIELDS, min_size=2, max_size=6), st.data())
def test_an_item_that_is_brought_back_and_one_that_was_added_since_are_both_whole(fields, data):
    *items, mine = ("".join([f"- name: {number}\n", *own]) for number, own in enumerate(fields))
    after = list(items)
    del after[data.draw(st.integers(0, len(items) - 1))]
    now = list(after)
    now.insert(data.draw(st.integers(0, len(after))), mine)
    undone = take_back(*("".join(version).encode() for version in (items, after, now))).decode()
    assert sorted(re.findall(r"- name.*\n(?:  .*\n)*", undone)) == [*items, mine]


@given(TEXTS, TEXTS)
def test_a_change_on_one_side_or_the_same_on_both_is_the_result(base, changed):
    assert merge(base, changed, base) == merge(base, base, changed) == merge(base, changed, changed) == changed


@given(TEXTS, TEXTS, TEXTS)
def test_where_the_person_wins_conflicts_all_that_they_added_is_kept(base, ours, theirs):
    merged = merge(base, ours, theirs, outlives_conflict=lambda line: True)
    assert Counter(theirs.splitlines()) - Counter(base.splitlines()) <= Counter(merged.splitlines())


@pytest.mark.parametrize(
    ("before", "after", "now", "expected"),
    [
        (b"a\nb\n", b"a\nB\n", b"a\nB\nmine\n", b"a\nb\nmine\n"),
        (b"a\nb\n", b"a\nB\n", b"A\nB\n", b"A\nb\n"),
        (b"a\nb\n", b"a\nB\n", b"a\r\nB\r\nmine", b"a\r\nb\r\nmine"),
        (b"a\n", b"a\nnew\n", b"\xef\xbb\xbfa\nnew\ncaf\xe9\n", b"\xef\xbb\xbfa\ncaf\xe9\n"),
        (b"", b"x\ny\n", b"x\nmine\ny\n", b"mine\n"),
        (b"- a\n no\n- b\n no\n", b"- a\n no\n", b"- a\n no\n- c\n no\n", b"- a\n no\n- b\n no\n- c\n no\n"),
        (b"a\nno\nb\nno\n", b"a\nno\n", b"a\nno\nc\nno\n", b"a\nno\nb\nno\nc\nno\n"),
        (b"- a\n no\n", b"- a\n no\n- b\n no\n", b"- a\n yes\n- b\n no\n", b"- a\n yes\n"),
        (b"- in\n a\n- in\n b\n", b"- in\n b\n", b"- out\n b\n", b"- in\n a\n- out\n b\n"),
        (b"- a\n yes\n", b"- a\n no\n", b"- A\n no\n- b\n no\n", b"- A\n yes\n- b\n no\n"),
        (b"top\n", b"top\nx\n", b"top\nx\nx\n", b"top\nx\n"),
    ],
)
def test_taking_back_a_change_keeps_later_ones(before, after, now, expected):
    assert take_back(before, after, now) == expected


@pytest.mark.parametrize("now", [b"a\nB and mine\n", b"a\nB\n\0"])
def test_a_change_that_was_built_on_is_not_taken_back(now):
    with pytest.raises(Conflict):
        take_back(b"a\nb\n", b"a\nB\n", now)


def test_an_edit_that_could_belong_to_either_of_two_items_is_not_guessed_at():
    with pytest.raises(Conflict):
        take_back(b"in\na\nin\nb\n", b"in\nb\n", b"out\nb\n")


@settings(max_examples=40)
@given(TEXTS, TEXTS, st.booleans())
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


def as_json(*items):
    return json.dumps([{"name": name, "currency": "EUR", "paid": paid} for name, paid in items], indent=2) + "\n"


def as_yaml(*items):
    return "".join(f"- name: {name}\n  currency: EUR\n  paid: {paid}\n" for name, paid in items)


def as_ini(*items):
    return "\n".join(f"[{name}]\ncurrency = EUR\npaid = {paid}\n" for name, paid in items)


A, B, C, N = ((name, False) for name in ("Ann", "Bob", "Cy", "Ned"))
BOB_PAID, NED_PAID = ("Bob", True), ("Ned", True)
MERGES = {  # At first; the task's; the person's; after a right undo.
    "json-last-removed": [as_json(*items) for items in ([A, B, C], [A, B], [A, BOB_PAID], [A, BOB_PAID, C])],
    "ini-last-removed": [as_ini(*items) for items in ([A, B, C], [A, B], [A, BOB_PAID], [A, BOB_PAID, C])],
    "json-appended": [as_json(*items) for items in ([A, B], [A, B, N], [A, B, NED_PAID], [A, B, NED_PAID])],
    "json-both-remove": [as_json(*items) for items in ([A, B, C], [A, C], [A], [A, B])],
    "yaml-sorted": [as_yaml(*items) for items in ([B, A, C], [A, B, C], [A, BOB_PAID, C], [BOB_PAID, A, C])],
    "field-of-deleted-item": [
        "- name: Ann\n- name: Bob\n  paid: true\n  city: Rome\n",
        "- name: Ann\n- name: Bob\n  city: Rome\n",
        "- name: Ann\n",
        "- name: Ann\n",
    ],
    "line-in-added-item": [
        "- name: Ann\n",
        "- name: Ann\n- name: Bob\n  city: Rome\n",
        "- name: Ann\n- name: Bob\n  paid: true\n  city: Rome\n",
        "- name: Ann\n- name: Bob\n  paid: true\n",
    ],
    "sorted-then-deleted": ["c\na\nd\nb\n", "a\nb\nc\nd\n", "a\nb\nd\n", "a\nd\nb\n"],
}


@pytest.mark.parametrize("case", MERGES)
def test_a_merge_is_right_or_refused(case):
    before, after, now, right = (text.encode() for text in MERGES[case])
    with suppress(Conflict):
        assert take_back(before, after, now) == right


def test_a_field_of_the_persons_stays_with_its_item_when_the_next_item_comes_back():
    assert take_back(b"- a\n- b\n", b"- a\n", b"- a\n  mine\n") == b"- a\n  mine\n- b\n"


def test_a_line_in_brackets_is_a_section_only_for_settings():
    letter = b"Kind regards,\n[Your name]\n"
    assert take_back(b"", letter, letter + b"Ask about parking.\n") == b"Ask about parking.\n"
    for setting in (b"port = 1\n", b"port: 1\n", b"skip-networking\n"):
        with pytest.raises(Conflict):
            take_back(b"[a]\n", b"[a]\n[b]\n", b"[a]\n[b]\n" + setting)


def test_a_change_of_line_ends_is_taken_back_too():
    assert take_back(b"\xef\xbb\xbf1\r\n2\r\n", b"1\n2\n", b"1\n2\n3\n") == b"\xef\xbb\xbf1\r\n2\r\n3\r\n"


def test_edits_far_apart_in_a_long_file_do_not_conflict():
    before = "".join(f"{number},x\n" for number in range(40_000)).encode()
    after = before.replace(b"\n5,x", b"\n5,task").replace(b"\n39000,x", b"\n39000,task")
    mine = b"\n20000,x", b"\n20000,mine"
    assert take_back(before, after, after.replace(*mine)) == before.replace(*mine)
