"""What is done with for_each's table: paging, queries, moves, files, the evaluator's brief and the bar."""

import csv
import io
import re

import pytest

from fabr.agent.tools import job_tables
from fabr.client.tasks import views
from fabr.documents import reader
from fabr.tasks import transitions
from tests.support.bench import Bench
from tests.support.model import call, definition, finish, plan
from tests.support.person import files_in, put

FIELDS = ["day", "shop", "amount"]
RECEIPTS = {
    "In/a.txt": ["2031-01-05", "Quay Books", 10.1],
    "In/shot 9.41\u202fAM.txt": ["2031-01-06", "Mill Cafe", "20,20"],
    "In/0012": ["2031-01-07", "Total", 30.3],
}
RENAME = "SELECT path, 'Filed/' || day || ' ' || shop || '.txt' FROM for_each_1"


def seed(task, rows, fields=FIELDS):
    """A row is its cells, or why it failed, or None if it has not been read yet."""
    jobs = task.ledger.big_jobs
    place = task.at, 1_000 + len(jobs.of_task(task.ref)), 0
    job = jobs.add(place, "Read the receipt", fields, dict.fromkeys(rows, 1), estimate=0.25 * len(rows))
    for number, row in enumerate(rows.values()):
        if isinstance(row, str):
            jobs.fail(job, number, row)
        elif row:
            jobs.answer(job, number, dict(zip(fields, row, strict=True)) if fields else row[0])


@pytest.fixture
async def bench(workspace):
    put(workspace.root / "tax", {path: path for path in (*RECEIPTS, "In/torn.txt")})
    return await Bench.make(workspace)


async def test_a_table_is_paged_and_joined_and_no_row_is_taken_for_a_total(bench):
    seed(bench.task, RECEIPTS)
    seed(bench.task, {f"n{number}.md": [f"Summary {number} " * 9] for number in range(500)}, [])
    put(bench.folder, {"limits.csv": "shop;limit\nMill Cafe;7,50\n"})
    assert "60.6 | 3" in await bench.does("query", sql="SELECT sum(amount), count(*) FROM for_each_1")
    assert "day DATE, shop TEXT, amount REAL" in await bench.does("query", paths=["for_each_1"])
    joined = 'SELECT amount - "limit" FROM for_each_1 JOIN limits USING (shop)'
    assert "\n12.7\n" in await bench.does("query", paths=["limits.csv"], sql=joined)
    first = await bench.does("read_file", path="for_each_2")
    assert "path,result,error\nn0.md,Summary 0" in first and "n499.md" not in first
    assert "n499.md" in await bench.does("read_file", path="for_each_2", offset=40_000)


async def test_a_total_is_never_silently_short(bench):
    seed(bench.task, RECEIPTS | {"In/torn.txt": "too blurred", "In/b.txt": ["2031-01-08", "Kiosk", None]})
    total = await bench.does("query", sql="SELECT sum(amount) FROM for_each_1")
    assert "1 file could not be read (In/torn.txt" in total and "2 cells are NULL" in total
    saved = {"path": "sum.md", "content": "", "sql": "SELECT sum(amount) AS total FROM for_each_1"}
    assert "In/torn.txt" in await bench.is_refused("write_file", **saved)
    seed(bench.task, RECEIPTS | {"In/torn.txt": ["2031-01-08", "Kiosk", "about 4"]})
    assert "`about 4` in row 5" in await bench.is_refused("query", sql="SELECT sum(amount) FROM for_each_2")


async def test_a_move_takes_its_list_from_a_query_and_is_undone_like_any_other(bench):
    put(bench.folder, {"index.md": "[it](In/a.txt)\n"})
    seed(bench.task, RECEIPTS | {"In/torn.txt": "too blurred"})
    before = files_in(bench.folder)
    assert "In/torn.txt" in await bench.is_refused("move", sql=RENAME)
    assert "Moved 3 paths" in await bench.does("move", sql=f"{RENAME} WHERE error IS NULL")
    assert (bench.folder / "Filed/2031-01-06 Mill Cafe.txt").read_text() == "In/shot 9.41\u202fAM.txt"
    assert "In/0012,Filed/2031-01-07 Total.txt," in await bench.does("read_file", path="for_each_1")
    await bench.undo()
    assert files_in(bench.folder) == before


