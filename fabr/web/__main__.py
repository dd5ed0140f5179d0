"""The web app that the engine starts in the background: `python -m fabr.web WORKSPACE PORT`."""

import asyncio
import sys
from pathlib import Path

from fabr.home.home import Home
from fabr.web.server import serve
from fabr.workspace.workspace import Workspace

if __name__ == "__main__":
    asyncio.run(serve(Workspace(Path(sys.argv[1]), Home.default()), "127.0.0.1", int(sys.argv[2])))
