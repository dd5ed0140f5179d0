"""Apify: actors, and the datasets that their runs fill. A start has no idempotency key, so a repeat is a new run."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Any, ClassVar

from pydantic import AliasPath, BaseModel, Field

from fabr.connectors import http, settings
from fabr.connectors.connector import Access, Act, Connector, Declined, Reply, Unknown
from fabr.core.text import bullets, counted, dollars, paragraphs, shorten

KEY, BASE_URL = settings.APIFY

WAIT_SECONDS = 60  # The longest that Apify holds a reply for a run to end.
CLOCK_SKEW = timedelta(minutes=2)
RUNS_LOOKED_AT = 10
IN_PROGRESS = ("READY", "RUNNING", "TIMING-OUT", "ABORTING")


class _Run(BaseModel):
    id: str
    status: str
    started_at: str = Field(alias="startedAt")
    dataset: str = Field(alias="defaultDatasetId")
    store: str = Field(alias="defaultKeyValueStoreId")

    def __str__(self) -> str:
        return shorten(f"Run {self.id}, started {self.started_at}, is {self.status}. Dataset: {self.dataset}.", 500)


class _OneRun(BaseModel):
    data: _Run

    def reply(self) -> Reply:
        if self.data.status in IN_PROGRESS:
            return Reply(f"{self.data} It has not ended. Do not start it again: wait for it with `apify_check_run`.")
        caution = "" if self.data.status == "SUCCEEDED" else " It did not succeed, so its items may be incomplete."
        return Reply(f"{self.data}{caution} Read its items with `apify_read_dataset`.")


class _RecentRuns(BaseModel):
    runs: list[_Run] = Field(validation_alias=AliasPath("data", "items"))


class _ApifyAct(Act):
    def destination(self, access: Access) -> str:
        return f"Apify ({http.host_of(access[BASE_URL])})"


class RunActor(_ApifyAct):
    """Start one run of an Apify actor and wait up to a minute for it. The reply gives the run's status and its
    dataset, not the items. Every call starts a new run that is billed."""

    name = "apify_run_actor"
    actor: str = Field(min_length=1, max_length=200, description="Such as `apify/hello-world`.")
    input: dict[str, Any] = Field({})
    timeout_seconds: int = Field(300, ge=1, le=86_400, description="Apify stops the run after this long.")
    max_dollars: float = Field(1, gt=0, le=1_000, description="Limits only actors that charge by result or event.")

    def destination(self, access: Access) -> str:
        return f"The actor {shorten(self.actor, 200)} on {super().destination(access)}"

    @property
    def effect(self) -> str:
        return (
            f"Starts a billed run of up to {counted(self.timeout_seconds, 'second')}, capped at "
            f"{dollars(self.max_dollars)} only if the actor charges by result or event"
        )

    @property
    def _runs_path(self) -> tuple[str, ...]:
        return "actors", self.actor.replace("/", "~"), "runs"

    async def send(self, access: Access, upload: bytes) -> Reply:
        params = {"timeout": self.timeout_seconds, "maxTotalChargeUsd": self.max_dollars, "waitForFinish": WAIT_SECONDS}
        response = await _call(access, "POST", *self._runs_path, params=params, json=self.input)
        return response.read_as(_OneRun).reply()

    async def look_back(self, access: Access, sent_at: datetime) -> str:
        since = f"{(sent_at - CLOCK_SKEW).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        params = {"desc": "true", "startedAfter": since, "limit": RUNS_LOOKED_AT}
        try:
            runs = (await _call(access, "GET", *self._runs_path, params=params, seconds=15)).read_as(_RecentRuns).runs
        except (Declined, Unknown) as error:
            return f"Apify's recent runs could not be read. {error}"
        if not runs:
            return f"Apify lists no run of this actor since {since}. That is no proof: its list may lag."
        comparisons = await asyncio.gather(*(self._compare_input(access, run) for run in runs))
        lines = (f"{run} {comparison}" for run, comparison in zip(runs, comparisons, strict=True))
        older = "Only the latest are shown." if len(runs) >= RUNS_LOOKED_AT else ""
        return paragraphs(f"Apify lists these runs of this actor since {since}:", bullets(lines), older)

    async def _compare_input(self, access: Access, run: _Run) -> str:
        try:
            record = await _call(access, "GET", "key-value-stores", run.store, "records", "INPUT", seconds=15)
            stored = record.read_as(dict[str, Any])
        except (Declined, Unknown):
            return "Its input could not be read."
        if not self.input:
            return "This call had no input to compare."
        # Apify may add the actor's defaults, so only what was sent counts.
        return "Its input matches this call's." if self.input.items() <= stored.items() else "Its input differs."


class CheckRun(_ApifyAct):
    """Wait up to a minute for an Apify run to end, and get its status and its dataset."""

    name = "apify_check_run"
    only_reads = True
    run: str = Field(min_length=1, max_length=200, description="Its id.")
    effect: ClassVar[str] = "Reads the status of one run"

    async def send(self, access: Access, upload: bytes) -> Reply:
        response = await _call(access, "GET", "actor-runs", self.run, params={"waitForFinish": WAIT_SECONDS})
        return response.read_as(_OneRun).reply()


class ReadDataset(_ApifyAct):
    """Read the items of an Apify run's dataset. While the run goes on, more may come."""

    name = "apify_read_dataset"
    only_reads = True
    dataset: str = Field(min_length=1, max_length=200, description="Its id.")
    offset: http.Offset = 0
    limit: int = Field(100, ge=1, le=1_000)
    fields: list[str] = Field([], max_length=100, description="To get only these fields of each item.")

    @property
    def effect(self) -> str:
        return f"Reads up to {counted(self.limit, 'item')} of one dataset"

    async def send(self, access: Access, upload: bytes) -> Reply:
        # Apify's `clean` option is not used: it drops items after counting them, so the next offset would be wrong.
        params: dict[str, int | str] = {"offset": self.offset, "limit": self.limit}
        if self.fields:
            params["fields"] = ",".join(self.fields)
        response = await _call(access, "GET", "datasets", self.dataset, "items", params=params)
        if not (items := response.read_as(list[Any])):
            return Reply(f"The dataset has no items{f' from offset {self.offset}' if self.offset else ''}.")
        lines = _as_many_as_fit(items)
        end, total = self.offset + len(lines), response.headers.get("x-apify-pagination-total", "")
        heading = f"Items {self.offset + 1} to {end}{f' of {total}' if total.isdecimal() else ''}:"
        # The total may be out of date while a run is writing, so a full page is never assumed to be the last.
        if len(lines) < len(items) or len(items) >= self.limit or (total.isdecimal() and end < int(total)):
            lines.append(f"There may be more: call again with offset={end}.")
        return Reply("\n".join([heading, *lines]))


def _as_many_as_fit(items: list[Any]) -> list[str]:
    lines, room = list[str](), http.PAGE_CHARACTERS
    for line in map(http.compact, items):
        room -= len(line) + 1
        if room < 0:
            return lines or [http.excerpt(line, how_to_go_on="Ask for fewer `fields` of this item.")]
        lines.append(line)
    return lines


async def _call(access: Access, method: str, *path: str, seconds: float = 90, **parts: Any) -> http.Response:
    headers = {"Authorization": f"Bearer {access[KEY]}"}
    return await http.request(method, http.endpoint(access, BASE_URL, *path), headers=headers, seconds=seconds, **parts)


CONNECTOR = Connector("Apify", "apify", (KEY, BASE_URL), (RunActor, CheckRun, ReadDataset))