@pytest.mark.parametrize(
    ("sql", "why"),
    [
        ("SELECT path, iif(amount > 20, 'X.txt', 'x.txt') FROM for_each_1", "In/0012 would share the name `x.txt`"),
        ("SELECT path, nullif(shop, 'Total') FROM for_each_1", "In/0012 gets no new path"),
        ("SELECT path, replace(shop, 'Total', ' - ') || '.txt' FROM for_each_1", "In/0012 would get an empty name"),
        ("SELECT path, replace(shop, 'Total', '../up') FROM for_each_1", "../up is outside the task's folder"),
        ("SELECT path, replace(shop, 'Total', 'In/torn.txt') FROM for_each_1", "In/torn.txt exists"),
        ("SELECT path, replace(shop, 'Total', 'x.todo.md') FROM for_each_1", "can never be changed"),
        ("SELECT * FROM for_each_1", "two columns"),
        ("SELECT path, shop FROM for_each_1 WHERE 0", "no rows"),
        ("SELECT path, name FROM for_each_1", "no such column"),
        ("", "Give `moves`"),
    ],
)
async def test_one_bad_row_moves_nothing(bench, sql, why):
    seed(bench.task, RECEIPTS)
    before = files_in(bench.folder)
    assert why in await bench.is_refused("move", sql=sql, as_given=True)
    assert files_in(bench.folder) == before


async def test_a_slash_in_a_cell_or_a_lost_ending_moves_nothing_unless_it_is_meant(bench):
    put(bench.folder, {"In/b.JPG": "photo"})
    seed(bench.task, {"In/a.txt": ["2031-01-05", "AC/DC Shop", 1], "In/b.JPG": ["2031-01-06", "Kiosk", 2]})
    rename = "SELECT path, 'Filed/' || lower(replace(shop, ' ', '_')) || '.txt' FROM for_each_1"
    told = await bench.is_refused("move", sql=rename)
    assert "The / in `AC/DC Shop`" in told and "In/b.JPG would lose its ending" in told
    name, ending = re.findall(r"`(\w+\(.*?)`", told)
    await bench.does("move", sql=f"SELECT path, 'Filed/' || {name} || {ending} FROM for_each_1")
    assert sorted(files_in(bench.folder / "Filed")) == ["AC-DC Shop.txt", "Kiosk.JPG"]
    assert "Filed/ac/dc_shop.txt" in await bench.does("move", sql=rename.replace("path", "path_now"), as_given=True)


async def test_each_file_can_keep_its_own_ending(bench):
    paths = ["In/a.b.JPG", "In/b.7z", "In/v1.2/Notes", "In/Dr. Who"]
    put(bench.folder, dict.fromkeys(paths, "x"))
    seed(bench.task, {path: [f"n{at}"] for at, path in enumerate(paths)}, [])
    await bench.does("move", sql="SELECT path, 'Filed/' || result || extension(path) FROM for_each_1")
    assert sorted(files_in(bench.folder / "Filed")) == ["n0.JPG", "n1.7z", "n2", "n3"]


async def test_a_code_stays_as_it_was_written(bench):
    seed(bench.task, {"In/a.txt": ["2024.10", "12.50"]}, ["Invoice no.", "amount"])
    assert "2024.10 | 13.5" in await bench.does("query", sql="SELECT Invoice_no, amount + 1 FROM for_each_1")


async def test_no_cell_becomes_a_formula_or_a_link_that_hides_its_address(bench):
    cells = ["+A1", "-1+\nSUM(1)", "@x", "-4.50", "[pay](https://example.com)", "[it](In/a.txt)"]
    seed(bench.task, {f"{at}.txt": [cell] for at, cell in enumerate([*cells, "Tea"])}, [])
    for name in ("all.csv", "all.md"):
        await bench.does("write_file", path=name, content="", sql="SELECT result FROM for_each_1")
    saved = [cell for [cell] in csv.reader(io.StringIO((bench.folder / "all.csv").read_text()))]
    assert saved[1:5] == ["'+A1", "'-1+\nSUM(1)", "'@x", "-4.50"]
    assert "| [pay]\\(https://example.com) |\n| [it](In/a.txt) |" in (bench.folder / "all.md").read_text()


