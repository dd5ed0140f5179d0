"""Telling by its English wording whether something that the person said was meant to outlast its task."""

import re
from enum import Enum, auto

from fabr.core.memory_entry import Said, Statement


class Reach(Enum):
    ONE_OFF = auto()  # "Make it shorter"
    UNCLEAR = auto()  # "Five nights"
    LIKELY = auto()  # "No emoji"
    LASTING = auto()  # "Never book a red-eye"


def _any_of(patterns: str) -> re.Pattern[str]:
    """Matches any of the patterns as whole words. Commas separate them."""
    choices = "|".join(pattern.strip() for pattern in patterns.split(","))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)")


_FOR_GOOD = _any_of(
    r"""always, never(?! mind), from now on, in (the )?future, going forward, next time, every time, whenever,
    as a rule, in general, by default, usually, any ?more, remember that, prefer\w*, favou?rite, allerg\w+,
    intoleran\w+, vegan, vegetarian, (i|we)( really)? (hate|dislike|love|avoid|only|can't stand)"""
)
_FOR_NOW = _any_of(r"(just|only) (for )?(this|today)\b.*, this (time|once), for now, (this \w+|today) only")
_MONEY = r"[$€£¥] ?\d[\d.]*k?|\d+ ?(dollars|euros|pounds|bucks|usd|eur|gbp|[$€£])"
_SPENDING = _any_of(
    rf"(under|below|over|above|than|within|up to|at most|(max|maximum|cap|limit|budget)( is| of| at|:)?) ({_MONEY})"
)
_LIMIT = _any_of(
    r"""must, mustn't, ha(s|ve) to, should(n't)?, can't, cannot, won't, (do|does)( not|n't), avoid, forbid\w*, banned,
    not allowed, only, at (most|least), the most, no (more|less|later|earlier) than, (under|below|within|up to) \d+\w*,
    max(imum)?, minimum, limit,
    (my|our) budget, polic(y|ies), every(thing)?, any(thing|one|body)?, each, all (my|our), stick to,
    (^|so )no (?!thanks|need|idea)\w+, ^(please )?(use|keep)(?! (the|this|that|up) ),
    nothing, refuse, (i|we)( need| use| keep| like|'d rather| would rather)"""
)
_ASKS_FOR_A_HABIT = _any_of(r"budget, prefer\w*, usual\w*, avoid, allerg\w+, limits?, do you (use|like)")
_ABOUT_THE_WORK = _any_of(
    r"""(make|keep|cut|do|try|leave|change|fix|get|like) (it|this|that|them), too \w+, again, redo, retry, rewrite,
    ^(just )?(finish|try|continue|proceed|carry on|go on|go ahead|skip|stop|wait), never mind, fewer,
    (short|long|brief|simpl|clear|tight|bigg|small|warm|friendli|nic|bett|cheap|fast)er, shorten, th(is|at) one,
    (more|less)(?! than),
    ^(drop|remove|delete|add|cut|fix|change|move|swap) (the|a|an|that|this), you (missed|forgot), wrong, typos?,
    ^(that|this|it)('s| is| was| should| isn't| doesn't)"""
)
_POINTS_AT_THE_WORK = _any_of("the, it, this, that, these, those, here")
_SAYS_NOTHING = re.compile(
    r"(\W|\b(good|great|fine|nice|ok|okay|yes|no|not|quite|thanks|thank you|please|looks|it's|that's|almost)\b)*"
)
_CLAUSE_END = re.compile(r"[.,;:!?](?:\s+|$)|\n|\s(?:but|and|-|—)\s")


def reach_of(said: Statement) -> Reach:
    """An entry reaches as far as the clause of it that reaches furthest."""
    text = said.text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if said.kind == Said.TITLE:  # It names a piece of work, so it never travels far.
        return Reach.UNCLEAR if _FOR_GOOD.search(text) or _SPENDING.search(text) else Reach.ONE_OFF
    if _FOR_GOOD.search(text):
        return Reach.LASTING
    sentences = [sentence for sentence in re.split(r"[.!?]\s|\n", text) if not _FOR_NOW.search(sentence)]
    if any(map(_SPENDING.search, sentences)):
        return Reach.LASTING
    clauses = [clause.strip() for sentence in sentences for clause in _CLAUSE_END.split(sentence)]
    if not said.question:  # A bare "no" or "shorter" says something when it answers a question.
        clauses = [clause for clause in clauses if not _is_remark(clause)]
    if not clauses:
        return Reach.ONE_OFF
    if _ASKS_FOR_A_HABIT.search(said.question.lower()):
        return Reach.LASTING
    if said.kind in (Said.NOTES, Said.HINT):  # A limit in these is most often a term of that one task.
        return Reach.UNCLEAR
    if said.kind == Said.REJECTION:
        clauses = [clause for clause in clauses if not _POINTS_AT_THE_WORK.search(clause)]
    return Reach.LIKELY if any(map(_LIMIT.search, clauses)) else Reach.UNCLEAR


def _is_remark(clause: str) -> bool:
    """Whether it only comments on the work at hand. A long clause may well say more."""
    return bool(_SAYS_NOTHING.fullmatch(clause) or (len(clause.split()) <= 8 and _ABOUT_THE_WORK.search(clause)))
