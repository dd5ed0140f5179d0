"""SQL over tables as people save them: the same figure as from a clean file, or a message that says why not."""

import re
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from fabr.core.errors import Refused
from fabr.documents.reader import query
from tests.support.documents import database, pdf, xlsx

HEADER = "date,vendor,amount\n"
BODY = "2026-03-02,Café,12.10\n2026-03-14,Rail,1234.20\n2026-04-01,Hotel,-45.30\n"
CLEAN = HEADER + BODY
SUMMARY = "SELECT sum(amount), count(*), min(date), min(vendor) FROM data"
EXPECTED = ["1201 | 3 | 2026-03-02 | Café"]


def rows_of(result):
    return result.split("\n\n")[1].splitlines()[1:-1]


async def ask(text, sql, **hints):
    return await query({"costs.csv": text.encode()}, sql, **hints)


def column(*cells):
    return "who\tvalue\n" + "".join(f"x\t{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN, "Table costs (also `data`) is costs.csv, 3 rows; separated by commas; header in row 1."),
        (CLEAN.replace(",", ";").replace(".", ","), 'decimal mark ","'),
        (CLEAN.replace(",", "\t"), "tabs"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "semicolons; header in row 2"),
        ("\ufeff" + CLEAN.replace("\n", "\r\n"), "row 1"),
        (CLEAN.replace("\n", "\r"), "row 1"),
        (CLEAN.replace(",", " , ").replace("é", "e\u0301"), "row 1"),
        (CLEAN.replace("Café", '"Café" '), "row 1"),
        (CLEAN.replace(",", ",,").replace("\n", ",\n,,,\n  \n"), "row 1"),
        ("Costs, spring\n\n" + CLEAN, "row 1 `Costs | spring`"),
        ("Account,Main\nFrom,2026-03-01\nTo,2026-05-01\n" + CLEAN, "header in row 4"),
        ("What,,Money\n" + CLEAN, "header in row 2"),
        (HEADER + ",,(EUR)\n" + BODY, "as units: row 2"),
        (CLEAN.replace("\n2026-04", "\n" + HEADER + "2026-04"), "repeating the header: row 4"),
        (CLEAN + "Total,,1201.00\n", "as totals (to count such rows, pass keep_totals): row 5"),
        (CLEAN + ",TOTAL:,999\n", "as totals"),
        (CLEAN + ",,1201\n", "as totals"),
        (CLEAN + "Total,EUR,1201\n", "as totals"),
        (CLEAN + ",Yhteensä,1201\n", "as totals"),
        (CLEAN.replace("\n2026-04", "\n,March total,1246.30\n2026-04"), "as totals"),
        (CLEAN + "Total,,1201\nPrices include tax\n", "as remarks"),
        (f"```csv\n{CLEAN}```\n", "header in row 2"),
    ],
)
async def test_every_layout_gives_the_same_figures_and_says_how(text, said):
    result = await ask(text, SUMMARY)
    assert rows_of(result) == EXPECTED
    assert said in result


@pytest.mark.parametrize(
    ("cells", "total"),
    [
        (["1,234.50", "1,000"], "2234.5"),
        (["1.234,50", "1.000"], "2234.5"),
        (["1 234,50", "1\xa0000", "1\u202f000"], "3234.5"),
        (["1'234.50", "1\u2019000.-"], "2234.5"),
        (["1,23,456.50"], "123456.5"),
        (["$1,234.50", "-$4", "$-1", "($0.50)", "7"], "1236"),
        (["12,50 €", "€ 3"], "15.5"),
        (["(5.25)", "5.25-", "\u22125.25", "+1"], "-14.75"),
        (["12.5%", "7 %"], "0.195"),
        (["12 kg", "3.5 kg"], "15.5"),
        (["1.234e+03", "2.5E-1", "\uff11\uff12"], "1246.25"),
        (["0.125", "1.250"], "1.375"),
        (["5", "n/a", "", "-"], "5"),
        (["0.1", "0.2"], "0.3"),
        (["0.1", "0.2", "-0.3"], "0"),
        (["19.99"] * 20_000, "399800"),
    ],
)
async def test_numbers_add_up_exactly_however_they_are_written(cells, total):
    assert rows_of(await ask(column(*cells), "SELECT sum(value) FROM data")) == [total]