async def test_an_unclear_date_is_asked_about_before_it_names_a_file(bench):
    seed(bench.task, {"In/a.txt": ["03/04/2031", "Kiosk", 1]})
    assert "Pass date_order" in await bench.is_refused("move", sql=RENAME)
    assert "Filed/2031-04-03 Kiosk.txt" in await bench.does("move", sql=RENAME, date_order="day-first")


async def test_all_rows_are_saved_and_their_text_stays_text(bench):
    shops = ["=1+1", "# Sheet", 'a | "b",\nc', *(f"Shop {number}" for number in range(597))]
    seed(bench.task, {f"{at}.txt": ["2031-01-05", shop, 0.5] for at, shop in enumerate(shops)})
    sql = "SELECT shop, amount FROM for_each_1"
    await bench.does("write_file", path="all.csv", content="", sql=sql)
    rows = list(csv.reader(io.StringIO((bench.folder / "all.csv").read_text())))
    assert [row[0] for row in rows] == ["shop", "'=1+1", *shops[1:]]
    await bench.does("write_file", path="all.md", content="# Shops\n[rows]\nThe end.", sql=sql)
    text = (bench.folder / "all.md").read_text()
    assert text.startswith("# Shops\n\n| shop | amount |\n| --- | --- |\n") and text.endswith("0.5 |\n\nThe end.\n")
    assert '| a \\| "b", c | 0.5 |' in text
    await bench.does("write_file", path="all.xlsx", content="# Shops\n[rows]\nTotal,=SUM(B2:B601)", sql=sql)
    book = await reader.text_of("all.xlsx", (bench.folder / "all.xlsx").read_bytes())
    assert "=1+1" in book and "# Sheet" in book and re.search(r"Total\W+300\b", book)


async def test_the_approval_shows_the_moves_and_the_evaluator_is_told_to_spot_check(person, model):
    put(person.folder, {path: path for path in RECEIPTS} | {"index.md": "[it](In/a.txt)\n"})
    work = [plan(["In", "Filed", "all.csv"]), call("move", sql=RENAME)]
    saved = "SELECT shop, amount, path_now FROM for_each_1"
    work += [call("write_file", path="all.csv", content="", sql=saved), finish()]
    model.script(define=[definition(questions=["Which names?"]), [definition(), *work]], plan=[work])
    await person.run()
    seed(person.task, RECEIPTS)
    waiting = (await person.answer("Day and shop")).waiting
    assert "moved In/a.txt → Filed/2031-01-05 Quay Books.txt" in waiting.changes
    assert "+Mill Cafe,20.2,Filed/2031-01-06 Mill Cafe.txt" in waiting.diff
    assert (await person.approve(waiting.digest)).status == "done"
    assert "Filed/2031-01-05%20Quay%20Books.txt" in (person.folder / "index.md").read_text()
    brief = model.brief("evaluate")
    assert "these tables: for_each_1" in brief and "Spot-check" in brief and "In/a.txt,Filed/2031-01-05" in brief


async def test_the_bar_shows_only_while_a_job_is_under_way(bench, workspace):
    assert not (await views.current(workspace, bench.todo)).progress
    seed(bench.task, RECEIPTS | {"In/torn.txt": "too blurred"} | {f"{number}.txt": None for number in range(6)})
    progress = (await views.current(workspace, bench.todo)).progress
    assert progress.line == "████████░░░░░░░░░░░░ 4 of 10 files, 1 failed · $0.00 of about $1.50"
    workspace.ledger.tasks.rewind(bench.task.ref, bench.task.at.step)
    assert not (await views.current(workspace, bench.todo)).progress


async def test_the_model_is_given_the_sum_of_a_column_only_if_every_row_has_a_number(bench):
    fields = ["amount", "tip", "receipt_no"]
    seed(bench.task, {"In/a.txt": [0.1, 1, 7], "In/0012": [0.2, None, 8]}, fields)
    seed(bench.task, {"In/a.txt": [0.1, 1, 7], "In/torn.txt": "it is torn"}, fields)
    jobs = bench.task.ledger.big_jobs.of_task(bench.task.ref)
    boundary = await transitions.checked_boundary(bench.task)
    whole, short = (job_tables.result_of(bench.task, boundary, job) for job in jobs)
    assert re.findall(r"(\w+) adds up to ([\d.]+)", whole) == [("amount", "0.3")] and "adds up" not in short
