"""What a tool call did, in words for the person."""

from fabr.core.text import one_line

# For each tool, what to say if the call worked, and what follows "Could not" if it failed. `{}` is the call's subject.
WORDS = {
    "list_dir": ("Listed {}", "list {}"),
    "read_file": ("Read {}", "read {}"),
    "read_original": ("Read {} as it was before", "read {} as it was before"),
    "search": ("Searched {}", "search {}"),
    "query": ("Queried {}", "query {}"),
    "for_each": ("Went through {}", "go through {}"),
    "write_file": ("Wrote {}", "write {}"),
    "edit_file": ("Edited {}", "edit {}"),
    "edit_workbook": ("Edited {}", "edit {}"),
    "fill_in": ("Filled in {}", "fill in {}"),
    "make_folder": ("Made the folder {}", "make the folder {}"),
    "move": ("Moved {}", "move {}"),
    "trash": ("Trashed {}", "trash {}"),
    "run_command": ("Ran {}", "run {}"),
    "install_packages": ("Installed packages with {}", "install packages with {}"),
    "list_pages": ("Listed the pages", "list the pages"),
    "get_page": ("Read the page {}", "read the page {}"),
    "create_page": ("Made the page {}", "make the page {}"),
    "update_page": ("Changed the page {}", "change the page {}"),
    "write_page_data": ("Wrote the data of the page {}", "write the data of the page {}"),
    "delete_page": ("Deleted the page {}", "delete the page {}"),
    "add_source": ("Added the source {}", "add the source {}"),
    "add_todos": ("Added {}", "add {}"),
    "ask": ("Asked you a question", "ask you a question"),
    "amend": ("Asked to change {}", "get permission to change {}"),
    "submit_definition": ("Said what done means", "say what done means"),
    "submit_plan": ("Made a plan", "make a plan"),
    "finish": ("Finished the work", "finish the work"),
    "submit_verdict": ("Checked the result", "give a verdict"),
}
_ANY_OTHER = ("Called {}", "call {}")


def line_for(summary: str, failure: str | None = None) -> str:
    """`summary` is a tool's name and then its subject. An outside call keeps its name, as its grant showed it."""
    name, _, subject = summary.partition(" ")
    if name not in WORDS:
        subject = summary
    if subject in (".", "in ."):
        subject = subject.replace(".", "the folder")
    worked, failed = (words.format(subject).strip() for words in WORDS.get(name, _ANY_OTHER))
    return worked if failure is None else f"Could not {failed}: {failure}"


def line_to_come(name: str, given: dict[str, object]) -> str:
    """For a call that has not been made yet. Each of its inputs is named, but for the path that it is about."""
    rest = {field: value for field, value in given.items() if field != "path" or name not in WORDS}
    subject = _spelled(given.get("path", "")) if name in WORDS else name
    line = WORDS.get(name, _ANY_OTHER)[1].format(subject).strip()
    return f"{line[0].upper()}{line[1:]}{f' ({_spelled(rest)})' if rest else ''}"


def _spelled(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_spelled(inner)}" for name, inner in value.items())
    return "; ".join(map(_spelled, value)) if isinstance(value, list) else one_line(str(value))
