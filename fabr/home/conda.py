"""Installs one conda-forge package: `python -m fabr.home.conda SPEC PREFIX CACHE`."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def install(spec: str, prefix: Path, cache: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=cache / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except Exception as error:  # The installer's errors share no base class.
        sys.exit(str(error))
    os._exit(0)  # Its threads can crash an interpreter that is shutting down.
