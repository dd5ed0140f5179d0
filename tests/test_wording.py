"""No message in the app names a command or a variable for something that the app can do."""

import ast
import re
from pathlib import Path

import pytest
import typer

from fabr.agent import plain_lines
from fabr.cli.main import app
from fabr.client import preferences
from fabr.connectors.settings import SETTINGS
from fabr.core import amounts, complaints, grants, wording
from fabr.core.errors import FabrError

ROOT = Path(__file__).parents[1]
# What these say is read at a terminal, by another program or by the model.
NOT_FOR_THE_APP = (
    *("cli/", "api/", "mcp_server/", "telegram/", "demo/", "core/wording.py", "worker/notifications.py"),
    *("client/backups.py", "tasks/restoration.py", "client/source_import.py", "client/tasks/client_replies.py"),
)
COMMAND = r"\bfabr ([a-z][^`]*)"
OPTION = r"(?<![\w-])--[a-z]"


def modules():
    for file in sorted((ROOT / "fabr").rglob("*.py")):
        if not (name := file.relative_to(ROOT / "fabr").as_posix()).startswith(NOT_FOR_THE_APP):
            yield name, ast.parse(file.read_text())


def texts_in(node):
    """Each string but a docstring, with `X` for what an f-string fills in."""
    match node:
        case ast.Expr(ast.Constant()):
            pass
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from texts_in(child)


def errors_in(tree):
    """The cause, the fix and whether the app has words of its own, for each error that the module makes."""
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        assigned = {}
        for node in sorted((one for one in ast.walk(function) if hasattr(one, "lineno")), key=lambda one: one.lineno):
            match node:
                case ast.Assign([ast.Name(name)], value):
                    assigned[name] = value
                case ast.Call(callee, [cause, fix, *_], keywords) if ast.unparse(callee) in ERRORS:
                    cause, fix = (" ".join(texts_in(assigned.get(ast.unparse(one), one))) for one in (cause, fix))
                    yield cause, fix, any(keyword.arg == "in_app" for keyword in keywords)


def kinds_of(error):
    return {error.__name__}.union(*map(kinds_of, error.__subclasses__()))


ERRORS = kinds_of(FabrError) | {"super().__init__"}


def needs_the_terminal(text):
    return any(re.search(rf"{'' if name[0] == '-' else 'fabr '}{name}\b", text) for name in wording.TERMINAL_ONLY)


def commands_left(text):
    sentences = re.split(r"(?<=\.) (?=[A-Z])", text)
    return [one for one in sentences if re.search(COMMAND, one) and not needs_the_terminal(one)]


def test_each_command_that_a_message_names_has_a_control_or_needs_the_terminal():
    left = [
        f"{name}: {sentence}"
        for name, tree in modules()
        for text in texts_in(tree)
        for sentence in commands_left(wording.in_app(text))
    ]
    assert not left


def test_a_cause_is_true_everywhere_and_the_app_loses_nothing_of_a_fix():
    faults, seen = [], 0
    for name, tree in modules():
        for cause, fix, has_own_words in errors_in(tree):
            seen += 1
            prose = [re.sub("`[^`]*`", "", sentence) for sentence in commands_left(fix)]
            says_more = any(re.search(r"\b(and|or)\b|[;:]", sentence) for sentence in prose)
            names_option = re.search(OPTION, re.sub("`[^`]*`", "", fix))
            if re.search(COMMAND, cause) or (not has_own_words and (says_more or names_option)):
                faults.append(f"{name}: {cause}. {fix}")
    assert seen > 300 and not faults


def test_the_apps_own_words_name_no_command_that_it_has_a_control_for():
    for file in (ROOT / "frontend/src").rglob("*.svelte"):
        assert not commands_left(file.read_text().replace("</code>", "`")), file


def test_the_tables_hold_real_commands_and_all_that_settings_can_set(home):
    groups = typer.main.get_command(app).commands
    real = {f"{group} {word}".strip() for group, one in groups.items() for word in getattr(one, "commands", [""])}
    named = {name.removesuffix(" @") for name in (*wording.CONTROLS, *wording.TERMINAL_ONLY) if name[0] != "-"}
    assert named <= real | groups.keys()
    keys = {setting.name for setting in SETTINGS if setting.default is None}
    assert keys | {one.name for one in preferences.everything(home)} <= wording.LABELS.keys()


