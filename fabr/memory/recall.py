"""Choosing which of the person's earlier words a task is given."""

import heapq
import re
import sqlite3
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, KeysView, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, islice, takewhile
from typing import NamedTuple

from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.memory_entry import Said, Statement, statements_in
from fabr.core.privacy import STATED_LOG
from fabr.core.text import counted
from fabr.memory import model_store, rule_folders, stated_log
from fabr.memory.meaning import LONGEST_TEXT, Meanings
from fabr.memory.reach import Reach, reach_of
from fabr.memory.subjects import may_matter, subjects_of
from fabr.workspace.workspace import Workspace

_QUERY_WORDS = 200
_YEAR_SECONDS = 365 * 86_400
_IN_ITS_RECORD = (Said.TITLE, Said.NOTES, Said.ANSWER)
_PREFIX = 5
_CANDIDATES = 1_000
_MOST_LASTING, _MOST_RELATED, _MOST_GUESSES = 15, 6, 8
_LONGEST_GUESS = 500
_WEIGHTS = {Reach.UNCLEAR: 1, Reach.LIKELY: 3, Reach.LASTING: 9}
_ALIKE = 0.6  # The share of their words that two entries have in common, if one may overrule the other.
# The cosines from which a preference, or any other entry, is taken to bear on a task, and what a cosine of 1 is worth.
_NEAR_PREFERENCE, _NEAR_OTHER, _MEANING_WEIGHT = 0.15, 0.4, 10
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about all an and are as at be by can do for from i if in into is it its me my of on or our out please
        s so that the their them these this to up was we what when which will with you your""",
    )
)
# Todos on any subject have these, so a packing list and a shopping list are not related by them.
_TODO_WORDS = frozenset(
    re.findall(
        r"\w+",
        """add after any before but check create d don each every file find fix folder get give has have help how just
        last let like list ll m make md more need new next no not note notes now one only plan prepare put re set should
        some t than then there they todo two txt up update use ve want who why would write""",
    )
)


@dataclass(frozen=True)
class _Entry:
    said: Statement
    reach: Reach
    subjects: frozenset[str]
    gist: str  # What its meaning is taken from.

    @classmethod
    def of(cls, said: Statement) -> "_Entry":
        """A preference holds wherever it was said, but "five nights" means something only with its todo."""
        reach = reach_of(said)
        occasion = said.task if reach is Reach.UNCLEAR else ""
        # A hint steers one piece of work, so a likeness to its task's title is not enough.
        gist = f"{said.text} {said.question} {'' if said.kind == Said.HINT else occasion}".strip()[:LONGEST_TEXT]
        return cls(said, reach, subjects_of(f"{said.text} {said.question} {occasion}"), gist)

    def is_worth_a_guess(self, subjects: frozenset[str], is_here: bool) -> bool:
        """For a task on these subjects, which has no word in common with the entry."""
        if self.reach is not Reach.UNCLEAR:
            return is_here or may_matter(self.subjects, subjects)
        is_a_reply = bool(self.said.question) or self.said.kind == Said.REJECTION
        return is_a_reply and (is_here or bool(self.subjects & subjects))


_Scored = list[tuple[float, Statement]]


class Memory:
    """An index of the log, in memory alone so that what is forgotten leaves no copy. It takes in only new lines."""

    def __init__(self) -> None:
        self._lines: set[bytes] = set()
        self.statements: list[Statement] = []
        self.unreadable_lines = 0
        self.meanings = Meanings()
        self._latest: dict[tuple[str, str, str | None, bool], int] = {}  # The latest entry among each set of repeats.
        self._entries: list[_Entry] = []
        self._index = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._index.execute(
            "CREATE VIRTUAL TABLE said USING fts5 (text, context, tokenize = 'porter unicode61 remove_diacritics 2')"
        )

    def take_in(self, lines: Sequence[bytes]) -> None:
        self._index.execute("BEGIN")
        if not self._lines.issubset(lines):
            self._lines, self.statements, self.unreadable_lines, self._latest = set(), [], 0, {}
            self._entries = []
            self._index.execute("DELETE FROM said")
            self.meanings.vectors.clear()
            self.meanings = Meanings()  # A new one, because a run of the model may still add to the old one.
            _words_in.cache_clear()
        parsed = [statements_in(line) for line in dict.fromkeys(lines) if line not in self._lines and line.strip()]
        self.unreadable_lines += parsed.count([])
        new = [said for found in parsed for said in found]
        rows = [(_storable(said.text), _storable(f"{said.question} {said.task}")) for said in new]
        self._index.executemany(
            "INSERT INTO said (rowid, text, context) VALUES (?, ?, ?)",
            ((number, *row) for number, row in enumerate(rows, len(self.statements))),
        )
        self._index.execute("COMMIT")
        self._lines.update(lines)
        for said in new:
            key = said.text, said.question, said.folder, said.kind == Said.REMEMBER
            if key not in self._latest or self.statements[self._latest[key]].at <= said.at:
                self._latest[key] = len(self.statements)
            self.statements.append(said)
            self._entries.append(_Entry.of(said))

    @property
    def complaint(self) -> str:
        if not self.unreadable_lines:
            return ""
        lines = counted(self.unreadable_lines, "line")
        return f"Passed over: {lines} of {STATED_LOG}. Each must be a whole JSON object with a `text`."

    @property
    def folders_with_rules(self) -> set[str]:
        return {folder for _, _, folder, is_rule in self._latest if is_rule and folder}

    def gists(self) -> list[str]:
        """Those to compare by meaning, as many as the model reads in a few seconds: preferences first, newest first."""
        entries = (self._entries[number] for number in self._latest.values())
        ranked = (entry for entry in entries if entry.reach is not Reach.ONE_OFF and entry.said.kind != Said.REMEMBER)
        first = heapq.nlargest(
            limits.COMPARED_ENTRIES, ranked, key=lambda entry: (entry.reach is not Reach.UNCLEAR, entry.said.at)
        )
        gists, room = [], limits.COMPARED_CHARS
        for gist in dict.fromkeys(entry.gist for entry in first):
            if (room := room - len(gist)) < 0:
                break
            gists.append(gist)
        return gists

    def recall(
        self, words: str, folder: str, task_id: str, lost: Container[str | None], likeness: Mapping[str, float]
    ) -> list[Statement]:
        """The folder's rules, those of `lost` folders, which it may have been, and then what bears on the words.

        `likeness` has the cosine of each gist with the words, and is empty without a model.
        """
        rules, maybe_rules, own, others = [], [], [], []
        for number in self._latest.values():
            said = self.statements[number]
            if said.kind == Said.REMEMBER:
                if said.binds(folder):
                    rules.append(said)
                elif said.folder in lost:
                    maybe_rules.append(said)
            elif not task_id or said.session != task_id:
                others.append(number)
            elif said.kind not in _IN_ITS_RECORD:
                own.append(said)  # A hint or a reason from an earlier run of this very task.
        if sum(len(rule.text) for rule in rules) > limits.REMEMBERED_CHARS:
            cause = f"The remembered rules for this folder are over {limits.REMEMBERED_CHARS:,} characters"
            raise FabrError(cause, "Drop some with `fabr forget`.")
        bearing = self._bearing_on(words, folder, others, likeness)
        most = limits.RECALLED_ENTRIES_BY_MEANING if likeness else limits.RECALLED_ENTRIES
        return rules + _fitting(chain(reversed(maybe_rules), own[-_MOST_RELATED:], bearing), most)

    def _bearing_on(
        self, words: str, folder: str, numbers: list[int], likeness: Mapping[str, float]
    ) -> Iterator[Statement]:
        """Best first. Each group has its own limit, so that no amount of chatter crowds out a lasting preference."""
        relevance, subjects = self._relevance(words), subjects_of(f"{words} {folder}")
        now, nearness = time.time(), _nearness_to(folder)
        lasting: _Scored = []
        related: _Scored = []
        guesses: _Scored = []
        for number in numbers:
            entry = self._entries[number]
            if entry.reach is Reach.ONE_OFF:
                continue
            said, is_lasting = entry.said, entry.reach is not Reach.UNCLEAR
            freshness = 1 + 0.25 / (1 + max(now - said.at.timestamp(), 0) / _YEAR_SECONDS)
            weight = _WEIGHTS[entry.reach] * nearness(said.folder) * freshness
            by_word, by_subject = relevance.get(number, 0), len(entry.subjects & subjects)
            is_short = len(said.text) <= _LONGEST_GUESS
            near_enough = _NEAR_PREFERENCE if is_lasting else _NEAR_OTHER
            by_meaning = _MEANING_WEIGHT * max(likeness.get(entry.gist, 0) - near_enough, 0)
            if is_lasting and (by_word or by_meaning or (by_subject and is_short)):
                lasting.append(((by_word + by_meaning + by_subject) * weight, said))
            elif by_word or by_meaning:
                related.append(((by_word + by_meaning) * weight, said))
            elif is_short and entry.is_worth_a_guess(subjects, is_here=bool(folder) and said.folder == folder):
                guesses.append((weight, said))
        groups = [heapq.nlargest(_CANDIDATES, group, key=lambda pair: pair[0]) for group in (lasting, related, guesses)]
        limited = map(islice, map(_varied, groups), (_MOST_LASTING, _MOST_RELATED, _MOST_GUESSES))
        return _with_revisions(chain(*limited), [said for group in groups for _, said in group])

    def search(self, words: str) -> list[Statement]:
        """Those that hold every word in some form, or the very text."""
        query = " ".join(_terms(_words_in(words)))
        rows = self._index.execute("SELECT rowid FROM said WHERE said MATCH ?", [query]) if query else []
        numbers, wanted = {number for (number,) in rows}, words.casefold()
        found = (
            said for number, said in enumerate(self.statements) if number in numbers or wanted in said.text.casefold()
        )
        return sorted(dict.fromkeys(found), key=lambda said: said.at)

    def _relevance(self, words: str) -> dict[int, float]:
        """A word's first letters count too, because the stemmer does not take `photos` and `photographs` to be one."""
        terms = _terms(word for word in _words_in(words) if word not in _TODO_WORDS)
        query = " OR ".join([*terms, *(f'{term[: _PREFIX + 1]}"*' for term in terms if len(term) > _PREFIX + 1)])
        sql = "SELECT rowid, -bm25(said, 1, 0.5), -bm25(said, 1, 0) FROM said WHERE said MATCH ?"
        # A hint steers one piece of work, so a likeness to its task's title is not enough.
        return {
            number: by_text if self.statements[number].kind == Said.HINT else by_all
            for number, by_all, by_text in (self._index.execute(sql, [query]) if query else [])
        }


