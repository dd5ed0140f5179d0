"""Drawing a page in a headless browser with no network: its picture, and the errors in its console."""

import asyncio
import json
from base64 import b64decode, b64encode
from dataclasses import dataclass

from fabr.core import page_frame
from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.pages import devtools
from fabr.pages.devtools import Message, Tab
from fabr.pages.formats import now_ms
from fabr.pages.page import Page

WIDTH, HEIGHT = 1120, 700

_ADDRESS = "http://page.invalid/"
_SECONDS = 30
_SETTLE_SECONDS = 0.6
_TALLEST = 2_400
_ERRORS = 20
# The page is its own parent here. This answers its "ready" message as the app would, and ignores its actions.
_HOST = """addEventListener("message", ({data}) => {
    if (data?.protocol === init.protocol && data.type === "ready") postMessage(init, "*");
})"""


@dataclass(frozen=True)
class Drawing:
    jpeg: bytes
    errors: list[str]
    is_cut: bool


async def draw(page: Page, whole: bool = False) -> Drawing:
    """A screenshot of the top of the page for its thumbnail, or of the `whole` page up to a height limit."""
    browser, errors = devtools.find_browser(page.workspace.home), dict[str, None]()
    init = page_frame.init_message(page.slug, page.manifest.kind, (await page.data()).snapshot(now_ms()))

    def on_event(tab: Tab, event: Message) -> None:
        if event.get("method") == "Fetch.requestPaused":
            _serve(tab, event["params"], page)
        elif event.get("method") == "Page.frameRequestedNavigation" and event["params"]["frameId"] == tab.id:
            raise FabrError("The page reloads or goes to another address by itself", "Take out what does that.")
        elif (error := _error_in(event)) and len(errors) < _ERRORS:
            errors[shorten(error, 300)] = None

    try:
        async with asyncio.timeout(_SECONDS), devtools.tab(browser, on_event) as tab:
            for domain in ("Page", "Runtime", "Log", "Fetch"):
                await tab.call(f"{domain}.enable")
            screen = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
            await tab.call("Emulation.setDeviceMetricsOverride", **screen)
            source = f"{{const init = JSON.parse({json.dumps(json.dumps(init))}); {_HOST}}}"
            await tab.call("Page.addScriptToEvaluateOnNewDocument", source=source)
            await tab.call("Page.navigate", url=_ADDRESS)
            await _wait_until_drawn(tab)
            height = (await tab.call("Page.getLayoutMetrics"))["cssContentSize"]["height"] if whole else HEIGHT
            clip = {"x": 0, "y": 0, "width": WIDTH, "height": min(height, _TALLEST), "scale": 1 if whole else 0.6}
            shot = await tab.call(
                "Page.captureScreenshot", format="jpeg", quality=85, clip=clip, captureBeyondViewport=whole
            )
            return Drawing(b64decode(shot["data"]), list(errors), height > _TALLEST)
    except TimeoutError:
        raise FabrError(f"The page was not drawn within {_SECONDS} s", "A script in it may never end.") from None
    except (asyncio.IncompleteReadError, asyncio.LimitOverrunError, ConnectionError, KeyError):
        cause = f"{browser} stopped before it had drawn the page"
        raise FabrError(cause, "Check that it starts, or name another in FABR_BROWSER.") from None


async def _wait_until_drawn(tab: Tab) -> None:
    """Waits for the first frame, because on a busy machine a fixed wait may end before the page has its data."""
    while (await tab.call("Runtime.evaluate", expression="document.readyState"))["result"].get("value") != "complete":
        await asyncio.sleep(0.05)
    await tab.call("Page.captureScreenshot", format="jpeg", quality=1)  # It returns once a frame has been drawn.
    await asyncio.sleep(_SETTLE_SECONDS)


def _serve(tab: Tab, paused: Message, page: Page) -> None:
    if paused["request"]["url"] != _ADDRESS:
        tab.send("Fetch.failRequest", requestId=paused["requestId"], errorReason="Aborted")
        return
    headers = page_frame.headers(page.manifest.kind) | {"Content-Type": "text/html; charset=utf-8"}
    tab.send(
        "Fetch.fulfillRequest",
        requestId=paused["requestId"],
        responseCode=200,
        responseHeaders=[{"name": name, "value": value} for name, value in headers.items()],
        body=b64encode(page.html).decode(),
    )


def _error_in(event: Message) -> str | None:
    match event:
        case {"method": "Runtime.exceptionThrown", "params": {"exceptionDetails": details}}:
            what = details.get("exception", {}).get("description", details["text"]).partition("\n")[0]
            return f"{what} (line {details['lineNumber'] + 1})"
        case {"method": "Runtime.consoleAPICalled", "params": {"type": "error" | "assert", "args": parts}}:
            return " ".join(str(part.get("value", part.get("description", ""))) for part in parts)
        case {"method": "Log.entryAdded", "params": {"entry": {"level": "error", "text": text} as entry}}:
            return None if "favicon.ico" in f"{text}{entry.get('url')}" else str(text)
    return None