async def test_arithmetic_prints_without_noise_and_keeps_real_digits():
    sql = "SELECT 0.1 + 0.2, 1234.2 - 1234.1, 0.1 + 0.2 - 0.3, 1e-12 / 3, 2.0 / 3, 1234567890123.45"
    assert rows_of(await ask(CLEAN, sql)) == [
        "0.3 | 0.1 | 0 | 3.33333333333333e-13 | 0.666666666666667 | 1234567890123.45"
    ]
    assert rows_of(await ask(CLEAN, "SELECT sum(amount) OVER (ORDER BY date) FROM data")) == ["12.1", "1246.3", "1201"]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["00123", "456"], ["00123", "456"]),
        (["12345678901234567890"], ["12345678901234567890"]),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"]),
        (["02/03/2026", "31/03/2026"], ["2026-03-02", "2026-03-31"]),
        (["2/3/26", "3/31/26 1:05 PM"], ["2026-02-03", "2026-03-31 13:05:00"]),
        (["31.03.2026", "2026/3/4"], ["2026-03-31", "2026-03-04"]),
        (["2 Mar 2026", "March 4th, 2026", "05-Mar-26"], ["2026-03-02", "2026-03-04", "2026-03-05"]),
    ],
)
async def test_codes_stay_as_written_and_dates_become_iso(cells, values):
    assert rows_of(await ask(column(*cells), "SELECT value FROM data")) == values


@pytest.mark.parametrize(
    ("cells", "message", "hints", "settled"),
    [
        (["1.234", "5"], "`1.234` in row 2 could be 1.234 or 1234. Pass decimal_mark", {"decimal_mark": ","}, "1234"),
        (
            ["01/02/2026"],
            "could be 2026-01-02 or 2026-02-01. Pass date_order",
            {"date_order": "day-first"},
            "2026-02-01",
        ),
        (["26-01-02"], '"year-first"', {"date_order": "year-first"}, "2026-01-02"),
        (["13/01/2026", "01/13/2026"], "different orders", {"text_columns": ["value"]}, "13/01/2026"),
        (["about 3", "4", "5"], "`about 3` in row 2. Pass skip_unreadable", {"skip_unreadable": True}, "NULL"),
        (["#DIV/0!", "inf", "4", "5"], "`#DIV/0!` in row 2, `inf` in row 3", {"text_columns": ["Value"]}, "#DIV/0!"),
        (["$4", "€5"], "`$4` in row 2 and `€5` in row 3 have different units", {"text_columns": ["value"]}, "$4"),
        (["5%", "7"], "different units", {"text_columns": ["value"]}, "5%"),
    ],
)
async def test_an_unclear_column_stops_only_its_own_queries_until_it_is_settled(cells, message, hints, settled):
    text = column(*cells)
    for sql in ("SELECT max(value) FROM costs", "WITH data AS (SELECT * FROM costs) SELECT value FROM data"):
        with pytest.raises(Refused, match=f"Column value of costs .*{re.escape(message)}"):
            await ask(text, sql)
    assert rows_of(await ask(text, "SELECT count(who) FROM data")) == [str(len(cells))]
    everything = await ask(text, "SELECT * FROM data")
    assert message in everything
    assert rows_of(everything)[0] == f"x | {cells[0]}"
    assert rows_of(await ask(text, "SELECT value FROM data", **hints))[0] == settled


