"""The main flow in Firefox. The other browser tests use Chromium."""

from datetime import date

import pytest
from selenium.webdriver import Keys

from tests.support.firefox import firefox
from tests.support.model import definition, finish, plan, verdict, write
from tests.support.pages import make_page
from tests.support.person import eventually, put

pytestmark = pytest.mark.slow


@pytest.fixture
def window(terminal):
    with firefox() as window:
        window.driver.get(terminal.json("open")["url"])
        window.find("h1", "Tasks")
        yield window


def test_from_adding_a_todo_to_its_undo(workspace, model, window):
    put(workspace.root, {"list.md": "hat\nboots\n"})
    listed = workspace.root / "list.md"
    model.script(
        define=[[definition(), plan(), write(content="hat\nsocks\n"), finish()]],
        evaluate=[verdict("pass", quotes=[{"path": "list.md", "text": "socks"}])],
    )
    window.find("[aria-label='New todo in laptop']").send_keys("Make a list", Keys.ENTER)
    window.click("a", "Make a list")
    window.click("button", "Generate with AI")
    window.find("nav .count", "1")

    window.click("nav a", "Inbox")
    window.find("article .removed", "boots")
    window.find("article .added", "socks")
    assert listed.read_text() == "hat\nboots\n" and window.driver.title == "(1) laptop · Fabr"
    window.click("button", "Approve")
    window.find("main", "Nothing is waiting for you")

    window.driver.back()
    window.find("h3", "Result: 1 of 1 passed")
    window.find("[aria-label=Task] [role=status]", "Done")
    assert listed.read_text() == "hat\nsocks\n"
    window.click("button", "Undo all")
    window.find("dialog", "list.md")
    window.click("dialog .primary", "Undo")
    window.find("[aria-label=Task] [role=status]", "Undone")
    assert listed.read_text() == "hat\nboots\n"


def test_today_a_note_and_a_page(workspace, window):
    note = workspace.root / "Plan.md"
    put(workspace.root, {"Plan.md": f"# Azores\n\n- [ ] Book the ferry 📅 {date.today()}\n"})
    window.click("nav a", "Today")
    window.click("[aria-label='Done: Book the ferry']")
    eventually(lambda: "[x] Book" in note.read_text())

    window.click("a", "Book the ferry")
    window.click("button", "Edit")
    window.editor().send_keys(Keys.CONTROL, Keys.END)
    window.editor().send_keys("Bring a hat")
    eventually(lambda: note.read_text().endswith("Bring a hat"))

    make_page(workspace)
    window.click("nav a", "Pages")
    window.click("a", "Board")
    window.click("button", "Run this page anyway")
    window.driver.switch_to.frame(window.find("iframe"))
    window.find("output", "{}")
