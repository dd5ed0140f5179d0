from decimal import Decimal

import tally


def test_adds_up_each_group() -> None:
    lines = ["kind,eur", "paint,0.10", "tiles,18.00", "paint,0.20"]
    assert tally.tally(lines, "kind", "eur") == {"paint": Decimal("0.30"), "tiles": Decimal("18.00")}


def test_a_header_alone_gives_no_totals() -> None:
    assert tally.tally(["kind,eur"], "kind", "eur") == {}
