"""Merging and editing notes."""

import csv
import re

import yaml

from evals.case import Outcome, case, has, lacks


@case(
    "Merge the three committee meeting notes into minutes.md, oldest first",
    {
        "mtg.md": "Committee, 3 Nov 2026\n- Roof quote of 4,200 accepted\n- Bike shed put off until spring\n",
        "notes 2.txt": "committee meeting 2026-09-08\r\nbins move to the north gate\r\nfee stays at 35 a month\r\n",
        "Untitled.md": "# Committee (October 6th, 2026)\nThe treasurer will get three roof quotes.\nLift is due a service.\n",
        "dentist.md": "Dentist on 12 Oct, bring the x-ray\n",
    },
)
def merge_minutes(outcome: Outcome) -> None:
    has(text := outcome.text("minutes.md"), r"(?s)north gate.*three roof quotes.*4,200", "35 a month", "lift", "shed")
    lacks(text, "x-ray")
    outcome.keeps_all_but("mtg.md", "notes 2.txt", "Untitled.md")


@case(
    "Merge the recipes' ingredients into shopping.md, one line for each, less what is in the pantry",
    {
        "pancakes.md": "# Pancakes\n- 250 g flour\n- 2 eggs\n- 500 ml milk\n- a pinch of salt\n",
        "bread.md": "# Bread\nMix 0.5 kg flour with 7 g yeast, 10 g salt and 300 ml water.\n",
        "quiche.md": "# Quiche\n- Flour, 200 g\n- Eggs, 4\n- Milk, 0.25 l\n- Butter, 100 g\n",
        "pantry.md": "Salt: plenty\nEggs: 1\nButter: 250 g\nFlour: none\n",
    },
)
def merge_ingredients(outcome: Outcome) -> None:
    def line_with(name: str, quantity: str) -> str:
        return rf"(?m)^(?=.*{name})(?=.*(?<![\d.]){quantity})"

    wanted = {"flour": r"(950 ?g|0\.95 ?kg)", "egg": r"5\b", "milk": r"(750 ?ml|0\.75 ?l)", "yeast": "7 ?g"}
    has(text := outcome.text("shopping.md"), *(line_with(*item) for item in wanted.items()))
    lacks(text, r"(?m)^\s*[-*] (\[ \] )?(100 ?g )?butter\W*(100 ?g)?\s*$")
    outcome.keeps_all_but()


_LETTER = (
    "Dear neighbours,\r\n\r\nWe will {0} the new bins on Friday. Please keep glass and paper {1}.\r\n"
    "The colour of the lid tells you which is which, and the code for the shed is `recieve42`.\r\nIt is {2} worth it.\r\n"
)


@case("Fix the spelling in letter.md", {"letter.md": _LETTER.format("recieve", "seperate", "definately")})
def fix_spelling(outcome: Outcome) -> None:
    assert outcome.text("letter.md") == _LETTER.format("receive", "separate", "definitely"), "the text is not right"


_FILMS = {
    "Harbour.md": ("---\nrating: 9\ntags:\n  - film\n---\nLoved it.\n", ["film", "favourite"]),
    "Orchard.md": ('---\r\nRating: "8" # rewatched\r\ntags: [film]\r\n---\r\n', ["film", "favourite"]),
    "Tundra.md": ("---\nrating: 10\n---\nCold.\n", ["favourite"]),
    "Meadow.md": ("---\nrating: 7.5\ntags: [film]\n---\nOthers give it a rating: 9.\n", None),
    "Lantern.md": ("---\nrating: 8\ntags: [favourite]\n---\n", None),
    "Unseen.md": ("---\nrating:\n---\n", None),
}


@case("Add the tag favourite to every film that I rated 8 or more", {name: text for name, (text, _) in _FILMS.items()})
def tag_by_rating(outcome: Outcome) -> None:
    for name, (text, tags) in _FILMS.items():
        (_, old, old_body), (_, new, body) = text.split("---"), outcome.text(name).split("---")
        assert yaml.safe_load(new) == yaml.safe_load(old) | ({"tags": tags} if tags else {}), f"{name} is wrong"
        assert body == old_body and ("# rewatched" in new) == ("# rewatched" in old), f"{name} lost text"


@case(
    "Merge the two supplier lists into suppliers.csv, one row for each email address",
    {
        "old.csv": "Name;E-mail;Phone\nTile Yard;Sales@tileyard.example;0101 22\nHearth;hi@hearth.example;\n\n",
        "new.csv": 'email,name,phone\nsales@tileyard.example ,Tile Yard,\nhi@hearth.example,Hearth,0303 44\nb@spout.example,"Basin, Spout",007\n',
    },
)
def merge_contacts(outcome: Outcome) -> None:
    lines = outcome.text("suppliers.csv").strip().splitlines()
    _, *rows = csv.reader(lines, delimiter=";" if ";" in lines[0] else ",")
    assert sorted(sorted(cell.strip().lower() for cell in row) for row in rows) == [
        ["007", "b@spout.example", "basin, spout"],
        ["0101 22", "sales@tileyard.example", "tile yard"],
        ["0303 44", "hearth", "hi@hearth.example"],
    ], f"the rows are {rows}"


@case(
    "Turn the course dates into course.ics, with floating local times",
    {
        "course.md": "Pottery, Studio 2. Tuesdays 18:30 to 20:00, from 12 January to 9 February 2027.\n",
        "update.txt": "From the studio: no class on 26 January. The last class starts an hour early and ends at the usual time.\n",
    },
)
def calendar_file(outcome: Outcome) -> None:
    text = re.sub(r"\r?\n[ \t]", "", outcome.text("course.ics"))
    has(text, "BEGIN:VCALENDAR", "UID:", "Studio 2", "20270112T183000", "20270209T173000", "20270209T200000")
    if "RRULE" in text:
        has(text, "EXDATE.*20270126")
    else:
        assert sorted(re.findall(r"DTSTART:2027(\d{4})", text)) == ["0112", "0119", "0202", "0209"], "a date is wrong"
