"""Pictures of the web app on the sample workspace, with a scripted model.

`python -m tests.screenshots` makes the README's. With a FOLDER, it saves every screen there: light and dark, wide
and at a phone's width.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from playwright.async_api import expect

from fabr.demo.wire import serving
from fabr.engine import engine
from fabr.home.home import Home
from fabr.workspace.workspace import Workspace
from tests.support.browser import button, chromium, chromium_program, go, has_status, logged_in, serving_app
from tests.support.model import KEY, ScriptedModel
from tests.support.person import Person
from tests.support.tour import Tour

DOCS = Path(__file__).parents[1] / "docs"
SIZES = {"wide": {}, "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}}


async def save_all(workspace, url, screens, folder):
    for size, options in SIZES.items():
        async with chromium(**options) as context:
            page = await logged_in(context, workspace, url)
            async for name in screens(page):
                for scheme in ("light", "dark"):
                    await page.emulate_media(color_scheme=scheme)
                    await page.screenshot(path=folder / f"{size} {scheme} {name}.png")


async def save_for_readme(workspace, url, tour):
    async with chromium(viewport={"width": 1600, "height": 1000}, device_scale_factor=1.25) as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", tour.ids["approval"])
        workbook = page.get_by_role("img", name="quote-comparison.xlsx")
        await expect(workbook).to_be_visible(timeout=120_000)
        await page.screenshot(path=DOCS / "preview.png")
        tour.model.script(evaluate=tour.recorded("submit_verdict"))
        await button(page, "Approve").click()
        await has_status(page, "Done")
        await expect(workbook).to_be_visible()
        await page.get_by_role("heading", name="Result").evaluate("heading => heading.scrollIntoView()")
        await page.screenshot(path=DOCS / "result.png")


async def main(scratch, model, folder):
    (scratch / "laptop").mkdir()
    workspace = Workspace.create(scratch / "laptop", Home(scratch / "home"))
    tour = Tour(Person(workspace, None), model)
    try:
        await engine.start(workspace.home, workspace, print)
        async with serving_app(workspace) as url:
            if folder:
                await save_all(workspace, url, tour.empty_screens, folder)
            await tour.set_the_stage()
            await (save_all(workspace, url, tour.screens, folder) if folder else save_for_readme(workspace, url, tour))
    finally:
        tour.hold.release.set()
        await engine.stop(workspace.home)


if __name__ == "__main__":
    for variable in [name for name in os.environ if name.startswith(("ANTHROPIC_", "OPENAI_", "FABR_", "TEMPORAL_"))]:
        del os.environ[variable]
    with tempfile.TemporaryDirectory() as scratch, serving(model := ScriptedModel()) as model_url:
        os.environ.update(
            ANTHROPIC_BASE_URL=model_url,
            ANTHROPIC_API_KEY=KEY,
            FABR_CAPABILITIES="-shell",
            FABR_NOTIFY="off",
            FABR_BROWSER=chromium_program(),
            PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring",
        )
        asyncio.run(main(Path(scratch), model, Path(sys.argv[1]) if sys.argv[1:] else None))
