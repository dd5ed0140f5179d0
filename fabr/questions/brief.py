"""A question's first message, which is meant to be enough for the answer."""

from datetime import date

from fabr.agent import briefs, carried_files, gather
from fabr.agent.prompt import prompt, tagged
from fabr.core import clients
from fabr.core.location import Location
from fabr.core.text import paragraphs, printable
from fabr.questions.question import Question
from fabr.tasks import nested_rules
from fabr.workspace import mirrors, sources


async def opening(question: Question) -> tuple[str, list[Location]]:
    """Returns the brief and the files that it carries."""
    workspace, boundary = question.workspace, await mirrors.mirrored(question.workspace, await question.boundary())
    earlier = [(one.text, answer) for one in question.earlier if (answer := one.answer)]
    listing, entries, is_all = await briefs.listing_of(boundary)
    last_files = earlier[-1][1].files if earlier else []  # A follow-up is likely to need them again.
    words = "\n".join([question.text, *last_files])
    carried = await carried_files.for_request(boundary, question.mask, words, entries, is_all)
    text = paragraphs(
        f"Today is {date.today():%A, %Y-%m-%d}. The folder is “{question.folder.name or workspace.root.name}”.",
        *await _rules(question),
        tagged("the_folder_now", listing),
        *[tagged("source", f"@{slug}/\n{await sources.guide(workspace, slug)}".strip()) for slug in boundary.mounts],
        tagged("files", carried.text),
        *(paragraphs(tagged("earlier_question", asked), tagged("your_answer", got.text)) for asked, got in earlier),
        prompt("client-words") if question.client else "",
        tagged("question", clients.marked(question.client, question.text)),
    )
    return printable(question.mask(text)), carried.places


async def _rules(question: Question) -> list[str]:
    workspace, folder = question.workspace, question.folder
    rules = await nested_rules.rules_in(workspace, folder)
    said = await nested_rules.remembered_by_others(workspace, folder)
    said += (await gather.recalled_for(question, question.text, folder.in_tree)).said
    files = [tagged("rules", file.as_given.strip()) for file in rules.files]
    return [*files, await gather.earlier_words(workspace, said, folder.in_tree)]
