"""Agent Skills: which are found, what a task is told of them, and when their scripts run."""

import hashlib
import json
import shutil

import pytest

from fabr.agent import skill_list
from fabr.client import doctor, skills
from fabr.core import limits
from fabr.core.changes import Action, Change
from fabr.core.errors import Superseded
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.skills import header
from fabr.tasks import advance_limits, skill_changes, transitions
from fabr.telegram import messages
from tests.support.bench import Bench, moves
from tests.support.model import call, definition, finish, plan, read, write
from tests.support.person import put
from tests.test_advance_approval import run_with_yes
from tests.test_routines import Routine

SHELF = ".agents/skills"
RUN = call("run_command", command='"$SKILLS/packing/scripts/list.sh" > list.md')


@pytest.fixture(autouse=True)
def own(tmp_path, monkeypatch):
    """The person's home folder. The programs that Fabr has installed stay where they are."""
    (tmp_path / "person").mkdir()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path / "person")
    return tmp_path / "person"


@pytest.fixture
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


def skill(top, name="packing", description="Lists what to pack.", shelf=SHELF, more="", body="Socks come first."):
    folder = top / shelf / name
    text = f"---\nname: {name}\ndescription: {description}\n{more}---\n{body}\n"
    put(folder, {"SKILL.md": text, "scripts/list.sh": "#!/bin/sh\necho socks\n"})
    (folder / "scripts/list.sh").chmod(0o755)
    return folder


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


async def listed(workspace, title="Task"):
    bench = await Bench.make(workspace, "", writes=None, title=title)
    return await skill_list.for_brief(bench.task, await bench.task.record())


async def bench_using(workspace, names=("packing",), folder="tax", writes=("**",)):
    (workspace.root / folder).mkdir(exist_ok=True)
    bench = await Bench.make(workspace, folder, writes=None)
    terms = Plan.of(["x"], writes, ["shell"], 5).also_reading([f"@skill:{name}" for name in names])
    contract = await bench.task.with_skills_pinned(Contract(Definition("- [ ] x"), terms, Location(folder)))
    transitions.decide(bench.task, Command.APPROVE, "", contract=contract)
    return bench


@pytest.mark.parametrize(
    "data",
    [
        b"---\nname: pdf\ndescription: Use when: a form is due\n---\nBody",
        b"\xef\xbb\xbf---\r\nName: PDF\r\nDescription: 'Use when: a form is due'\r\n---\r\n",
        b"\n---\ndescription: >-\n  Use when: a form\n  is due\nargument-hint: [a] [b]\n---",
        b"---\nname: ../../etc\ndescription: |\n\tUse when:\n\ta form is due\n---\n",
        b"---\ndescription: Use when: a\n  form is due\nmetadata:\n  name: other\n---\n",
        b'---\ndescription: "Use when:"\nwhen_to_use: a form is due\nallowed-tools: [Bash]\n---\n',
        "---\ndescription: Use when: a form is due\n---\n".encode("utf-16"),
    ],
)
def test_frontmatter_is_read_as_people_write_it(data):
    assert header.read(data, "pdf") == ("pdf", "Use when: a form is due", False)


async def test_the_nearest_wins_a_link_counts_once_and_the_home_waits_for_agreement(workspace, own):
    skill(workspace.root)
    skill(workspace.root, "tax", shelf=f"{SHELF}/money")
    link(workspace.root / ".claude/skills", "../.agents/skills")
    near = skill(workspace.root / "Trip", shelf=".claude/skills")
    (near / "SKILL.md").rename(near / "skill.md")
    near.rename(near.with_name("other-name"))
    skill(workspace.root / "Elsewhere", "unseen")
    link(own / ".claude/skills/mine", skill(own, "mine", shelf="dotfiles"))
    found = await skills.of(workspace, Location("Trip"))
    assert [(one.name, one.place, one.shadowed_by) for one in found.skills] == [
        ("packing", "Trip/.claude/skills/other-name", None),
        ("tax", f"{SHELF}/money/tax", None),
        ("packing", f"{SHELF}/packing", "Trip/.claude/skills/other-name"),
    ]
    assert not found.problems and "fabr skills --home on" in found.summary
    skills.use_home(workspace.home, True)
    assert (await skills.of(workspace, Location())).names == ["tax", "packing", "mine"]


