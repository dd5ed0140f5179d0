"""The example of docs/python.md, run as a person's script."""

import re
import subprocess
from pathlib import Path

from tests.support.model import definition, finish, plan, write
from tests.support.person import files_in

PAGE = Path(__file__).parents[2] / "docs/python.md"


def save_example(folder):
    [code] = re.findall(r"^```python\n(.*?)^```$", PAGE.read_text(), re.DOTALL | re.MULTILINE)
    (folder / "example.py").write_text(code)
    return folder / "example.py"


def run_example(python, script, folder, env, model):
    """Approves the plan, and then declines to keep the result. The script has no guard on `__main__`."""
    model.script(define=[[definition(), plan(), write(), finish()]])
    before = files_in(folder)
    done = subprocess.run(
        [python, script], cwd=folder, env=env, input="yes\nno\n", capture_output=True, text=True, timeout=150
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    asked, result = done.stdout.split("Approve? ")
    assert asked.startswith("Approve this plan?\n") and "Write the list" in asked and "+socks" in asked, asked
    assert re.search(r"\ndone\nlist\.md\n.*\+socks.*Keep it\? \[.*list\.md.*\]\n\Z", result, re.DOTALL), result
    assert files_in(folder) == before and len(list(folder.glob("Trip/Make a packing list*"))) == 1
