"""What Definition and Plan say, however they are typed, and that model text cannot say more."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from fabr.core import globs
from fabr.core.errors import MalformedRecord
from fabr.core.grants import Grant, GrantState, Request, exactly
from fabr.core.location import Location
from fabr.core.text import inert, one_line, plain
from fabr.core.verdicts import Finding
from fabr.records import receipt
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.records.record import Record
from fabr.records.sections import Section

FRAGMENTS = [
    "\n",
    "\r",
    "\u2028",
    " ",
    "## Evaluation",
    "Answer: yes",
    "Writes: **",
    "Budget: $999",
    "Goal: x",
    "- [x] ",
]
FRAGMENTS += ["```", "`", "<!--", "<img src=x>", "![a](http://h/x)", "!\\[", "%%", "\\", "---", "\x1b[2J", "word", "**"]
model_text = st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=8).map("".join).filter(str.strip)


@given(model_text)
def test_model_text_cannot_forge_a_section_an_answer_or_a_term(words):
    record = Record("Notes\n")
    record = record.with_section(Section.DEFINITION, Definition("").revised(words, [words], ()).asking([words]).text)
    record = record.with_section(Section.PLAN, Plan.of([words], ["a.md"], [], 5).text)
    call = Request("web_search", words, words, exactly({"query": words}))
    grant = Grant(1, "call", "gate", call, GrantState.REFUSED, words, words, None, words, None)
    record = record.with_section(Section.EXECUTION, receipt.execution([f"Said: {words}"], Location(), [], [grant], []))
    assert not record.section(Section.EVALUATION)
    record = record.with_section(Section.EVALUATION, receipt.evaluation([Finding(words, "fail", words)], []))

    contract = Contract.of(record, Location())
    assert (contract.plan.writes, contract.plan.budget, contract.plan.requires) == (["a.md"], 5, [])
    assert len(contract.definition.assertions) == len(contract.definition.open_questions) == 1
    page = MarkdownIt().render(record.text)
    assert "<img" not in page and "<!--" not in page and "\x1b" not in page and page.count("<h2>") == 4


@given(model_text)
def test_escaped_text_reads_back(words):
    assert plain(inert(words)) == one_line(words)


@pytest.mark.parametrize(
    "typed",
    [
        "Writes: `a b.md`, `Out/**`",
        "writes: a b.md, Out/**",
        "WRITES : a b.md; ./Out/**",
        "**Writes:** `a b.md` `Out/**`",
        '- Writes: "a b.md", “Out/**”',
        "Writes: `a b.md` and `Out/**`.",
        "Writes:\n- a b.md\n- `Out/**`\n- Requires: none",
        "Writes: a b.md, Out\\**",
        "```\nWrites: **\n```\nWrites: a b.md,Out/**,",
    ],
)
def test_writes_are_read_as_people_type_them(typed):
    assert Plan(f"1. Step\n\n{typed}\nBudget: $1").writes == ["a b.md", "Out/**"]


@pytest.mark.parametrize("path", ["a, b.md", "none", "`tick`.md", "[draft] {x}.md", "**", "a;b"])
def test_any_path_survives_the_record(path):
    assert Plan.of(["Step"], [path, "z"], [], 1).writes == [path, "z"]
    assert globs.covers([path], path)


@pytest.mark.parametrize(
    ("typed", "usd"), [("$2.50", 2.5), ("2,50 $", 2.5), ("USD 3", 3), ("$1,200.00", 1200), ("$.5", 0.5)]
)
def test_a_budget_is_read_as_people_type_it(typed, usd):
    assert Plan(f"Budget: {typed}").budget == usd


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("1. Step", "no `Writes:` line"),
        ("Writes: a\nWrites: b", "two `Writes:` lines"),
        ("Writes: ../../a", "outside the task's folder"),
        ("Writes: /etc/passwd", "outside the task's folder"),
        ("Writes: a\nBudget: 1,200", "not a sum"),
        ("Writes: a\nBudget: €5", "not a sum"),
        ("Writes: a\nBudget: -1", "not a sum"),
    ],
)
def test_a_plan_that_cannot_be_enforced_names_the_cause(plan, cause):
    with pytest.raises(MalformedRecord, match=cause):
        Contract.of(Record(f"## Definition\n- [ ] x\n## Plan\n{plan}"), Location())


def test_assertions_and_answers_are_read_as_people_type_them():
    definition = Definition(
        "goal: G\n* [X] one\n- two\n3) three\n\n**Question:** A?\nANSWER: yes,\n- and more\n\n"
        "Question: B?\n\nAnswer:\n\nbelow\n\nQuestion: C?\nAnswer:  \n- [ ] four"
    )
    assert (definition.goal, definition.assertions) == ("G", ["one", "two", "three", "four"])
    assert [question.answer for question in definition.questions] == ["yes,\n- and more", "below", ""]


def test_the_digest_covers_the_words_and_the_folder_but_not_the_line_ends():
    def digest(text, folder="Trip"):
        return Contract.of(Record(text), Location(folder)).digest

    text = "## Definition\n- [ ] x\n## Plan\nWrites: a\n"
    assert digest(text) == digest(text.replace("\n", "\r\n")) == digest(f"Notes\n{text}## Execution\nRan")
    assert len({digest(text), digest(text, "Other"), digest(text.replace("x", "y")), digest(f"{text}2. More")}) == 4


@pytest.mark.parametrize(
    ("pattern", "path", "covered"),
    [
        ("*.md", "a.md", True),
        ("*.md", "sub/a.md", False),
        ("**/*.md", "a.md", True),
        ("Out", "Out/deep/a", True),
        ("Out", "Out-old/a", False),
        ("a.md", "A.md", False),
        ("caf\u00e9.md", "cafe\u0301.md", True),
        ("**", "AGENTS.md", False),
        ("*.md", "CLAUDE.md", False),
        ("Out", "Out/claude.local.md", False),
        ("**", "sub/agents.md", False),
        ("*AGENTS.md", "AGENTS.md", False),
        ("Out", "Out/AGENTS.md", False),
        ("AGENTS.md", "AGENTS.md", True),
        ("**", ".obsidian/app.json", False),
        (".*/**", ".obsidian/app.json", False),
        ("Out", "Out/.github/ci.yml", False),
        (".obsidian/*.json", ".obsidian/app.json", True),
    ],
)
def test_what_a_pattern_covers(pattern, path, covered):
    assert globs.covers([pattern], path) is covered
