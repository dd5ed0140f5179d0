"""The background worker that the engine starts: `python -m fabr.worker WORKSPACE`."""

import asyncio
import sys
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.home.home import Home
from fabr.worker.process import run_in_background
from fabr.workspace.workspace import Workspace

if __name__ == "__main__":
    try:
        asyncio.run(run_in_background(Workspace(Path(sys.argv[1]), Home.default())))
    except FabrError as error:
        sys.exit(str(error))
