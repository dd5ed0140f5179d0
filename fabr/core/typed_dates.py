"""A day or a repeat that is typed in words, alone or at the end of a title."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from fabr.core.cron import first_due
from fabr.core.dates import TwoDays, read_day, weekday_of

_LONGEST_WORDS = 12
_REPEAT = re.compile(
    r"(every|each|alternate|once a|hourly|daily|(bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annually)\b"
    r"|(on )?((mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends)\b|.* of (every|each) month\b"
)
_WEEKDAY = r"(?:mon(?!th)|tue|wed|thu|fri|sat|sun)[a-z]*"
_REPEAT_IF_ALONE = re.compile(
    r"[@*]|([\d*,/-]+ ){3}\S+ \S+$"  # As in crontab.
    rf"|{_WEEKDAY}(?:[ ,&/-]|and|to)+{_WEEKDAY}|(?!.*\bend ).* of the month\b|.* (when done|after completion)$"
)
_START = re.compile(r"(.+?),? (?:from|starting(?: on| from)?) (.+)")
_TIME = re.compile(
    r" (?:at \d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?|\d{1,2}(?:[:.]\d\d)? ?[ap]m|\d{1,2}:\d\d"
    r"|(?:in the )?(?:morning|afternoon|evening)|(?:at )?(?:noon|night))$",
    re.I,
)
# In a title, these are more likely a plain word, a number or a version.
_NO_DAY = re.compile(r"suns?|sat|weds?|\d[\d. ]*|\d+-w.*|(the )?\d+(st|nd|rd|th)")
# After one of these, a day is what the todo is about, or part of a name.
_NOT_BEFORE_A_DAY = re.compile(
    r"the|an?|my|our|your|his|their|of|from|to|for|about|since|until|till|after|before|than|and|or|not|is|was|as"
    r"|on|in|last|next|every|each|other|first|second|third|\d+(st|nd|rd|th)|dated|&"
    r"|plan|review|summari[sz]e|enjoy|love|hate"
    r"|black|good|cyber|easter|palm|ash|shrove|maundy|holy|super|casual|freaky"
)
_NOT_CAPITALISED = re.compile(r"(Today|Tonight|Tomorrow|Every|Each|Next|This|In|On|By|[A-Z][a-z]+ly)\b")


class Timing(NamedTuple):
    due: date
    repeat: str = ""


class DatedTitle(NamedTuple):
    title: str  # What is left of it.
    timings: list[Timing]  # What its last words could mean.


def is_repeat(text: str) -> bool:
    return bool(_REPEAT.match(" ".join(text.lower().split())))


def read_timing(text: str, today: date, due: date | None = None) -> Timing:
    """A repeat begins on its first day from `due`, or else from today. Raises ValueError with the cause."""
    words = " ".join(text.split())
    if not (is_repeat(words) or _REPEAT_IF_ALONE.match(words.lower())):
        return Timing(read_day(_TIME.sub("", words), today))  # A todo has no hour.
    with suppress(ValueError):
        return Timing(first_due(words, due or today), words)
    if found := _START.fullmatch(words.lower()):  # A file cannot hold `from friday`.
        words = f"{found[1]} from {read_day(found[2], today)}"
    return Timing(first_due(words, today), words)


def possible_timings(text: str, today: date, due: date | None = None) -> list[Timing]:
    """Where the person sees the result, words that could be two days give both, with the later one first."""
    try:
        return [read_timing(text, today, due)]
    except TwoDays as doubt:
        if is_repeat(text):
            raise
        return [Timing(day) for day in reversed(doubt.days)]


def read_title(title: str, today: date) -> DatedTitle:
    """Only its last words count, and never all of them. A todo has no hour, so a day's time stays in the title."""
    title = " ".join(title.split())
    found = _ending_of(title, today)
    if not found and (time := _TIME.search(title)) and (found := _ending_of(title[: time.start()], today)):
        return found._replace(title=found.title + time[0])
    return found or DatedTitle(title, [])


def _ending_of(title: str, today: date) -> DatedTitle | None:
    words = title.rstrip(".!").split()
    for cut in range(max(1, len(words) - _LONGEST_WORDS), len(words)):
        if timings := _timings_in_title(" ".join(words[cut:]), today):
            rest = " ".join(words[:cut]).rstrip(" ,;:-\u2013")
            return DatedTitle(rest, timings) if rest and not _is_part_of_title(words[:cut], words[cut]) else None
    return None


def _timings_in_title(ending: str, today: date) -> list[Timing]:
    if _NO_DAY.fullmatch(ending.lower()) or re.search(r"[^\w ,:./&-]", ending):
        return []
    if (named := re.search(rf"\b{_WEEKDAY}", ending.lower())) and weekday_of(named[0]) is None:
        return []  # A date may begin with its weekday, and `Monica 20 Jan` does not.
    with suppress(OverflowError, ValueError):
        timings = possible_timings(ending, today)
        if is_repeat(ending):
            return timings
        is_a_guess = len(timings) > 1 and re.search(r"\d", ending)  # As with 03/04/2027.
        if not (is_a_guess or timings[0].repeat or timings[0].due < today or _TIME.search(ending)):
            return timings
    return []


def _is_part_of_title(before: list[str], first: str) -> bool:
    """As in `Notes from Monday`, `Shop on Black Friday` and `Read USA Today`."""
    is_in_a_name = first == "The" or (len(before) > 1 and before[-1][0].isupper() and _NOT_CAPITALISED.match(first))
    is_led_in = first.lower() in ("on", "by", "due", "every", "each")
    return bool(is_in_a_name or (not is_led_in and _NOT_BEFORE_A_DAY.fullmatch(before[-1].lower())))