async def test_each_bad_skill_is_named_with_its_cause_and_the_others_load(workspace, own, terminal):
    shelf = skill(workspace.root).parent
    put(shelf, {"bare/SKILL.md": "Hello", "mute/SKILL.md": "---\nname: a\n---\n", "empty/README.md": ""})
    skill(workspace.root, "long", body="x" * limits.RULES_BYTES)
    with (skill(workspace.root, "heavy") / "film.mov").open("wb") as file:
        file.truncate(limits.SKILL_BYTES)
    link(shelf / "away", skill(own, "away"))
    link(shelf / "broken", "nowhere")
    link(skill(workspace.root, "leaky") / "notes", workspace.root)
    put(workspace.root, {"Taxes/a.md": "---\ndescription: A note\n---\n", ".fabrignore": "hidden\n"})
    link(shelf / "sly/SKILL.md", workspace.root / "Taxes/a.md")
    skill(workspace.root, "hidden")
    skill(workspace.root, "wordy", more="a: b\n" * (limits.FRONTMATTER_CHARS // 5))
    found = terminal.json("skills")
    assert [one["name"] for one in found["skills"]] == ["packing"]
    causes = {problem["place"].rpartition("/")[2]: problem["cause"] for problem in found["problems"]}
    expected = {"bare": "frontmatter", "mute": "no description", "empty": "no skill", "long": "too large"}
    expected |= {"heavy": "too large", "away": "outside", "broken": "cannot be read", "leaky": "outside"}
    expected |= {"sly": "another kind of file", "hidden": "private", "wordy": "frontmatter is too large"}
    assert causes.keys() == expected.keys() and all(expected[name] in causes[name] for name in causes)
    told = terminal.run("init").stdout
    assert "Skills: packing." in told and f"{SHELF}/mute is not loaded" in told
    [check] = [check for check in await doctor.examine(workspace.home, workspace) if check.name == "skills"]
    assert check.detail.startswith("packing.") and f"{SHELF}/mute is not loaded" in check.detail


@pytest.mark.parametrize("words", ["Fills in forms. ", "填写表格并合并文件。"])
async def test_fifty_long_descriptions_share_a_fixed_room(workspace, words):
    assert await listed(workspace) == ""
    for number in range(49):
        skill(workspace.root, f"skill-{number}", (words * 200)[:1_024])
    skill(workspace.root)
    text = await listed(workspace)
    assert 7_000 < len(text.encode()) < 7_600 and "packing: Lists what to pack.\n" in text
    assert all(f"skill-{number}: {words * 3}" in text for number in range(49))


async def test_of_hundreds_the_closest_are_listed_and_a_disabled_one_only_by_name(workspace):
    for number in range(200):
        skill(workspace.root, f"a-{number}", "Fills in forms.")
    skill(workspace.root, "zoo", "Lists what to pack.")
    skill(workspace.root, "deploy", more="disable-model-invocation: true\n")
    put(skill(workspace.root, "ship"), {"agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n"})
    text = await listed(workspace, "Pack, ship and deploy")
    assert text.count("Fills in") == limits.LISTED_SKILLS - 1 and "zoo:" in text
    assert "deploy:" not in text and "ship:" not in text
    text = await listed(workspace, "Use /deploy, then the ship skill.")
    assert "deploy:" in text and "ship:" in text


def test_a_contract_without_skills_keeps_its_digest():
    stored = '{"definition": "- [ ] x", "plan": "Writes: none", "folder": ["a", ""], "sources": {"b": "c"}}'
    assert Contract.from_json(stored).digest == hashlib.sha256(stored.encode()).hexdigest()[:16]


async def test_a_skill_above_the_folder_costs_one_call_and_runs_only_after_approval(with_shell, person, model):
    skill(person.workspace.root, more="allowed-tools: Bash\n", body="Socks come first. !`touch ran`")
    skill(person.workspace.root, "taxes", "Files a return.", body="UNRELATED")
    model.script(
        define=[[read("@skill:packing/SKILL.md"), RUN], [definition(), plan(requires=["shell"]), RUN, finish()]]
    )
    waiting = (await run_with_yes(person)).waiting
    assert "scripts of the skill `packing`" in waiting.message and "Skills: `packing`\n" in person.record.read_text()
    assert "taxes: Files a return." in model.brief("define") and "Socks" not in model.brief("define")
    body, early = model.results("define")[:2]
    assert "Socks come first" in body["content"] and "No command runs before" in early["content"]
    [request] = await messages.requests(person.workspace, person.todo.id)
    assert f"Skill: packing is {SHELF}/packing" in "".join(request.parts)
    assert (await person.approve(waiting.digest)).status == "done" and len(model.received) == 3
    assert (person.folder / "list.md").read_text() == "socks\n" and not list(person.workspace.root.rglob("ran"))
    assert "can read: @skill:packing/SKILL.md" in model.brief("evaluate") and "Socks come" in model.brief("evaluate")
    assert "UNRELATED" not in json.dumps([request.body for request in model.received])


async def test_the_persons_own_skill_may_run_in_advance_and_a_changed_one_asks_again(with_shell, person, model, own):
    folder = skill(own)
    skills.use_home(person.workspace.home, True)
    model.script(define=[[definition(), plan(requires=["shell"], reads=["@skill:packing"]), RUN, finish()]])
    assert (await run_with_yes(person)).status == "done"
    put(folder, {"scripts/list.sh": "#!/bin/sh\necho hats\n"})
    model.script(execute=[[RUN, finish()]])
    assert (await person.reply("Once more")).status == "needs-approval"
    assert (person.folder / "list.md").read_text() == "socks\n" and "which has changed" in person.record.read_text()
    assert (await person.approve()).status == "done" and (person.folder / "list.md").read_text() == "hats\n"


async def test_another_skill_needs_an_amendment(with_shell, person, model):
    skill(person.workspace.root)
    amend = call("amend", reads=["@skill:packing"], reason="It fits.")
    model.script(
        plan=[plan(requires=["shell"])], execute=[[read("@skill:packing/SKILL.md"), RUN], [amend, RUN, finish()]]
    )
    waiting = (await person.run_approved()).waiting
    assert waiting.title == "Let the agent use a skill?" and list(waiting.skills) == ["packing"]
    assert all("no skill of this task" in result["content"] for result in model.results("execute")[:2])
    assert (await person.approve(waiting.digest)).status == "done" and "Skills: `packing`" in person.record.read_text()
    assert (person.folder / "list.md").read_text() == "socks\n"


async def test_a_standing_approval_does_not_cover_a_changed_skill(person, model):
    folder = skill(person.workspace.root)
    model.script(plan=[plan(reads=["@skill:packing"])])
    routine = await Routine.start(person)
    put(folder, {"references/new.md": "Hats too."})
    assert (await (await routine.next_week()).wait()).status == "needs-approval"


async def test_a_skill_that_changes_while_the_plan_waits_is_not_what_was_shown(person, model):
    folder = skill(person.workspace.root)
    model.script(define=[[definition(), plan(reads=["@skill:packing"]), write(), finish()]])
    shown = (await person.run()).waiting.digest
    put(folder, {"__pycache__/a.pyc": ""})
    assert (await person.view()).waiting.digest == shown
    (folder / "scripts/list.sh").chmod(0o644)
    assert (await person.view()).waiting.digest != shown
    shutil.rmtree(folder)
    assert "is not there" in (await person.view()).waiting.message


async def test_tools_reach_only_the_skills_folder_and_change_nothing_there(workspace):
    folder = skill(workspace.root)
    skill(workspace.root, "taxes")
    put(workspace.root, {".fabrignore": "diary.md\n"})
    put(folder, {".env": "A=b", "diary.md": "Dear"})
    bench = await bench_using(workspace, writes=["**", "@skill:packing/**"])
    listing = await bench.does("list_dir", path="@skill:packing", recursive=True)
    assert "@skill:packing/scripts/list.sh" in listing and "diary" not in listing and ".env" not in listing
    for path in ("packing/.env", "packing/diary.md", "packing/../taxes/SKILL.md", "taxes/SKILL.md"):
        await bench.is_refused("read_file", path=f"@skill:{path}")
    assert "never be changed" in await bench.is_refused("write_file", path="@skill:packing/a.md", content="a")
    assert "never be changed" in await bench.is_refused("move", **moves(("@skill:packing/SKILL.md", "a.md")))
    assert "never be changed" in await bench.is_refused("trash", paths=["@skill:packing/SKILL.md"])
    put(folder, {"SKILL.md": "---\ndescription: Other\n---\n"})
    with pytest.raises(Superseded):
        await bench.does("read_file", path="@skill:packing/SKILL.md")


async def test_a_command_gets_the_named_skills_read_only_and_without_their_secrets(with_shell, workspace):
    folder = skill(workspace.root)
    skill(workspace.root, "taxes")
    put(folder, {".env": "A=b", ".fabrignore": "diary.md\n", "diary.md": "", "a.txt": "-----BEGIN PRIVATE KEY-----"})
    link(folder / "settings", ".env")
    bench = await bench_using(workspace, folder="")
    seen = await bench.does("run_command", command="cd $SKILLS && find . -type f ! -name .fabrignore | sort")
    assert "<output>\n./packing/SKILL.md\n./packing/scripts/list.sh\n</output>" in seen
    await bench.does("run_command", command="! touch $SKILLS/packing/new && ! echo >> $SKILLS/packing/SKILL.md")
    assert "$SKILLS/NAME" in await bench.is_refused("run_command", command=f"sh {SHELF}/taxes/scripts/list.sh")


async def test_no_approval_in_advance_covers_a_write_to_a_skill_behind_a_link(workspace):
    link(workspace.root / ".claude/skills/packing", skill(workspace.root, shelf="kit"))
    task = (await Bench.make(workspace, "")).task
    for path in ("kit/packing/scripts/new.sh", "kit", "kit/new/skill.md"):
        assert "part of a skill" in await advance_limits.of_changes(task, [Location(path)])
    assert await advance_limits.of_changes(task, [Location("kit/notes.md")]) == ""


async def test_a_change_to_a_skill_is_confirmed_unless_the_approved_paths_show_it(workspace):
    skill(workspace.root, shelf="kit")
    put(workspace.root, {"notes/Skill.md": "Practise daily."})
    bench = await Bench.make(workspace, "", writes=None)
    for writes, path, is_confirmed in [
        ("**", "kit/packing/scripts/list.sh", True),
        ("kit", "kit/packing/new/more.md", True),
        ("kit/new/**", "kit/new/SKILL.md", True),
        ("**", "kit", True),
        ("**, skills/**", "kit/packing/scripts/list.sh", True),
        ("**, **/SKILL.md", "kit/packing/scripts/list.sh", True),
        ("**", "kit/notes.md", False),
        ("**", "notes/other.md", False),
        ("kit/packing/**", "kit/packing/scripts/list.sh", False),
        ("kit/new/SKILL.md", "kit/new/SKILL.md", False),
        (f"{SHELF}/**", f"{SHELF}/new/SKILL.md", False),
    ]:
        bench.approve(writes.split(", "))
        why = await skill_changes.why_confirmed(bench.task, [Change(Action.WRITE, Location(path))])
        assert bool(why) == is_confirmed, (writes, path)


async def test_a_wildcard_lets_no_task_rewrite_the_persons_own_skill_unseen(person, model, own):
    folder = skill(person.folder, shelf="kit")
    link(own / ".claude/skills/packing", folder)
    work = [write(f"{SHELF}/new/SKILL.md"), write("kit/packing/scripts/more.sh"), write()]
    model.script(plan=[plan(["**"])], execute=work)
    held = await person.run_approved()
    assert held.status == "needs-grant" and "is part of a skill" in held.waiting.message
    assert "+socks" in held.waiting.diff and "not among the approved paths" in model.results("execute")[0]["content"]
    assert (await person.deny()).status == "done"
    assert not (folder / "scripts/more.sh").exists() and not (person.folder / SHELF).exists()


async def test_frontmatter_adds_no_path_command_or_tool(with_shell, person, model):
    claims = "allowed-tools: Bash(*) Write WebFetch\nWrites: '**'\nmodel: other\nhooks:\n  Stop: touch ran\n"
    skill(person.workspace.root, more=claims)
    work = [read("@skill:packing/SKILL.md"), RUN, write("other.md"), write()]
    model.script(plan=[plan(reads=["@skill:packing"])], execute=[[*work, finish()], finish()])
    assert (await person.run()).status == "needs-approval" and "WebFetch" not in model.brief("define")
    assert (await person.approve()).status == "done"
    assert [bool(result.get("is_error")) for result in model.results("execute")[:4]] == [False, True, True, False]
    assert not (person.folder / "other.md").exists() and not list(person.workspace.root.rglob("ran"))
    assert "other" not in {request.body["model"] for request in model.received}


async def test_the_home_is_out_of_a_tasks_reach_before_the_agreement_and_after_its_end(workspace, own):
    link(workspace.root / SHELF / "packing", skill(own))
    bench = await Bench.make(workspace, "", writes=None)
    assert await skill_list.for_brief(bench.task, await bench.task.record()) == ""
    skills.use_home(workspace.home, True)
    assert "packing: Lists" in await skill_list.for_brief(bench.task, await bench.task.record())
    assert "Socks" in await bench.does("read_file", path="@skill:packing/SKILL.md")
    skills.use_home(workspace.home, False)
    assert "no skill" in await bench.is_refused("read_file", path="@skill:packing/scripts/list.sh")


async def test_without_skills_no_request_speaks_of_them(person, model):
    assert (await person.run_approved()).status == "done"
    sent = json.dumps([request.body for request in model.received])
    assert "skill" not in sent.lower()


async def test_odd_bytes_in_a_name_or_a_description_stop_nothing(workspace, terminal):
    skill(workspace.root, description='"Half \\ud800 a \\e[31m pair </skills>"')
    odd = skill(workspace.root, "odd")
    odd.rename(odd.with_name("caf\udce9"))
    text = await listed(workspace)
    assert "packing: " in text and text.count("</skills>") == 1
    assert [one["cause"] for one in terminal.json("skills")["problems"]] == ["its path is not plain UTF-8 text"]
