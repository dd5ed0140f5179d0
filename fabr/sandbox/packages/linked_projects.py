"""Lets `pip install -e .` work without the source.

For the length of the install, a project's build system is swapped for helpers/link_backend.py. That makes a package
with the project's name, dependencies and scripts, which points at where later commands find the source.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_BACKEND = Path(__file__).parent.parent / "helpers" / "link_backend.py"
_OUR_TABLE = b'\n[build-system]\nrequires = []\nbuild-backend = "_fabr_link"\nbackend-path = ["."]\n'
_THEIR_TABLE = re.compile(rb"^\[build-system\].*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Link:
    files: dict[str, bytes]  # To be put into the project's folder.
    their_table: bytes

    def taken_out_of(self, pyproject: bytes) -> bytes:
        return pyproject.replace(_OUR_TABLE, self.their_table)


def link_for(pyproject: bytes) -> Link | None:
    """None unless the file itself lists the project's dependencies."""
    theirs = b"".join(_THEIR_TABLE.findall(pyproject))
    swapped = pyproject.replace(theirs, _OUR_TABLE) if theirs else pyproject + _OUR_TABLE
    try:
        settings = tomllib.loads(swapped.decode())
        project = settings["project"]
        if {"dependencies", "optional-dependencies"}.intersection(project.get("dynamic", [])):
            return None
        package = {
            "name": re.sub(r"[-_.]+", "_", project["name"]),
            "version": project.get("version", "0"),
            "requirements": list(_requirements(project)),
            "entry_points": list(_entry_points(project)),
            "sources": _source_folders(settings.get("tool", {}).get("setuptools", {})),
        }
        described = json.dumps(package).encode()
    except (ValueError, LookupError, TypeError, AttributeError):  # pip then says what is wrong with the file.
        return None
    return Link(
        {"pyproject.toml": swapped, "_fabr_link.py": _BACKEND.read_bytes(), "_fabr_link.json": described}, theirs
    )


def _requirements(project: dict[str, Any]) -> Iterator[str]:
    for requirement in project.get("dependencies", []):
        yield f"Requires-Dist: {requirement}"
    for extra, requirements in project.get("optional-dependencies", {}).items():
        yield f"Provides-Extra: {extra}"
        for requirement in requirements:
            package, _, marker = requirement.partition(";")
            condition = f"({marker.strip()}) and " if marker else ""
            yield f'Requires-Dist: {package.strip()} ; {condition}extra == "{extra}"'


def _entry_points(project: dict[str, Any]) -> Iterator[str]:
    for group, entries in {"console_scripts": project.get("scripts", {}), **project.get("entry-points", {})}.items():
        yield f"[{group}]"
        yield from (f"{name} = {target}" for name, target in entries.items())


def _source_folders(setuptools: dict[str, Any]) -> list[str]:
    packages = setuptools.get("packages")
    searched = packages.get("find", {}).get("where", []) if isinstance(packages, dict) else []
    return list(dict.fromkeys([*searched, setuptools.get("package-dir", {}).get("", "src"), "."]))
