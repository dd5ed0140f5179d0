"""What the person enters in a page is never lost, in real Chromium."""

import asyncio
import json
import shutil
from contextlib import suppress

import pytest
from playwright.async_api import expect

from fabr.client.pages import bridge
from fabr.demo.stage import SAMPLE
from fabr.pages.page import Page
from tests.support.browser import button, chromium, go, logged_in, serving_app
from tests.support.pages import make_page, snapshot_of

pytestmark = pytest.mark.slow

# Each click saves what `change` makes of the value. The page keeps that too, unless it leaves all state to the app.
TRACKER = """<!doctype html><html lang="en"><title>Test</title><output></output><button>Go</button><script>
var nonce, kv, change, keepsState = true;
var send = (type, fields, includeUserActivation = true) => parent.postMessage(
    {protocol: "craft-pages/v1", type, nonce, ...fields}, {targetOrigin: "*", includeUserActivation});
var save = (set) => { if (keepsState) Object.assign(kv, set); send("save", {patch: {set}}) };
addEventListener("message", ({data: {type, payload}}) => {
    if (type === "init") nonce = payload.nonce;
    if (payload.snapshot) document.querySelector("output").textContent = JSON.stringify(kv = payload.snapshot.kv);
});
document.querySelector("button").onclick = () => change();
send("ready");
</script>"""


async def tab_on(context, url, slug="board", shows="output"):
    tab = await context.new_page()
    await tab.goto(f"{url}#/pages/{slug}")
    await expect(tab.frame_locator("iframe").locator(shows).first).not_to_be_empty()
    return tab


async def click(tab, code):
    frame = tab.main_frame.child_frames[0]
    await frame.evaluate(f"void (change = () => {{ {code} }})")
    await frame.get_by_role("button").click()


async def stored(workspace, wanted, slug="board", of=lambda snapshot: snapshot["kv"]):
    with suppress(TimeoutError):
        async with asyncio.timeout(30):
            while of(await snapshot_of(workspace, slug)) != wanted:
                await asyncio.sleep(0.05)
    assert of(await snapshot_of(workspace, slug)) == wanted


async def is_stopped(tab):
    """The banner moves the page, so a click must wait for it."""
    await expect(tab.get_by_text("this page reconnects by itself")).to_be_visible()


def ticks(snapshot):
    return sum(map(len, snapshot["kv"].values()))


async def test_ticks_while_fabr_is_stopped_outlive_the_tab_and_a_new_html(workspace):
    shutil.copytree(SAMPLE, workspace.root, dirs_exist_ok=True)
    async with chromium() as context:
        async with serving_app(workspace) as url:
            await (await logged_in(context, workspace, url)).close()
            tabs = [await tab_on(context, url, "study-habits", "h2") for _ in range(2)]
        for tab, days in zip(tabs, ((0, 1, 1, 2), (3,)), strict=True):  # Only the last click makes three.
            await is_stopped(tab)
            for day in days:
                await tab.frame_locator("iframe").get_by_role("button").nth(day).click()
        async with serving_app(workspace):
            await stored(workspace, 3, "study-habits", ticks)
            for tab in tabs:
                await expect(tab.frame_locator("iframe").get_by_role("button", pressed=True)).to_have_count(3)
        await is_stopped(tabs[0])
        await tabs[0].frame_locator("iframe").get_by_role("button").nth(4).click()
        notice = tabs[0].get_by_text("1 change is kept in this browser")
        await expect(notice).to_be_in_viewport()
        frame_box = await tabs[0].locator("iframe").bounding_box()
        assert (await notice.bounding_box())["y"] > frame_box["y"], "it must not move the page between two clicks"
        for tab in tabs:
            await tab.close()
        with (workspace.root / "pages/study-habits/index.html").open("a") as html:
            html.write("<p>Edited meanwhile")
        async with serving_app(workspace):
            await (await context.new_page()).goto(url)
            await stored(workspace, 4, "study-habits", ticks)


async def test_quick_ticks_are_all_stored_though_the_server_is_slow_and_the_tab_is_reloaded(workspace):
    async def slowly(route):
        await asyncio.sleep(0.15)
        await route.continue_()

    shutil.copytree(SAMPLE, workspace.root, dirs_exist_ok=True)
    async with serving_app(workspace) as url, chromium() as context:
        await (await logged_in(context, workspace, url)).close()
        tab = await tab_on(context, url, "study-habits", "h2")
        await tab.route("**/save", slowly)
        days = tab.frame_locator("iframe").get_by_role("button")
        await days.first.click()
        await tab.main_frame.child_frames[0].evaluate("""async () => {
            for (let day = 1; day < 21; day++) {
                await new Promise((resolve) => setTimeout(resolve, day % 3 ? 0 : 180));
                document.querySelectorAll("button")[day].click();
            }
        }""")
        await expect(tab.frame_locator("iframe").get_by_role("button", pressed=True)).to_have_count(21)
        await tab.reload()
        await expect(tab.frame_locator("iframe").get_by_role("button", pressed=True)).to_have_count(21)
        await stored(workspace, 21, "study-habits", ticks)