@pytest.mark.parametrize(
    ("text", "sql", "rows"),
    [
        ("a;b\n1.234;2,50\n", "SELECT a FROM data", ["1234"]),
        ("amount\n12,5\n13,25\n", "SELECT sum(amount) FROM data", ["25.75"]),
        ("Net cost,net cost,,%\n1,2,3,4\n", "SELECT net_cost_2, column_3, column_4 FROM data", ["2 | 3 | 4"]),
        ("item,2025,2026\nTea,3,4\n", "SELECT _2026 FROM data", ["4"]),
        (BODY, "SELECT sum(column_3) FROM data", ["1201"]),
        ("name,town\nAda,London\nBo,Oslo\n", "SELECT rowid, name FROM data", ["2 | Ada", "3 | Bo"]),
        (CLEAN + "2026-04-02,Total,60\n", "SELECT sum(amount) FROM data", ["1261"]),
        ("shop,paid\nAldi,5\nTotal Wine,5\n", "SELECT sum(paid) FROM data", ["10"]),
        ("id,paid\n1,10\n2,20\n3,30\n,60\n", "SELECT sum(paid) FROM data", ["60"]),
        ("name\nAda\nBo, Jr\nCy\nDi\n", "SELECT name FROM data WHERE rowid = 3", ["Bo, Jr"]),
        ("Guests\n\nname\nAda\n", "SELECT name FROM data", ["Ada"]),
        (HEADER, "SELECT sum(amount), count(*) FROM data", ["NULL | 0"]),
    ],
)
async def test_tables_that_invite_a_misreading(text, sql, rows):
    assert rows_of(await ask(text, sql)) == rows


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN + ",,77\n", "counted although it may be a total"),
        (CLEAN + "2026-04-02,rail.,1\n", "spellings differ, as in `Rail` and `rail.`"),
        (CLEAN + "2026-04-02,Bus,NaN\n", "1 cell is NULL, such as `NaN` in row 5"),
        (HEADER + "46083,Bus,1\n", "day numbers, so use date(date + 2415018.5)"),
    ],
)
async def test_what_may_distort_a_figure_is_pointed_out(text, said):
    assert said in await ask(text, SUMMARY)


async def test_the_header_and_totals_can_be_overruled():
    count = "SELECT count(*) FROM data"
    assert rows_of(await ask(CLEAN + "Total,,1201\n", count, keep_totals=True)) == ["4"]
    assert rows_of(await ask("Ada,London\nBo,Oslo\n", count, header_row=0)) == ["2"]
    assert rows_of(await ask("a,b\nname,town\nBo,Oslo\n", "SELECT name FROM data", header_row=2)) == ["Bo"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)) * 4, "it is not text"),
        (b"", "is empty"),
        (CLEAN.replace("1234", "1,234").encode(), "row 3 .* more cells than the header"),
        (CLEAN.replace("Rail", '"Rail').encode(), "not closed, in or after row 3"),
        (b"date,vendor,amount\n,a,soon\n,b,later\n,c,5\n", "`soon` in column amount is not a number"),
        (pdf(["a"]), "cannot be queried"),
    ],
)
async def test_a_file_that_would_give_a_wrong_figure_is_refused(data, cause):
    with pytest.raises(Refused, match=cause):
        await query({"costs.csv": data}, SUMMARY)


async def test_a_sheet_as_people_keep_one():
    rows = [
        ["Spring"],
        [],
        [None, "Date", "Vendor", "Amount"],
        [None, date(2026, 3, 2), "Café", 12.1],
        [None, "14 Mar 2026", None, "1.234,20"],
        [None, date(2026, 4, 1), "Hotel", "(45.30)"],
        [None, "Total", None, "=SUM(D4:D6)"],
    ]
    files = {"a.xlsx": xlsx({"Q1 costs": rows, "Spare": []}, merged=["C4:C5"])}
    assert rows_of(await query(files, SUMMARY)) == EXPECTED
    assert rows_of(await query(files, "SELECT sum(amount) FROM q1_costs WHERE vendor = 'Café'")) == ["1246.3"]


async def test_formulas_without_values_do_not_count_as_nothing():
    with pytest.raises(Refused, match=r"not computed: =RATEOF\(A2\)"):
        await query({"a.xlsx": xlsx({"S": [["a", "b"], [1, "=RATEOF(A2)"]]})}, "SELECT sum(b) FROM data")


