"""Queries over banks' exports and crowded sheets: the right figure, or a word on why there is none."""

import pytest

from fabr.core.errors import Refused
from fabr.documents.reader import query
from tests.support.documents import database, xlsx

HEADER = "Date;Payee;Text;Amount\n"
MOVES = ["2026-05-04;Grocer;Card;-21,35", "2026-05-11;Power;Bill;-60,10", "2026-05-28;Employer;Pay;1.450,00"]
TOTAL = "SELECT count(*), sum(Amount) FROM data"


async def ask(text, sql=TOTAL, **hints):
    """What the result says, and its rows."""
    data = xlsx({"Sheet": text}) if isinstance(text, list) else text.encode()
    result = await query({"bank.xlsx" if isinstance(text, list) else "bank.csv": data}, sql, **hints)
    said, rows = result.split("\n\n")
    return said, rows.splitlines()[1:-1]


def statement(*lines):
    return HEADER + "\n".join(lines) + "\n"


@pytest.mark.parametrize("order", ["oldest first", "newest first", "both below", "both above"])
@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("Bank;Opening balance", "Bank;Closing balance"),
        ("Bank;Balance brought forward", "Bank;Balance c/f"),
        ("Bank;Previous Balance", "Bank;New Balance"),
        (";Alter Kontostand", ";Neuer Kontostand"),
        ("Bank;Solde au 30/04/2026", "Bank;Solde au 31/05/2026"),
        ("Bank;SALDO ANTERIOR", "Bank;SALDO FINAL"),
        ("Bank;Beginsaldo", "Bank;Eindsaldo"),
        ("Bank;Входящий остаток", "Bank;Исходящий остаток"),
        ("Bank;期初余额", "Bank;期末余额"),
        ("Bank;Saldo", "Bank;Saldo"),
        ("Bank;Salio la kuanzia", "Bank;Salio la kufunga"),
        ("Bank;Opening", "Bank;Closing"),
        (";Upphaf", ";Lok"),
    ],
)
async def test_balances_are_left_out_and_named(opening, closing, order):
    first, last = f"2026-05-01;{opening};500,25", f"2026-05-31;{closing};1.868,80"
    lines = {
        "oldest first": [first, *MOVES, last],
        "newest first": [last, *reversed(MOVES), first],
        "both below": [*MOVES, "", first, last],
        "both above": [first, last, *MOVES],
    }[order]
    said, rows = await ask(statement(*lines))
    assert rows == ["3 | 1368.55"]
    named = said.partition("left out as balances")[2]
    assert all(f"row {lines.index(line) + 2} " in named for line in (first, last))
    assert (await ask(statement(*lines), "SELECT count(*) FROM data", keep_totals=True))[1] == ["5"]


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    "payment", ["Card Ltd;Balance transfer", "Saldo;Card", "New Balance;Card", "Hotel;Final balance", ";Balance fee"]
)
async def test_a_payment_that_mentions_a_balance_is_kept(payment, place):
    moves = [*MOVES[:place], f"2026-05-09;{payment};-100,00", *MOVES[place:]]
    assert (await ask(statement(*moves)))[1] == ["4 | 1268.55"]
    balanced = statement("2026-05-01;;Opening balance;10,00", *moves, "2026-05-31;;Closing balance;1.278,55")
    assert (await ask(balanced))[1] == ["4 | 1268.55"]


@pytest.mark.parametrize(
    ("text", "sql", "rows"),
    [
        (statement(*MOVES, "2026-05-31;;Closing balance;77,00"), TOTAL, ["3 | 1368.55"]),
        (statement(*MOVES, ";;Saldo;77,00"), TOTAL, ["3 | 1368.55"]),
        (statement("2026-05-01;;Opening balance;5,00", *MOVES, ";;Total;1.368,55"), TOTAL, ["3 | 1368.55"]),
        (
            "Date,Text,Amount\n"
            + "".join(f"2026-05-{day},Tea,-2.50\n2026-05-{day},Saldo,{90 - 2.5 * day}\n" for day in range(10, 20)),
            TOTAL,
            ["10 | -25"],
        ),
        (
            "Date,Text,Debit,Credit\n2026-05-01,Saldo,,100.50\n2026-05-02,Tea,3.25,\n2026-05-03,Gift,,20\n"
            "2026-05-31,Saldo,,117.25\n",
            "SELECT sum(Credit) FROM data",
            ["20"],
        ),
        (
            statement("2026-05-01;;Opening balance;5,00", *MOVES, "2026-05-31;Bank;Funds;1.373,55"),
            TOTAL,
            ["3 | 1368.55"],
        ),
        (statement(*MOVES, "2026-05-30;;Fee;-1,00", "2026-05-31;;Closing balance;1.367,55"), TOTAL, ["4 | 1367.55"]),
        ("Item,Status,Amount\nLamp,Sold,5\nSofa,Open,20\nBed,Open,3\nStand,Sold,28\n", TOTAL, ["4 | 56"]),
        ("Account,Kind,Amount\nA,Closing balance,5\nB,Closing balance,6\n", TOTAL, ["2 | 11"]),
    ],
)
async def test_balances_of_other_shapes(text, sql, rows):
    assert (await ask(text, sql))[1] == rows


