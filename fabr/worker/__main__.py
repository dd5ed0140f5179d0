"""The background worker that the engine starts: `python -m fabr.worker`."""

import asyncio
import sys

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.worker.process import run_in_background

if __name__ == "__main__":
    try:
        asyncio.run(run_in_background(Home.default()))
    except FabrError as error:
        sys.exit(str(error))
