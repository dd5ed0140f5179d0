"""The Temporal program."""

from collections.abc import Callable
from pathlib import Path

from fabr.home import program_installer

VERSION = "1.7.0"


def location() -> Path:
    return program_installer.prefix_of(f"temporal-{VERSION}") / "bin" / "temporal"


async def installed(say: Callable[[str], None]) -> Path:
    prefix = location().parents[1]
    notice = f"Installing Temporal {VERSION} in {prefix.parent}. This is done once, and downloads 48 MB."
    fix = "Check the network, or set TEMPORAL_ADDRESS to a server of your own."
    await program_installer.install(f"temporalio-cli=={VERSION}", prefix, lambda: say(notice), fix)
    return location()
