"""The sample workspace with a task in each kind of wait, and a walk through every screen of the web app."""

import shutil
from datetime import date, timedelta

from playwright.async_api import expect

from fabr.client import memory, sources
from fabr.client.tasks import todos
from fabr.core.location import Location
from fabr.demo.recording import Recording
from fabr.demo.stage import SAMPLE
from fabr.demo.wire import Response
from tests.support import services
from tests.support.bench import moves
from tests.support.browser import button, from_menu, go, sheet
from tests.support.model import Hold, call, finish, plan, read, text, verdict, write
from tests.support.person import put, reached
from tests.support.troubles import troubled_screens
from tests.support.vault import make_vault, note_screens
from tests.support.waits import failed_task

_RECEIPTS = {
    "scan0007.txt": "2026/2026-10-29 Brightwire 145.00.txt",
    "IMG_4471.txt": "2026/2026-11-07 Tile Yard 18.00.txt",
    "download (3).txt": "2026/2026-11-27 Hearth 549.00.txt",
    "receipt.txt": "2026/2026-12-12 Corner Hardware 102.25.txt",
    "receipt copy FINAL.txt": "2026/2026-12-23 Tile Yard 175.40.txt",
    "asdf.txt": "2027/2027-01-03 Basin & Spout 322.50.txt",
}
_PACKING_LIST = """\
# Packing list

Your packed gear weighs 5.46 kg of the 8 kg that the fare allows.

- [ ] Rain jacket
- [ ] Hiking boots
- [ ] Head torch, to buy
"""