async def test_files_of_each_kind_can_be_joined():
    files = {
        "2026/costs.csv": CLEAN.encode(),
        "2025/costs.csv": CLEAN.replace("1234.20", "1000").encode(),
        "rates.xlsx": xlsx({"Rates": [["vendor", "rate"], ["Rail", 0.5]]}),
        "crm.db": database({"people": [["vendor", "name"], ["Rail", "Ada"]]}),
    }
    sql = "SELECT name, amount * rate FROM costs_2 JOIN rates USING (vendor) JOIN people USING (vendor)"
    result = await query(files, sql)
    assert rows_of(result) == ["Ada | 500"]
    assert "Table costs_2 is 2025/costs.csv" in result
    assert "people: vendor, name" in await refusal(files, "SELECT * FROM data")


async def refusal(files, sql):
    with pytest.raises(Refused) as caught:
        await query(files, sql)
    return str(caught.value)


async def test_a_database_in_use_is_read_with_its_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as live:
        live.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (1)")
        live.executescript("PRAGMA wal_checkpoint(TRUNCATE); INSERT INTO t VALUES (2)")
        files = {name: (tmp_path / name).read_bytes() for name in ("a.db", "a.db-wal")}
    assert rows_of(await query(files, "SELECT sum(n) FROM data")) == ["3"]
    assert rows_of(await query({"a.db": files["a.db"]}, "SELECT sum(n) FROM t")) == ["1"]


async def test_a_log_does_not_count_towards_the_hundred_files():
    with closing(sqlite3.connect(":memory:")) as source:
        source.executescript("CREATE TABLE t (n); INSERT INTO t VALUES (1)")
        files = {"a.db": source.serialize(), "a.db-wal": b""}
    files |= {f"{number}.csv": CLEAN.encode() for number in range(99)}
    assert rows_of(await query(files, "SELECT sum(n) FROM t")) == ["1"]


async def test_views_and_virtual_tables_can_be_read():
    with closing(sqlite3.connect(":memory:")) as source:
        source.executescript(
            "CREATE VIRTUAL TABLE notes USING fts5(body); INSERT INTO notes VALUES ('green tea');"
            "CREATE TABLE t (n); INSERT INTO t VALUES (2); CREATE VIEW twice AS SELECT n * 2 AS n FROM t"
        )
        files = {"a.db": source.serialize()}
    sql = "SELECT body, n, value FROM notes('tea'), twice, json_each('[7]')"
    assert rows_of(await query(files, sql)) == ["green tea | 4 | 7"]


async def test_no_sql_describes_the_tables():
    assert (await ask(CLEAN, " ")).splitlines()[1:3] == [
        "Columns: date DATE, vendor TEXT, amount REAL",
        "2026-03-02 | Café | 12.1",
    ]
    assert "Columns: n\nSize: 2 rows\n1\n2" in await query({"a.db": database({"t": [["n"], [1], [2]]})}, "")


@pytest.mark.parametrize("sql", ["SELECT cost FROM data", 'SELECT count("cost") FROM data'])
async def test_an_error_lists_the_columns(sql):
    message = await refusal({"costs.csv": CLEAN.encode()}, sql)
    assert "no such column: cost" in message
    assert "costs (also `data`): date DATE, vendor TEXT, amount REAL" in message


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM costs",
        "CREATE TEMP TABLE t (n)",
        "ATTACH '{folder}/new.db' AS other",
        "VACUUM INTO '{folder}/new.db'",
        "PRAGMA query_only = OFF",
        "SELECT load_extension('{folder}/none')",
    ],
)
async def test_sql_can_only_read(sql, tmp_path):
    assert "read-only" in await refusal({"costs.csv": CLEAN.encode()}, sql.format(folder=tmp_path))
    assert not (tmp_path / "new.db").exists()


async def test_results_and_time_are_bounded():
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"
    assert rows_of(await ask(CLEAN, endless.format("i")))[-1] == "500"
    wide = await ask(CLEAN, endless.format("hex(zeroblob(500))"))
    assert len(wide) <= 40_000
    assert "Only the first 39 rows" in wide
    assert "stopped after 10 s" in await refusal({"a.csv": b"a"}, endless.format("count(*)"))


async def test_memory_is_bounded():
    hoard = "SELECT " + ", ".join(f"zeroblob({40_000_000 + extra}) || a" for extra in range(60)) + " FROM data"
    assert "more than 2.0 GB of memory" in await refusal({"a.csv": b"a\nx"}, hoard)
