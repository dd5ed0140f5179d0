"""The person's agreement that tasks use the skills in their own home folder. Only Fabr's home can hold it."""

from pathlib import Path

from fabr.home.home import Home
from fabr.system import disk


def is_on(home: Home) -> bool:
    return _file(home).exists()


def switch(home: Home, on: bool) -> None:
    if on:
        disk.save(_file(home), b"")
    else:
        _file(home).unlink(missing_ok=True)


def _file(home: Home) -> Path:
    return home.folder() / "home-skills"
