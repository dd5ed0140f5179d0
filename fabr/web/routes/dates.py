"""Reading the days and repeats that are typed in the app. `today` is the day on the person's own calendar."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter

from fabr.client.tasks import todos
from fabr.core import typed_dates
from fabr.core.dates import checked_due
from fabr.core.typed_dates import Timing

router = APIRouter(prefix="/dates", tags=["dates"])


@dataclass(frozen=True)
class Meaning:
    due: date
    repeat: str | None

    @classmethod
    def of(cls, timing: Timing) -> "Meaning":
        return cls(checked_due(timing.due), timing.repeat or None)


@dataclass(frozen=True)
class TitleReading:
    title: str
    meanings: list[Meaning]


@router.get("/title")
async def read_title(text: str, today: date) -> TitleReading:
    """The title without the day or repeat that it ends in, and what those words could mean."""
    title, timings = typed_dates.read_title(text, today)
    return TitleReading(title, list(map(Meaning.of, timings)))


@router.get("/words")
async def read_words(text: str, today: date, due: date | None = None) -> list[Meaning]:
    """A repeat begins on its first day from `due`."""
    with todos.refusing_bad_dates(text):
        return list(map(Meaning.of, typed_dates.possible_timings(text, today, due)))