class Tour:
    def __init__(self, person, model):
        self.person, self.model, self.workspace = person, model, person.workspace
        self.ids, self.recording = {}, Recording.load()
        self.hold = Hold(call("finish", summary="Blank amounts are skipped."))

    async def empty_screens(self, page):
        shutil.rmtree(self.person.folder, ignore_errors=True)
        for screen, heading in (
            ("tasks", "What needs"),
            ("today", "Nothing is due"),
            ("upcoming", "Nothing is coming"),
            ("inbox", "Nothing is"),
            ("pages", "Small apps"),
            ("memory", "Say it"),
            ("sources", "Give"),
            ("ask", "What do you want"),
            ("search", "Find any"),
            ("database", "Every note"),
            ("planner", f"{date.today():%B %Y}"),
            ("graph", "No links"),
        ):
            await go(page, screen)
            await expect(page.get_by_role("heading", name=heading)).to_be_visible()
            yield f"empty {screen}"
        await go(page, "notes")
        await expect(page.get_by_text("No files yet.")).to_be_visible()
        is_wide = page.viewport_size["width"] >= 960  # A narrow window has only the list.
        await expect(page.get_by_role("heading", name="Your notes")).to_be_visible(visible=is_wide)
        yield "empty notes"

    async def set_the_stage(self):
        shutil.copytree(SAMPLE, self.workspace.root, dirs_exist_ok=True)
        await memory.remember(self.workspace, Location("Renovation"), "Always compare prices with VAT included.")
        await sources.add(self.workspace, "class", self.workspace.root / "Class")
        for scene in (self._result, self._approval, self._moves, self._questions, self._troubles, self._calls):
            await scene()
        self.ids["failed"] = (await failed_task(self.workspace, "Sort the photos")).id
        await self._begin("todo", "Trip", "Renew the railcard")
        await self._working()
        make_vault(self.workspace.root / "Garden")
        await self._due_days()

    async def screens(self, page):
        await go(page, "tasks")
        await expect(page.get_by_role("link", name="Renew the railcard")).to_be_visible()
        yield "tree"
        for name, task in self.ids.items():
            await go(page, "tasks", task)
            await expect(sheet(page).get_by_label("Title")).to_be_visible()
            await expect(page.locator("[aria-disabled=true]")).to_have_count(0)
            yield name
        async for name in self._pages(page):
            yield name
        async for name in note_screens(page, "Garden/"):
            yield name
        async for name in self._dialogs(page):
            yield name
            await page.keyboard.press("Escape")
        for screen, shown in (
            ("today", "Water the seedlings"),
            ("upcoming", "Prune the roses"),
            ("inbox", "Needs an answer"),
            ("memory", "VAT included"),
            ("settings", "Cartesia"),
            ("sources", "@class"),
        ):
            await go(page, screen)
            await expect(page.get_by_text(shown).first).to_be_visible()
            await expect(page.locator("[aria-disabled=true]")).to_have_count(0)
            yield screen
        await button(page, "Add a source").click()
        await page.get_by_label("Folder", exact=True).last.fill(str(self.workspace.root))
        await expect(button(page, "Renovation")).to_be_visible()
        yield "new source"
        await page.keyboard.press("Escape")
        async for name in self._questions_asked(page):
            yield name
        async for name in self._failures(page):
            yield name
        async for name in troubled_screens(page, self.workspace, self.model):
            yield name

    async def _questions_asked(self, page):
        refusal = Response.error(402, "billing_error", "no credit")
        self.model.script(ask=[text("The quote is “valid for 60 days” (Renovation/quote-larchline.md)."), refusal])
        await go(page, "ask")
        for name, shown in (("answer", "Checked"), ("no answer", "balance is too low")):
            await page.get_by_label("Your question").fill("How long does Larchline's price hold?")
            await button(page, "Ask").click()
            await expect(page.get_by_role("article").last).to_contain_text(shown)
            yield name
        await button(page, "Start over").click()

    async def _failures(self, page):
        await go(page, "inbox")
        await page.get_by_text("Sort the photos").first.click()
        await expect(button(page, "Dismiss")).to_be_visible()
        yield "inbox failed"
        for screen, item, shown in (
            ("tasks", "nosuchtodo", "has been deleted"),
            ("notes", "No.md", "There is no No.md"),
            ("pages", "no", "There is no page"),
        ):
            await go(page, screen, item)
            await expect(page.get_by_text(shown)).to_be_visible()
            yield f"missing in {screen}"

    async def _pages(self, page):
        await go(page, "pages")
        await expect(page.locator("main img")).to_have_count(3)
        yield "pages"
        for slug, shown in (
            ("azores-trip", "Day by day"),
            ("study-habits", "Read a section"),
            ("kitchen-spending", "751.90"),
        ):
            await go(page, "pages", slug)
            await expect(page.frame_locator("iframe").get_by_text(shown)).to_be_visible()
            yield slug
        for opener, shown in (("Review the script…", "import csv"), ("Share", "Include its data")):
            await button(page, opener).click()
            await expect(page.get_by_text(shown)).to_be_visible()
            yield f"page {opener}"
            await page.keyboard.press("Escape")

    async def _dialogs(self, page):
        await go(page, "tasks", self.ids["result"])
        await button(page, "Undo all").click()
        await expect(page.get_by_text("Nothing is deleted for good")).to_be_visible()
        yield "undo"
        await page.locator("blockquote a").first.click()
        await expect(page.locator("mark")).to_be_visible()
        yield "evidence"
        await button(page, "Task menu").click()
        yield "menu"
        await from_menu(page, "Redo")
        yield "redo"
        await page.keyboard.press("Control+k")
        yield "palette"
        await page.keyboard.press("?")
        yield "shortcuts"
        await page.keyboard.press("w")
        yield "workspaces"
        await go(page, "tasks", self.ids["todo"])
        await button(page, "Due date").click()
        yield "date"
        await go(page, "tasks", self.ids["approval"])
        await button(page, "Edit Plan").click()
        yield "editor"

    async def _begin(self, name, folder, title):
        self.person.todo, _ = await todos.find_or_add(self.workspace, title, self.workspace.root, Location(folder))
        self.ids[name] = self.person.todo.id

    def _define(self, goal, *assertions, questions=()):
        self.model.script(define=[call("submit_definition", goal=goal, assertions=assertions, questions=questions)])

    async def _due_days(self):
        yesterday, today, tomorrow = (date.today() + timedelta(days) for days in (-1, 0, 1))
        jobs = f"- [ ] Water the seedlings 🔁 every day 📅 {today}\n- [ ] Mend the gate 📅 {yesterday}\n"
        put(self.workspace.root, {"Garden/Jobs.md": f"{jobs}- [ ] Prune the roses 📅 {tomorrow}\n"})
        await todos.add(self.workspace, Location("Renovation"), "Pay the plumber", today)

    async def _result(self):
        await self._begin("result", "Trip", "Make a packing list")
        self._define("A list that fits the cabin bag.", "The list stays within the weight in `fare.txt`")
        quote = {"path": "packing-list.md", "text": "Your packed gear weighs 5.46 kg"}
        self.model.script(
            plan=[[plan([quote["path"]]), write(quote["path"], _PACKING_LIST), finish("It fits the cabin bag.")]],
            evaluate=[verdict("pass", evidence="It agrees with the trip's files.", quotes=[quote])],
        )
        assert (await self.person.run_approved()).status == "done"

    async def _approval(self):
        await self._begin("approval", self.recording.folder, self.recording.title)
        self.model.script(define=self.recorded("finish"))
        await self.person.run()

    def recorded(self, conversation):
        replies = self.recording.replies[conversation]
        return [[{"type": "tool_use", **one} for one in reply["calls"]] for reply in replies]

    async def _moves(self):
        await self._begin("moves", "Renovation", "File the receipts")
        self._define("Each receipt is filed under its year.", "Inbox is empty")
        pairs = [(f"Inbox/{old}", f"Receipts/{new}") for old, new in _RECEIPTS.items()]
        self.model.script(
            plan=[plan(["Inbox/**", "Receipts/**"], steps=["Name each receipt by date, shop and total, and file it"])],
            execute=[call("move", **moves(*pairs), reason="Each goes under the year of its date.")],
        )
        await self.person.run(ask=True)
        await self.person.approve()

    async def _questions(self):
        await self._begin("questions", "Class", "Make a midterm formula sheet")
        asked = ["Does the midterm cover lecture 5?", "Should the sheet have worked examples, or only formulas?"]
        self._define("A one-page formula sheet for the midterm.", "It fits on one side of A4", questions=asked)
        await self.person.run()

    async def _troubles(self):
        await self._begin("help", "Class", "Summarise the syllabus")
        self.model.script(define=[Response.error(402, "billing_error", "no credit")])
        await self.person.run()
        await self._begin("setup", "Code/tally", "Time it on a large file")
        self._define("The time for a million rows is known.", "README.md gives the time")
        self.model.script(plan=[plan(["README.md"], ["shell"], ["Run it on a million rows"])])
        await self.person.run()
        await self._begin("review", "Trip", "Note the pharmacy's hours")
        self._define("The hours are noted.", "pharmacy.md gives the opening hours")
        self.model.script(
            plan=[plan(["pharmacy.md"], steps=["Write them down"])],
            execute=[write("pharmacy.md", "Open 9:00 to 18:00\n")],
            evaluate=[verdict("unknown", evidence="No file in the folder confirms these hours.")],
        )
        await self.person.run_approved()

    async def _calls(self):
        with services.BrightData() as web:
            for name, value in web.environment().items():
                self.workspace.home.credentials.set(name, value)
            web.drop()
            for name, title, things in (
                ("unknown", "Find a ferry", ["ferry"]),
                ("calls", "Find rain gear", ["rain jacket", "dry bag"]),
            ):
                await self._begin(name, "Trip", title)
                self._define("Three options, with prices.", "options.md lists three")
                self.model.script(
                    plan=[plan(["options.md"], ["web_search"], ["Search, and note the best three"])],
                    execute=[[call("web_search", query=f"{thing} prices") for thing in things]],
                )
                await self.person.run_approved()
                if name == "unknown":
                    await self.person.grant()

    async def _working(self):
        await self._begin("working", "Code/tally", "Skip blank amounts")
        self._define("A row with no amount is skipped.", "tally() skips a blank amount", "A test covers it")
        line = "    for row in csv.DictReader(lines):\n"
        skip = call(
            "edit_file",
            path="tally.py",
            old=line,
            new=f"{line}        if not row[amount].strip():\n            continue\n",
        )
        self.model.script(
            plan=[plan(["tally.py", "test_tally.py"], steps=["Skip such rows", "Add a test"])],
            execute=[[read("tally.py"), read("test_tally.py")], skip, self.hold],
        )
        await self.person.run()
        await self.person.approve(wait=False)
        await reached(self.hold)