class Recalled(NamedTuple):
    said: list[Statement]
    complaint: str  # About the log's damaged lines.


async def recalled(workspace: Workspace, words: str, folder: str, task_id: str, say: Callable[[str], None]) -> Recalled:
    """What a task or a question in the folder is given. `say` is told if the model is wanted but cannot be used."""
    memory, likeness = await memory_of(workspace), dict[str, float]()
    if model_store.is_wanted(workspace.home):
        title = words.strip().partition("\n")[0]  # It is also compared alone, because long notes would drown it.
        queries = [f"{text.strip()} {folder.replace('/', ' ')}"[:LONGEST_TEXT] for text in (title, words)]
        likeness = await memory.meanings.likeness(workspace.home, queries, memory.gists(), say)
        memory = await memory_of(workspace)  # Something may have been forgotten while the model ran.
    lost = rule_folders.lost(workspace, memory.folders_with_rules)
    return Recalled(memory.recall(words, folder, task_id, lost, likeness), memory.complaint)


async def memory_of(workspace: Workspace) -> Memory:
    memory, lines = _memory(workspace.id, threading.get_ident()), await stated_log.lines(workspace)
    memory.take_in(lines)
    if await rule_folders.follow(workspace, memory.folders_with_rules):
        memory.take_in(await stated_log.lines(workspace))
    return memory


