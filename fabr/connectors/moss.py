"""Moss: indexes of documents, read only. Fabr ranks what it fetches, because Moss's query endpoint may be gone."""

import asyncio
import math
import re
from collections import Counter
from typing import Any, ClassVar

from pydantic import Field

from fabr.connectors import http, settings
from fabr.connectors.connector import Access, Act, Connector, Reply
from fabr.core.text import counted

PROJECT, KEY, BASE_URL = settings.MOSS

Item = dict[str, Any]


class _MossAct(Act):
    only_reads = True
    offset: http.Offset = 0

    def destination(self, access: Access) -> str:
        return f"Moss ({http.host_of(access[BASE_URL])})"

    def _listed(self, heading: str, entries: list[Item], *fields: str) -> Reply:
        lines = (http.compact({name: entry[name] for name in fields if name in entry}) for entry in entries)
        return Reply(http.excerpt("\n".join([heading, *lines]), self.offset))


class ListIndexes(_MossAct):
    """List the indexes of documents in the person's Moss project."""

    name = "moss_list_indexes"
    effect: ClassVar[str] = "Reads the list of indexes"

    async def send(self, access: Access, upload: bytes) -> Reply:
        if not (indexes := await _manage(access, "listIndexes")):
            return Reply("Moss returned no indexes.")
        heading = f"{counted(len(indexes), 'index', 'indexes')}:"
        return self._listed(heading, indexes, "name", "status", "docCount", "updatedAt")


class GetDocuments(_MossAct):
    """Read the documents of one Moss index: all of them, or those with the given `ids`. With a `query`, only those
    that share a word with it are shown, best first. It matches words, not meanings, so give synonyms too."""

    name = "moss_get_documents"
    index: str = Field(min_length=1, max_length=500, description="Its name.")
    ids: list[str] = Field([], max_length=200)
    query: str = Field("", max_length=2_000)
    effect: ClassVar[str] = "Reads documents of one index"

    async def send(self, access: Access, upload: bytes) -> Reply:
        only = {"options": {"docIds": self.ids}} if self.ids else {}
        if not (documents := await _manage(access, "getDocs", indexName=self.index, **only)):
            return Reply("Moss returned no documents.")
        heading = f"Moss returned {counted(len(documents), 'document')}."
        if self.query:
            documents = await asyncio.to_thread(_ranked, documents, self.query)
            heading += f" Sharing a word with the query, best first by Fabr's ranking: {len(documents) or 'none'}."
        return self._listed(heading, documents, "id", "text", "metadata")


async def _manage(access: Access, action: str, **arguments: Any) -> list[Item]:
    """The same endpoint and key also delete, so `action` must never come from the model."""
    response = await http.request(
        "POST",
        http.endpoint(access, BASE_URL, "v1", "manage"),
        headers={"x-project-key": access[KEY], "x-service-version": "v1"},
        json={**arguments, "action": action, "projectId": access[PROJECT]},
    )
    return response.read_as(list[Item])


def _ranked(documents: list[Item], query: str) -> list[Item]:
    """The documents that share a word with the query, best first by BM25 with its usual constants."""
    wanted = set(_words(query))
    counts = [Counter(_words(str(document.get("text") or ""))) for document in documents]
    usual_length = sum(count.total() for count in counts) / len(counts) or 1
    holders = Counter(word for count in counts for word in wanted & count.keys())
    rarity = {word: math.log(1 + (len(counts) - held + 0.5) / (held + 0.5)) for word, held in holders.items()}

    def score(count: Counter[str]) -> float:
        damping = 1.2 * (0.25 + 0.75 * count.total() / usual_length)
        return sum(weight * count[word] / (count[word] + damping) for word, weight in rarity.items())

    scored = sorted(zip(map(score, counts), documents, strict=True), key=lambda pair: -pair[0])
    return [document for points, document in scored if points]


def _words(text: str) -> list[str]:
    # Chinese and Japanese put no spaces between words, so each of their characters counts as one.
    return re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", text.casefold())


CONNECTOR = Connector("Moss", "moss", (PROJECT, KEY, BASE_URL), (ListIndexes, GetDocuments))
