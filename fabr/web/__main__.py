"""The web app that the engine starts in the background: `python -m fabr.web PORT`."""

import asyncio
import sys

from fabr.home.home import Home
from fabr.web.server import serve

if __name__ == "__main__":
    asyncio.run(serve(Home.default(), "127.0.0.1", int(sys.argv[-1])))  # An older engine puts a folder first.