@lru_cache(maxsize=4)  # A task in a workspace inside another reads the logs of both.
def _memory(workspace: str, _thread: int) -> Memory:
    """A worker has a thread for each workspace, and a Memory is not safe to share."""
    return Memory()


def _terms(words: Iterable[str]) -> list[str]:
    """In quotes, so that no word is taken for an operator."""
    return [f'"{word}"' for word in words][:_QUERY_WORDS]


@lru_cache(maxsize=4 * _CANDIDATES)
def _words_in(text: str) -> KeysView[str]:
    return dict.fromkeys(word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FUNCTION_WORDS).keys()


def _varied(candidates: _Scored) -> Iterator[Statement]:
    """Best first, where an entry counts for less the more of its words have been given already.

    Without that, a hundred remarks on the task's commonest word would crowd out the one rule on another.
    """
    heap, given = [(-score, number) for number, (score, _) in enumerate(candidates)], set[str]()
    while heap:
        _, number = heapq.heappop(heap)
        score, said = candidates[number]
        words = _words_in(said.text)
        worth = score * ((len(words - given) + 0.1) / (len(words) + 3)) ** 3
        if heap and worth < -heap[0][0]:
            heapq.heappush(heap, (-worth, number))
        else:
            given.update(words)
            yield said


def _with_revisions(ranked: Iterable[Statement], candidates: list[Statement]) -> Iterator[Statement]:
    """After each entry comes the latest that says nearly the same, because that may correct it."""
    holding = defaultdict(list)
    for said in candidates:
        for word in _words_in(said.text):
            holding[word].append(said)
    for said in ranked:
        yield said
        words = _words_in(said.text)
        rarest = sorted((holding[word] for word in words), key=len)[:3]
        later = (other for group in rarest for other in group if other.at > said.at)
        alike = (
            other
            for other in later
            if len(words & (theirs := _words_in(other.text))) >= _ALIKE * max(len(words), len(theirs))
        )
        yield from heapq.nlargest(1, alike, key=lambda other: other.at)


def _nearness_to(folder: str) -> Callable[[str | None], float]:
    parts = folder.split("/") if folder else []

    @cache
    def nearness(other: str | None) -> float:
        theirs = other.split("/") if other else []
        shared = list(takewhile(lambda pair: pair[0] == pair[1], zip(parts, theirs, strict=False)))
        steps = len(parts) + len(theirs) - 2 * len(shared)
        return 1 + 0.5 / (1 + (2 if other is None else steps))

    return nearness


def _fitting(ranked: Iterable[Statement], most: int) -> list[Statement]:
    """Whole entries only, because they are quoted word for word."""
    chosen, room = dict[Statement, None](), limits.RECALLED_CHARS
    for said in ranked:
        if (size := len(said.text) + len(said.question)) <= room and said not in chosen:
            chosen[said] = None
            room -= size
        if len(chosen) == most:
            break
    return list(chosen)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()