async def test_rows_that_only_add_up_like_balances_are_pointed_out():
    said, rows = await ask(statement("2026-05-01;Ann;Gift;500,25", *MOVES, "2026-05-31;Bo;Loan;1.868,80"))
    assert rows == ["5 | 3737.6"]
    assert "may be a balance" in said


@pytest.mark.parametrize("step", [1, -1])
async def test_a_sum_of_a_running_balance_gets_a_warning(step):
    lines = ["a,-5.10,94.90", "b,20,114.90", "c,-1.50,113.40", "d,-3,110.40"][::step]
    text = "\n".join(["What,Amount,Left", *lines])
    assert "running balance" in (await ask(text, "SELECT sum(Left) FROM data"))[0]
    assert "running balance" not in (await ask(text, "SELECT sum(Amount), max(Left) FROM data"))[0]


@pytest.mark.parametrize(
    ("title", "days"),
    [
        ("Date", ["20260430", "20260502", "20260531"]),
        ("Buchungstag", ["30042026", "2052026", "31052026"]),
        ("Posted", ["04302026", "05022026", "05312026"]),
        ("DTPOSTED", ["20260430120000", "20260502T080000", "20260530235959"]),
        ("Date", ["20260430.0", "20260502.0", "20260531.0"]),
        ("Tarehe", ["20260430", "20260502", "20260531"]),
        ("Day", ["30APR2026", "02May26", "31MAY2026"]),
        ("Date", ["260430", "260502", "260531"]),
    ],
)
async def test_compact_dates_compare_as_dates(title, days):
    text = f"{title},Amount\n" + "".join(f"{day},{amount}\n" for day, amount in zip(days, (1, 20, 300), strict=True))
    sql = f"SELECT sum(Amount) FROM data WHERE {title} BETWEEN '2026-05-01' AND '2026-05-31'"
    hints = {"date_order": "year-first"} if len(days[0]) == 6 else {}
    assert (await ask(text, sql, **hints))[1] == ["320"]


async def test_dates_with_times_say_how_to_compare_them_with_a_day():
    said, _ = await ask("Date,Amount\n20260531120000,5\n", "SELECT Amount FROM data WHERE Date <= '2026-05-31'")
    assert "compare date(Date) with a day" in said


@pytest.mark.parametrize("day", ["20260501", "'20260501'", "'2026-05-01'"])
async def test_a_compact_date_can_be_compared_as_the_file_writes_it(day):
    rows = [["Date", "Amount"], [20260430, 1], [20260502, 20]]
    assert (await ask(rows, f"SELECT sum(Amount) FROM data WHERE Date >= {day}"))[1] == ["20"]


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Invoice", ["20260101", "20260215"]),
        ("Rechnungsnr", ["20260101", "20260215"]),
        ("Account", ["20111213", "19870605"]),
        ("x", ["20260101", "20260102"]),
        ("x", ["20260101", "20260299"]),
        ("Date", ["202601", "202602"]),
    ],
)
async def test_numbers_that_look_like_dates_stay_numbers(title, cells):
    assert (await ask(f"{title},n\n{cells[0]},1\n{cells[1]},2\n", f"SELECT {title} FROM data"))[1] == cells