async def test_two_tabs_that_save_whole_values_keep_each_others_changes(workspace):
    def todo(name, done=False):
        return {"id": name, "done": done}

    def entry(number, text):
        return {"id": number, "text": text}

    # What both tabs start from, what each saves, and what must come of it. None is a key that is not there.
    cases = {
        "set": (["a", "b"], ["a", "b", "d"], ["b", "c"], ["b", "c", "d"]),
        "first ticks": (None, [3], [1], [1, 3]),
        "map": ({"a": True}, {"a": True, "b": True}, {"c": True}, {"b": True, "c": True}),
        "defaults": (None, {"a": True, "b": False}, {"a": False, "b": True}, {"a": True, "b": True}),
        "week": (None, [True, False, False], [False, False, True], [True, False, True]),
        "counts": ([1, 2, 3], [2, 2, 3], [1, 2, 4], [2, 2, 4]),
        "log": (["tea"], ["tea", "milk"], ["tea", "tea"], ["tea", "milk", "tea"]),
        "todos": (
            [todo("a"), todo("b"), todo("c")],
            [todo("a", True), todo("b"), todo("c"), todo("d")],
            [todo("b", True), todo("a")],
            [todo("b", True), todo("a", True), todo("d")],
        ),
        "same new id": ([], [entry(1, "x")], [entry(1, "y")], [entry(1, "x"), entry(1, "y")]),
        "edited and removed": ([entry(1, "x")], [entry(1, "y")], [], [entry(1, "y")]),
        "lines": ("a\nb", "z\na\nb", "a\nb\nc", "z\na\nb\nc"),
        "as text": ("[1]", "[1,2]", "[1,3]", "[1,2,3]"),
        "odd name": ({}, {"__proto__": 1}, {"constructor": 2}, {"__proto__": 1, "constructor": 2}),
        "title": ("old", "first", "second", "second"),
    }
    start, first, second, wanted = (
        {key: values[column] for key, values in cases.items() if values[column] is not None} for column in range(4)
    )
    make_page(workspace, TRACKER, kind="interactive")
    await bridge.save(workspace, "board", (await Page.read(workspace, "board")).digest, {"set": start})
    async with serving_app(workspace) as url, chromium() as context:
        await (await logged_in(context, workspace, url)).close()
        one, other = await tab_on(context, url), await tab_on(context, url)
        await click(one, f"save(JSON.parse({json.dumps(json.dumps(first))}))")
        await stored(workspace, first)
        await click(other, f"save(JSON.parse({json.dumps(json.dumps(second))}))")
        await stored(workspace, wanted)
        await expect(other.get_by_text("replaced “first”")).to_be_visible()
        await click(one, "save({set: kv.set.filter((item) => item !== 'd')})")
        await stored(workspace, wanted | {"set": ["b", "c"]})


async def test_a_tab_hears_what_its_save_replaced_though_another_tab_sent_it(workspace):
    make_page(workspace, TRACKER, kind="interactive")
    async with serving_app(workspace) as url, chromium() as context:
        await (await logged_in(context, workspace, url)).close()
        one, other = await tab_on(context, url), await tab_on(context, url)
        await click(one, "save({title: 'first'})")
        await stored(workspace, {"title": "first"})
        await other.route("**/save", lambda route: route.abort())
        await click(other, "save({title: 'second'})")
        await stored(workspace, {"title": "second"})
        await expect(other.get_by_text("replaced “first”")).to_be_visible()


async def test_a_page_that_keeps_no_state_loses_nothing_and_a_lost_reply_repeats_nothing(workspace):
    async def lose_the_reply(route):
        await route.fetch()
        await route.abort()

    make_page(workspace, TRACKER.replace("keepsState = true", "keepsState = false"))
    async with serving_app(workspace) as url, chromium() as context:
        await (await logged_in(context, workspace, url)).close()
        tab = await tab_on(context, url)
        await tab.route("**/save", lose_the_reply, times=1)
        await click(tab, "send('save', {patch: {appendSeries: {weight: [{v: 70}]}}})")
        await click(tab, "for (const day of ['a', 'b', 'c']) save({days: [...kv.days ?? [], day]})")
        await stored(workspace, {"days": ["a", "b", "c"]})
        await click(tab, "save({days: []})")
        await stored(workspace, {"days": []})
        assert len((await snapshot_of(workspace))["series"]["weight"]) == 1

        await tab.main_frame.child_frames[0].evaluate("send('save', {patch: {set: {days: ['d']}}}, false)")
        await expect(button(tab, "Save")).to_be_visible()
        await tab.reload()
        await button(tab, "Save").click()
        await stored(workspace, {"days": ["d"]})

        await click(tab, "send('save', {patch: {set: {days: []}, put: 1}}); save({more: 1})")
        await expect(tab.get_by_role("alert")).to_contain_text("The patch is not valid")
        await expect(tab.frame_locator("iframe").locator("output")).to_have_text('{"days":["d"],"more":1}')
        await go(tab, "pages")
        await stored(workspace, {"days": ["d"], "more": 1})
