"""What `init` finds that the person has set up already. It is slow to import."""

import asyncio

from fabr.client import rules_found, skills
from fabr.core.errors import FabrError
from fabr.workspace.workspace import Workspace

_FINDERS = {"Rules": rules_found.in_words, "Skills": skills.in_words}


def lines(workspace: Workspace) -> list[str]:
    told = []
    for label, in_words in _FINDERS.items():
        try:
            found = asyncio.run(in_words(workspace))
        except (FabrError, OSError) as error:  # The workspace is made all the same.
            found = str(error)
        if found:
            told.append(f"{label}: {found}")
    return told
