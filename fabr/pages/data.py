"""A page's data as a value: what a patch does to it, its limits, and its snapshot."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, JsonValue, StringConstraints

from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.text import size
from fabr.pages.formats import Camel, checked

PATCH_BYTES = 1 << 20
KEYS, SERIES, POINTS, VALUE_BYTES = 1_000, 100, 200_000, 5_000_000
SHOWN_POINTS = 1_000
LATEST = 2**53  # Larger integers are not exact in JavaScript.

OLD_DATA_STAYS = "The old data stays."

Name = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Time = Annotated[int, Field(gt=-LATEST, lt=LATEST)]
Key = TypeVar("Key")
Value = TypeVar("Value")


class BadPatch(FabrError):
    """The patch is malformed or breaks a limit, so sending it again will not help."""


class Point(Camel):
    t: Time | None = Field(None, description="Epoch milliseconds. Without it, now.")
    v: float = Field(strict=True, allow_inf_nan=False)


Points = Annotated[list[Point], BeforeValidator(lambda given: [given] if isinstance(given, dict) else given)]


class Patch(Camel):
    model_config = ConfigDict(extra="forbid")

    set: dict[Name, JsonValue] = Field({}, description="Any JSON, by key.")
    delete: list[Name] = []
    append_series: dict[Name, Points] = Field({}, description="By series. A point replaces one at the same time.")
    prune_series: dict[Name, Time] = Field({}, description="By series, the time before which its points go.")


class _Snapshot(Camel):
    kv: dict[Name, JsonValue] = {}
    series: dict[Name, Points] = {}


def patch_of(given: object) -> Patch:
    fix = f"A patch has `set`, `delete`, `appendSeries` and `pruneSeries`. {OLD_DATA_STAYS}"
    try:
        patch, text = checked(Patch, given, "The patch", fix), as_text(given)
    except FabrError as error:
        raise BadPatch(error.cause, error.fix) from None
    if len(text.encode()) > PATCH_BYTES:
        raise BadPatch("The patch is over 1 MiB", f"Send less at a time. {OLD_DATA_STAYS}")
    return patch


def as_text(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":")).encode().decode()
    except UnicodeError:
        raise FabrError("The data holds half of a character", OLD_DATA_STAYS) from None
    except ValueError:
        raise FabrError("The data holds a number that is not finite", OLD_DATA_STAYS) from None


@dataclass(frozen=True)
class Data:
    values: Mapping[str, str] = field(default_factory=dict)  # Each as JSON.
    points: Mapping[tuple[str, int], float] = field(default_factory=dict)  # By series and time.

    @classmethod
    def from_snapshot(cls, given: object, now: int) -> "Data":
        snapshot = checked(_Snapshot, given, "The snapshot", OLD_DATA_STAYS)
        if not snapshot.model_fields_set:
            raise FabrError("The snapshot has neither `kv` nor `series`", OLD_DATA_STAYS)
        return cls().patched(Patch.model_construct(set=snapshot.kv, append_series=snapshot.series), now)

    def patched(self, patch: Patch, now: int) -> "Data":
        values = {**self.values, **{key: as_text(value) for key, value in patch.set.items()}}
        for key in patch.delete:
            values.pop(key, None)
        points = dict(self.points)
        for name, added in patch.append_series.items():
            points |= {(name, now if point.t is None else point.t): point.v for point in added}
        kept = {(name, t): v for (name, t), v in points.items() if t >= patch.prune_series.get(name, t)}
        return Data(values, kept).within_limits()

    def with_changes(self, old: "Data", new: "Data", keep_ours: bool = False) -> "Data":
        """Applies the changes from `old` to `new`. With `keep_ours`, rows that differ here from `old` are kept."""
        values = _changed(self.values, old.values, new.values, keep_ours)
        return Data(values, _changed(self.points, old.points, new.points, keep_ours))

    @property
    def version(self) -> str:
        """A digest of the keys and their values."""
        return digest_of(json.dumps(sorted(self.values.items())).encode())

    @property
    def names(self) -> set[str]:
        """The names of its keys and series, prefixed because a key and a series may have the same name."""
        return {f"kv/{key}" for key in self.values} | {f"series/{name}" for name, _ in self.points}

    def only(self, names: set[str]) -> "Data":
        return Data(
            {key: value for key, value in self.values.items() if f"kv/{key}" in names},
            {at: v for at, v in self.points.items() if f"series/{at[0]}" in names},
        )

    def new_since(self, old: "Data") -> "Data":
        return Data(dict(self.values.items() - old.values.items()), dict(self.points.items() - old.points.items()))

    def within_limits(self) -> "Data":
        for count, most, what in (
            (len(self.values), KEYS, f"{KEYS:,} keys"),
            (len({name for name, _ in self.points}), SERIES, f"{SERIES} series"),
            (len(self.points), POINTS, f"{POINTS:,} points"),
            (sum(len(value.encode()) for value in self.values.values()), VALUE_BYTES, f"{size(VALUE_BYTES)} of values"),
        ):
            if count > most:
                raise BadPatch(f"That would leave the page over {what}", f"Delete or prune some. {OLD_DATA_STAYS}")
        return self

    def snapshot(self, now: int) -> dict[str, Any]:
        series = defaultdict(list)
        for (name, t), v in sorted(self.points.items()):
            series[name].append({"t": t, "v": v})
        return {
            "version": 1,
            "generatedAt": now,
            "kv": {key: json.loads(value) for key, value in sorted(self.values.items())},
            "series": {name: points[-SHOWN_POINTS:] for name, points in series.items()},
        }


def _changed(
    ours: Mapping[Key, Value], old: Mapping[Key, Value], new: Mapping[Key, Value], keep_ours: bool
) -> dict[Key, Value]:
    changed = dict(ours)
    for key in {**old, **new}:
        if old.get(key) == new.get(key) or (keep_ours and ours.get(key) != old.get(key)):
            continue
        if key in new:
            changed[key] = new[key]
        else:
            changed.pop(key, None)
    return changed
