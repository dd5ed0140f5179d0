"""The machine's time zone, which may change while Fabr runs."""

import time
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zoneinfo import ZoneInfo

_KEPT_SECONDS = 2


def local_zone() -> "ZoneInfo":
    return _read(time.monotonic() // _KEPT_SECONDS)


@lru_cache(maxsize=1)
def _read(_period: float) -> "ZoneInfo":
    """The C library and tzlocal each keep the zone that they first read, until they are told to read it again."""
    from tzlocal import reload_localzone

    time.tzset()
    return reload_localzone()