@pytest.mark.parametrize(
    ("cells", "total"),
    [
        (["40.50 DR", "1,100.00 CR"], "1059.5"),
        (["40.50Dr", "100Cr."], "59.5"),
        (["DR 40.50", "CR100.00"], "59.5"),
        (["$40.50 (Dr)", "$100.00 (Cr)"], "59.5"),
        (["40,50 S", "100,00H"], "59.5"),
        (["40.50 D", "100.00 C", "0.00"], "59.5"),
        (["40.50 DR", "9.50 DR"], "-50"),
        (["40.50 DR", "100.00"], "59.5"),
        (["40.50", "100.00 CR"], "-59.5"),
    ],
)
async def test_marks_on_amounts_become_signs(cells, total):
    said, rows = await ask("Text\tAmount\n" + "".join(f"x\t{cell}\n" for cell in cells), "SELECT sum(Amount) FROM data")
    assert rows == [total]
    assert "are negative" in said


async def test_an_unmarked_amount_among_marked_ones_is_refused_and_codes_are_no_amounts():
    with pytest.raises(Refused, match=r"`7\.00` in row 4 is not marked"):
        await ask("Text,Amount\na,5.00 DR\nb,6.00 CR\nc,7.00\n")
    assert (await ask("Seat,Ticket\n12D,CR1042\n", "SELECT * FROM data"))[1] == ["12D | CR1042"]


@pytest.mark.parametrize(
    ("debit", "credit"), [("DR", "CR"), ("S", "H"), ("Af", "Bij"), ("D", "C"), ("debit", "credit")]
)
async def test_a_column_of_sides_gives_a_sum_its_signs(debit, credit):
    text = f"Text,Way,Amount,Items\na,{debit},40.50,1\nb,{credit},100.00,2\nc,{debit},9.50,3\n"
    said, rows = await ask(text, "SELECT sum(Amount), sum(Items) FROM data")
    assert rows == ["50 | 6"]
    assert f"negative where Way is `{debit}`" in said
    for sql in (
        f"SELECT sum(iif(Way = '{debit}', -Amount, Amount)) FROM data",
        "SELECT sum(x) FROM (SELECT Amount AS x FROM data)",
    ):
        assert (await ask(text, sql))[1] == ["50"]
    said, rows = await ask(text + "d,Fee,1.00,1\n", "SELECT sum(Amount) FROM data")
    assert rows == ["151"]
    assert "if Way tells debits from credits, a plain sum is not the net amount" in said


async def test_kinds_of_card_are_not_sides():
    assert (await ask("Card,Amount\nDebit,4.50\nCredit,5.50\n"))[1] == ["2 | 10"]


COSTS = [["Item", "Cost"], ["Tent", 120], ["Stove", 35], ["Map", 9]]
PEOPLE = [["Name", "Town", "Paid"], ["Ada", "Bath", 50], ["Bo", "Oslo", 70]]


def beside(left, right):
    right = right + [[]] * (len(left) - len(right))
    return [[*one, None, *other] for one, other in zip(left, right, strict=True)]


@pytest.mark.parametrize("as_csv", [False, True])
@pytest.mark.parametrize(
    "rows",
    [
        [*COSTS, [], *PEOPLE],
        [["Costs"], *COSTS, ["Total", 164], [], [], ["People"], [], *PEOPLE],
        [*COSTS, ["People"], *PEOPLE],
        [*COSTS, *PEOPLE],
        [*COSTS, [], ["Gifts"], ["Item", "Paid"], ["Ada", 50], ["Bo", 70]],
        beside(COSTS, PEOPLE),
        beside(COSTS, [*PEOPLE, ["Cy", "Rome", 0]]),
        beside(COSTS, [[], *PEOPLE]),
    ],
)
async def test_two_tables_in_one_place_become_two(rows, as_csv):
    text = "\n".join(",".join("" if cell is None else str(cell) for cell in row) for row in rows) if as_csv else rows
    name = "bank" if as_csv else "Sheet"
    said, found = await ask(text, f"SELECT (SELECT sum(Cost) FROM {name}), sum(Paid) FROM {name}_2")
    assert found == ["164 | 120"]
    assert f"one of 2 tables there ({name}, {name}_2;" in said


@pytest.mark.parametrize("rows", [[["May"], *COSTS, [], ["June"], *COSTS], [row * 2 for row in COSTS]])
async def test_tables_with_the_same_columns_are_not_taken_for_each_other(rows):
    with pytest.raises(Refused, match=r"(?s)no such table: data.*Sheet_2: Item"):
        await ask(rows, "SELECT sum(Cost) FROM data")


