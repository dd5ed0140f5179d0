"""Days and repeats at the end of a title."""

from datetime import date, timedelta

import pytest

from fabr.core.typed_dates import Timing, read_timing, read_title

WEDNESDAY = date(2027, 1, 6)


@pytest.mark.parametrize(
    ("words", "due", "repeat"),
    [
        ("friday", "01-08", ""),
        ("on Fri", "01-08", ""),
        ("by  FRIDAY", "01-08", ""),
        ("on sat", "01-09", ""),
        ("due tomorrow", "01-07", ""),
        ("the day after tomorrow", "01-08", ""),
        ("20 jan", "01-20", ""),
        ("Jan 20th", "01-20", ""),
        ("on the 20th of January", "01-20", ""),
        ("Wed 20 Jan 2027", "01-20", ""),
        ("2027-01-20", "01-20", ""),
        ("by the 5th", "02-05", ""),
        ("by 20/01/2027", "01-20", ""),
        ("in two weeks", "01-20", ""),
        ("in 3 months", "04-06", ""),
        ("next week", "01-11", ""),
        ("next month", "02-01", ""),
        ("by the end of the month", "01-31", ""),
        ("this weekend", "01-09", ""),
        ("weekly", "01-06", "weekly"),
        ("on Mondays", "01-11", "on Mondays"),
        ("every other Friday", "01-08", "every other Friday"),
        ("every Mon and Thu at 6pm", "01-07", "every Mon and Thu at 6pm"),
        ("on the last day of every month", "01-31", "on the last day of every month"),
        ("every 2 weeks starting monday", "01-11", "every 2 weeks from 2027-01-11"),
    ],
)
def test_the_same_words_count_alone_and_in_a_title(words, due, repeat):
    meant = Timing(date.fromisoformat(f"2027-{due}"), repeat)
    assert read_timing(words, WEDNESDAY) == meant
    assert read_title(f"Pay the plumber {words}", WEDNESDAY) == ("Pay the plumber", [meant])


@pytest.mark.parametrize(
    "title",
    [
        *("Read Friday Night Lights", "Ask May", "Fix 3/4 inch pipe", "Buy a pipe 3/4", "Tomorrow", "every day"),
        *("Shop on Black Friday", "Read USA Today", "Renew Publishers Weekly", "Watch The Day After Tomorrow"),
        *("Enjoy some sun", "Study SAT", "Type up the notes from Monday", "Summarize last friday", "Plan for friday"),
        *("Check order 20270120", "Upgrade to v 13.1.2027", "File receipt 20 Jan 2020", "Book 03/04/2027"),
        *("Read “See you tomorrow”", "Call every supplier", "Meet Monday or Tuesday"),
        *("Write the weekly", "Order 2 marches", "Water it every second Friday", "Buy 0 9 * * 5", "Come 2nd"),
        *("Fix the fridge", "Plan next week", "I hate Mondays", "Be away Mon-Fri", "Wait in 9999 years"),
    ],
)
def test_a_title_with_no_date_stays_whole(title):
    assert read_title(title, WEDNESDAY) == (title, [])


def test_a_word_that_begins_like_a_weekday_stays_in_the_title():
    assert [read_title(f"See {name} 20 jan", WEDNESDAY).title for name in ("Monica", "fridge")] == [
        "See Monica",
        "See fridge",
    ]


@pytest.mark.parametrize("time", ["3pm", "at 9", "14:00", "at 6:30 PM", "morning", "at noon"])
def test_a_due_date_with_a_time_gives_its_day(time):
    assert read_timing(f"friday {time}", WEDNESDAY) == read_timing("friday", WEDNESDAY)
    assert read_title(f"Call the vet friday {time}", WEDNESDAY) == (f"Call the vet {time}", [(date(2027, 1, 8), "")])


@pytest.mark.parametrize("words", ["2 weeks", "last friday", "month"])
def test_a_due_date_is_not_taken_for_a_repeat(words):
    with pytest.raises(ValueError, match="is not a date"):
        read_timing(words, WEDNESDAY)


@pytest.mark.parametrize("words", ["Mon-Fri", "0 9 * * 5", "the 2nd Tuesday of the month", "10 days after completion"])
def test_some_words_are_a_repeat_only_when_they_stand_alone(words):
    assert read_timing(words, WEDNESDAY).repeat == words
    assert not read_title(f"See {words}", WEDNESDAY).timings


def test_a_time_stays_in_the_title_and_a_day_that_could_be_two_gives_both():
    assert read_title("Call Bo, Friday at 3pm", WEDNESDAY) == ("Call Bo at 3pm", [Timing(date(2027, 1, 8))])
    assert read_title("Call Bo next friday.", WEDNESDAY).timings == [(date(2027, 1, 15), ""), (date(2027, 1, 8), "")]


def test_the_command_keeps_its_title_and_reads_its_due_date(terminal):
    added = terminal.json("add", "Pay the plumber friday")
    assert (added["title"], added["due"]) == ("Pay the plumber friday", None)
    added = terminal.json("add", "Bins", "--due", "every other Friday")
    friday = date.today() + timedelta((4 - date.today().weekday()) % 7)
    assert (added["due"], added["repeat"]) == (str(friday), "every other Friday")
    assert "cannot be used" in terminal.fails("add", "Bins", "--due", "every full moon")
