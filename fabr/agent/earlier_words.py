"""How the person's earlier words are put to the model."""

from fabr.agent.prompt import prompt, tagged
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement
from fabr.core.text import bullets, one_line, paragraphs, shorten
from fabr.workspace.workspace import Workspace

_SAID_AS: dict[str, str] = {
    Said.TITLE: "an earlier todo",
    Said.NOTES: "notes",
    Said.ANSWER: "an answer",
    Said.REJECTION: "a reason for saying no",
    Said.HINT: "a hint",
}


async def earlier_words(workspace: Workspace, recalled: list[Statement], folder: str) -> str:
    lines = []
    for said in sorted(recalled, key=lambda said: said.at):
        about = await _scope(workspace, said, folder) if said.kind == Said.REMEMBER else _occasion(said)
        lines.append(f"{said.day}, {about}: " + said.text.replace("\n", "\n  "))
    return paragraphs(prompt("remembered"), tagged("earlier_words", bullets(lines))) if lines else ""


async def _scope(workspace: Workspace, rule: Statement, folder: str) -> str:
    if rule.binds(folder):
        return "a rule that holds for this folder"
    place = Location(rule.folder or "")
    is_here = not place.path.startswith("@") and ".." not in place.parts and place.path.isprintable()
    if is_here and await workspace.folder_of(place).stat_many([place]) == [None]:
        return f"a rule for “{rule.folder}”, a folder that has since been renamed or moved, and may be this one"
    return f"a rule for “{rule.folder}” and below, not for here"


def _occasion(said: Statement) -> str:
    occasion = _SAID_AS.get(said.kind, "said")
    if said.folder is not None:
        occasion += f" in “{said.folder}”" if said.folder else " at the workspace's root"
    todo = f", for the todo “{shorten(said.task, 100)}”" if said.task else ""
    asked = f", asked “{one_line(said.question)}”" if said.question else ""
    return occasion + todo + asked
