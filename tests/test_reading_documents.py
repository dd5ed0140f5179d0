"""Documents, through the agent's tools."""

import base64
import re

import pytest

from tests.support import documents
from tests.support.bench import Bench
from tests.support.model import call, plan, read, verdict, write
from tests.support.person import files_in, put

RECEIPT = documents.pdf(["Tile shop", ["Grout", "19.99"], ["Tiles", "480.10"]])
SHEET = documents.xlsx(
    {"May": [["Expenses"], [], ["Item", "Amount"], ["Paint", 62.2], ["Brush", 7.1], ["Total", 69.3]]}
)


@pytest.mark.parametrize(
    "table",
    [
        'Item,Amount\nSink,"1,200.50"\nTap,80.10\n',
        "\ufeffMy costs\r\n\r\nItem;Amount\r\nSink;1.200,50 €\r\nTap;80,10 €\r\n",
    ],
)
async def test_a_task_totals_a_pdf_a_sheet_and_a_csv(person, model, table):
    """The script takes each figure from the tools' results."""

    def last_results(request):
        return [block["content"] for block in request["messages"][-1]["content"]]

    def add_up(request):
        receipt, subtotal = last_results(request)
        figures = re.findall(r"\d+\.\d\d", receipt) + re.findall(r"([\d.]+)\n\(1 row", subtotal)
        return call("query", sql=f"SELECT {' + '.join(figures)}")

    def save(request):
        return write("total.md", re.findall(r"([\d.]+)\n\(1 row", last_results(request)[0])[0])

    put(person.folder, {"receipt.pdf": RECEIPT, "costs.xlsx": SHEET, "more.csv": table})
    tables = call(
        "query",
        paths=["costs.xlsx", "more.csv"],
        sql="SELECT sum(Amount) FROM (SELECT Amount FROM May UNION ALL SELECT Amount FROM more)",
    )
    model.script(plan=[plan(["total.md"])], execute=[[read("receipt.pdf"), tables], add_up, save])
    model.script(evaluate=[verdict("pass", quotes=[{"path": "receipt.pdf", "text": "Tile shop"}])])
    assert (await person.run_approved()).status == "done" and len(model.requests["evaluate"]) == 1
    assert files_in(person.folder)["total.md"] == b"1849.99"


async def test_an_image_or_a_scan_reaches_the_model_as_a_picture(person, model):
    put(
        person.folder,
        {"photo.png": documents.png(["12.50"], (3_000, 2_000)), "scan.pdf": documents.scanned_pdf(["7.20"])},
    )
    model.script(define=[[read("photo.png"), read("scan.pdf"), read("scan.pdf", page=1)]])
    assert (await person.run()).status == "needs-approval"
    photo, scan, page = (result["content"] for result in model.results("define"))
    assert "mostly a picture" in scan[0]["text"]
    assert all(base64.b64decode(blocks[1]["source"]["data"]) for blocks in (photo, scan, page))


async def test_search_looks_inside_documents_and_none_is_overwritten_with_text(workspace):
    bench = await Bench.make(workspace)
    files = {
        "a.pdf": RECEIPT,
        "b.docx": documents.word("Buy grout"),
        "c.xlsx": documents.xlsx({"S": [["grout"]]}),
        "d.pptx": documents.slides(["Grout"]),
    }
    put(bench.folder, files | {"broken.pdf": RECEIPT[:200]})
    hits = await bench.does("search", pattern="grout")
    assert hits.startswith("4 hits") and "1 file (broken.pdf)" in hits
    for name in files:
        assert "rout" in await bench.does("read_file", path=name)
    for name in ("a.pdf", "d.pptx"):
        await bench.is_refused("write_file", path=name, content="text")


async def test_documents_and_queries_are_no_way_to_private_text(workspace):
    bench = await Bench.make(workspace)
    put(bench.folder, {"key.docx": documents.word("-----BEGIN RSA PRIVATE KEY-----"), ".env": "a,b\n1,2\n"})
    assert "private key" in await bench.is_refused("read_file", path="key.docx")
    assert "private" in await bench.is_refused("query", paths=[".env"])