@pytest.mark.parametrize(
    "rows",
    [
        [*COSTS[:2], [], *COSTS[2:]],
        [*COSTS[:2], [], COSTS[0], *COSTS[2:]],
        [*COSTS[:3], [], ["Rope", "n/a"], *COSTS[3:]],
        [["Series", "Camp costs"], ["Code", "C2026"], [], ["Frequency: yearly"], *COSTS],
        beside(COSTS, [["Plan", "Gap"], [1, 2], [3, 4], [5, 6]]),
        [["Account:", "Main"], ["From:", "2026-05-01"], ["To:", "2026-05-31"], [], *COSTS],
    ],
)
async def test_gaps_within_one_table_do_not_split_it(rows):
    said, found = await ask(rows, "SELECT sum(Cost) FROM data")
    assert found == ["164"]
    assert "tables there" not in said


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        (
            "SELECT sum(Amount) FROM data WHERE Date > '2027'",
            "No row matched. Column Date of data holds only `2026-05-04`",
        ),
        (
            "SELECT count(*) FROM data WHERE Payee = 'grocer'",
            "No row matched. Column Payee of data holds only `Grocer`",
        ),
        ("SELECT * FROM data WHERE Amount > 9999", "No row matched. Column Amount of data holds only `-21.35`"),
        ("SELECT Payee FROM data LIMIT 1 OFFSET 7", "3 rows matched, but"),
        ("SELECT sum(Amount) / 0 FROM data", "dividing by zero"),
    ],
)
async def test_a_result_with_nothing_in_it_says_why(sql, reason):
    assert reason in (await ask(statement(*MOVES), sql))[0]


async def test_an_empty_result_names_near_values_and_what_was_not_looked_in():
    shops = [["shop"], *([f"Kiosk {number}"] for number in range(20)), ["Harbour Fish"]]
    files = {"a.db": database({"shops": shops}), "b.xlsx": xlsx({"Costs": COSTS, "Spare": []})}
    result = await query(files, "SELECT * FROM shops WHERE shop = 'Harbor fish'")
    assert "such as `Harbour Fish`. The statement did not look in Costs. b.xlsx, sheet Spare is empty." in result


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT count(*) FROM bank a NATURAL JOIN (SELECT 'Card' AS [Text])",
        "SELECT count(*) FROM bank a JOIN bank b USING (payee) WHERE a.rowid = 2",
        "SELECT count(*) - 2 FROM (SELECT DISTINCT /* all */ * FROM bank)",
        "SELECT count(*) - 3 FROM pragma_table_info('ba' || 'nk')",
    ],
)
async def test_columns_that_a_statement_uses_without_selecting_them_are_read(sql):
    assert (await ask(statement(*MOVES).replace("05-11", "05-04"), sql))[1] == ["1"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
async def test_the_encoding_is_named(encoding):
    data = "Libellé;Débit\nCafé de la gare;3,40\nPâtisserie Hélène;2,10\n".encode(encoding)
    result = await query({"a.csv": data}, "SELECT sum(Débit) FROM data")
    assert "a.csv (read as " in result
    assert "\n5.5\n" in result


async def test_a_sheet_of_remarks_and_a_stray_zero_byte_do_not_stop_a_query():
    files = {"a.xlsx": xlsx({"Read me": [["Exported on Monday"]], "Costs": COSTS})}
    assert "\n164\n" in await query(files, "SELECT sum(Cost) FROM data")
    assert (await ask(statement(*MOVES).replace("Bill", "Bi\0ll")))[1] == ["3 | 1368.55"]


async def test_a_large_table_is_read_by_the_same_rules():
    lines = [f"2026-05-04; R{number} ;{'Total Fuel' if number % 9 else 'Tea'};-0,10" for number in range(12_000)]
    lines[11_000:11_000] = [";;Subtotal;-1.100,00", "2026-05-04;;Balance carried forward;-7,00", HEADER.strip()]
    said, rows = await ask(statement(*lines), "SELECT count(*), sum(Amount), sum(Payee = 'R11999') FROM data")
    assert rows == ["12000 | -1200 | 1"]
    places = "SELECT rowid FROM data WHERE Payee IN ('R0', 'R5000', 'R11000', 'R11999')"
    assert (await ask(statement(*lines), places))[1] == ["2", "5002", "11005", "12004"]
    assert all(f"row 11,00{number} " in said for number in (2, 3, 4))