@pytest.mark.parametrize(
    ("fix", "in_app", "screen"),
    [
        (
            "Free some space. Run `fabr doctor`.",
            "Free some space. “Check everything” in Settings tells more.",
            "settings",
        ),
        ("See `fabr show a1`. Then see notes.md.", "Then see notes.md.", None),
        ('Try `fabr resume a1 --hint "Less. Please."`. Wait.', "Press Resume. Wait.", None),
        ("Run `fabr key set @bank`.", "Set its key under Sources.", "sources"),
        ("Run `fabr key set APIFY_TOKEN`.", "Set it in Settings.", "settings"),
        ("Change FABR_EFFORT or FABR_MODEL first.", "Change “Effort” or “Model” in Settings first.", "settings"),
        ("Run `fabr down`, then `fabr doctor`.", "Run `fabr down`, then `fabr doctor`.", None),
        ("Set FABR_HOME to another folder.", "Set FABR_HOME to another folder.", None),
    ],
)
def test_an_error_has_the_fix_for_its_reader(fix, in_app, screen):
    error = FabrError("It failed", fix)
    with wording.for_the_app():
        assert str(error) == f"It failed. {in_app}"
    assert str(error) == f"It failed. {fix}" and wording.screen_for(fix) == screen


@pytest.mark.parametrize(
    ("typed", "usd"),
    {
        "1,000": 1000,
        "$5": 5,
        "1.000,50": 1000.5,
        "2k": 2000,
        "1,5K": 1500,
        "1\u202f000": 1000,
        " 5 USD ": 5,
        "$1,234.56": 1234.56,
        "2,50": 2.5,
        ".5": 0.5,
        "0,075": 0.075,
        "0.250": 0.25,
        "1.125": 1.125,
        "0": 0,
    }.items(),
)
def test_a_sum_is_read_as_people_type_it(typed, usd):
    assert amounts.typed_budget(typed) == usd


@pytest.mark.parametrize("typed", ["lots", "-5", "5€", "1,00,0", "nan", "1e9", "$", "k", "9" * 99, "1,000,5"])
def test_what_is_no_sum_is_named(typed):
    with pytest.raises(FabrError, match=f"The budget is not valid: “{re.escape(typed[:9])}.*” is not a sum in dollars"):
        amounts.typed_budget(typed)


def test_a_sum_with_two_readings_is_refused_and_a_count_has_only_one():
    with pytest.raises(FabrError, match=r"“1\.500” could be \$1500 or \$1\.5\. Type 1500 or 1\.5\."):
        amounts.typed_budget("1.500")
    assert {amounts.typed_count(typed, "It") for typed in ("32,000", "32.000", "32k", "32000")} == {32_000}


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"error": {"message": "No."}}, "No."),
        ('{"error": {"message": "No.", "code": 402}}', "No."),
        ({"message": "Provider error", "metadata": {"raw": '{"error": {"message": "No."}}'}}, "Provider error: No."),
        ({"message": 'APIError - [{"error": {"message": "No."}}] Retried twice'}, "APIError - No."),
        ({"detail": [{"loc": ["body"], "msg": "Field required"}]}, "Field required"),
        ({"message": 'It failed: {"code": 7}'}, "It failed"),
        ('Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nOSError: No.', "OSError: No."),
    ],
)
def test_of_a_servers_error_only_its_words_are_kept(body, said):
    assert complaints.message_in(body) == said


def test_a_call_is_put_in_words_and_hides_nothing():
    assert plain_lines.line_to_come("write_file", {"path": "a.md"}) == "Write a.md"
    assert plain_lines.line_to_come("move", {"moves": [{"from": "a", "to": "b"}]}) == "Move (moves: from: a, to: b)"
    arguments = grants.exactly({"body": {"to": ["a\u202eb", 5], "x: y": None}, "path": "/a\nb"})
    lines = ['body.to (1): "a\\u202eb"', "body.to (2): 5", 'body."x: y": null', 'path: "/a\\nb"']
    assert grants.spelled_out(arguments).split("\n") == lines
