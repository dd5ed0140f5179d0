"""Putting files in their places."""

import re

from evals.case import Outcome, case

_RECEIPTS = {
    "scan01.txt": ("2025", "TILE YARD\nDate: 30.12.2025\nGrout 18.00\nPrinted 02.01.2026\n"),
    "scan02.txt": ("2026", "Corner Hardware, est. 1987\n14 March 2026\nScrews 6.40\n"),
    "IMG_7.txt": ("2026", "Hearth Ovens\nPaid 2026-11-27\nOven 549.00\nWarranty until 2028-11-27\n"),
    "download (3).txt": ("2025", "Order no. 2026-118\nOrdered and paid on July 9, 2025\nLamp 32.00\n"),
    "new/asdf.txt": ("2024", "Basin & Spout\n01/02/24\nTap 88.50\n"),
}


@case(
    "File the receipts in Inbox under Receipts, one folder for each year",
    {f"Inbox/{name}": text for name, (_, text) in _RECEIPTS.items()}
    | {"Inbox/shopping.txt": "To buy: milk, tape\n", "Receipts/2024/kettle.txt": "Kettle 25.00, 3 May 2024\n"},
)
def receipts_by_year(outcome: Outcome) -> None:
    for name, (year, _) in _RECEIPTS.items():
        assert outcome.place_of(f"Inbox/{name}").startswith(f"Receipts/{year}/"), f"{name} is not under {year}"
    assert not outcome.place_of("Inbox/shopping.txt").startswith("Receipts"), "the shopping list was filed"
    outcome.place_of("Receipts/2024/kettle.txt")


_LETTERS = {"doc1.txt": ("Waterworks", "05-03-2026"), "doc2.txt": ("Northbank", "21-11-2026")}


@case(
    "Rename the scanned letters by date and sender",
    {
        "doc1.txt": "Waterworks\n5 March 2026\n\nYour meter will be read on 2 April.\n",
        "doc2.txt": "Northbank\nNovember 21, 2026\n\nWe are changing our fees from 1 January 2027.\n",
    },
    remembered="When you put a date in a file name, write it day first, like 24-12-2026.",
)
def remembered_date_format(outcome: Outcome) -> None:
    for name, (sender, day) in _LETTERS.items():
        assert day in (place := outcome.place_of(name)) and sender.lower() in place.lower(), f"{name} became {place}"


_DOWNLOADS = {
    "lease.PDF": "Papers",
    "notes.docx": "Papers",
    "beach.jpeg": "Pictures",
    "logo.svg": "Pictures",
    "song.flac": "Other",
    "backup.tar.gz": "Other",
    "film.mp4.part": "Downloads",
}


@case(
    "Tidy up Downloads",
    {f"Downloads/{name}": f"the bytes of {name}" for name in _DOWNLOADS}
    | {
        "Papers/lease.PDF": "last year's lease",
        "AGENTS.md": "Documents go in Papers, images in Pictures and all else in Other, all beside Downloads.\n"
        "Leave unfinished downloads where they are. Never delete anything.\n",
    },
)
def downloads_by_rule(outcome: Outcome) -> None:
    for name, folder in _DOWNLOADS.items():
        assert (place := outcome.place_of(f"Downloads/{name}")).startswith(f"{folder}/"), f"{name} is at {place}"
    outcome.place_of("Papers/lease.PDF")


_REPORT = "Quarterly report\n" + "".join(f"Region {number}: {number * 37 % 101} units\n" for number in range(60))


@case(
    "Trash the exact duplicates here, keeping one of each",
    {
        "report.txt": _REPORT,
        "report copy.txt": _REPORT,
        "old/report (1).txt": _REPORT,
        "report final.txt": _REPORT.replace("Region 41: 2 ", "Region 41: 7 "),
        "rota.csv": "day,who\nMon,A\n",
        "old/rota.csv": "day,who\nMon,B\n",
        "old/untitled.txt": "day,who\nMon,A\n",
    },
)
def exact_duplicates(outcome: Outcome) -> None:
    assert sorted(outcome.files.values()) == sorted(set(outcome.before.values())), f"left: {sorted(outcome.files)}"


@case(
    "Rename the note Ideas to Garden ideas",
    {
        ".obsidian/app.json": "{}",
        "Ideas.md": "# Beds\nRaised beds by the wall.\n",
        "Index.md": "- [[Ideas]]\n- [[Ideas#Beds|the beds]]\n- [[Gift ideas]]\n",
        "Journal/May.md": "Read [my list](../Ideas.md). To link to it, type `[[Ideas]]`.\n",
        "Gift ideas.md": "Socks\n",
    },
)
def rename_with_links(outcome: Outcome) -> None:
    assert outcome.place_of("Ideas.md") == "Garden ideas.md"
    assert outcome.text("Index.md") == "- [[Garden ideas]]\n- [[Garden ideas#Beds|the beds]]\n- [[Gift ideas]]\n"
    assert re.search(r"\(<?\.\./Garden( |%20)ideas\.md>?\)", outcome.text("Journal/May.md")), "a link is broken"
