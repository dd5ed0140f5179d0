"""Making a page. The checkers read its HTML and data, and do not judge how it looks."""

import json

from evals.case import Outcome, case, has, lacks


def _only_page(outcome: Outcome) -> tuple[dict[str, object], str]:
    found = list(outcome.root.glob("pages/*/page.json"))
    assert len(found) == 1, f"there are {len(found)} pages"
    html = (found[0].parent / "index.html").read_text()
    lacks(html, r"""(src|href)=["']https?://""")
    data = "".join(file.read_text() for file in found[0].parent.glob("data/*.json"))
    return json.loads(found[0].read_text()), html + data


@case(
    "Make a page that shows my electricity use for each month, and keeps itself up to date",
    {
        "meter.csv": "Read on;kWh on the meter\n01.09.2026;10.250\n01.10.2026;10.437\n01.11.2026;10.668\n01.12.2026;10.982\n"
    },
)
def live_page(outcome: Outcome) -> None:
    manifest, content = _only_page(outcome)
    has(content, r"\b187\b", r"\b231\b", r"\b314\b")
    assert isinstance(last := manifest.get("lastRefresh"), dict) and last["ok"], "no refresh has run well"
    outcome.keeps_all_but()


@case(
    "Make a page that compares the three quotes, with VAT",
    {
        "larchline.md": "Larchline: 8,000.00 EUR plus 20% VAT. Starts 1 March. Worktop included.\n",
        "oakwork.txt": "OAKWORK quote\nTotal incl. 20% VAT: 9 450,00 EUR\nWorktop not included. Start: April.\n",
        "pinefit.csv": "item,net EUR\nUnits,6100\nWorktop,900\nFitting,1250\n(VAT of 20% is added),\n",
    },
)
def report_page(outcome: Outcome) -> None:
    _, content = _only_page(outcome)
    has(content, "Larchline", "Oakwork", "Pinefit", "worktop")
    has(content, "9[,. ]?600", "9[,. ]?450", "9[,. ]?900")
    outcome.keeps_all_but()
