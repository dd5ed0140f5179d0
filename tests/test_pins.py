"""The pinned versions install on every Python that the project says it supports."""

import tomllib
from importlib.metadata import distributions
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parents[1]


def test_every_pin_allows_the_oldest_supported_python():
    oldest = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["requires-python"].removeprefix(">=")
    lines = (PROJECT / "constraints.txt").read_text().splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines if "==" in line}
    needs = {
        f"{package.name} {package.version}": package.metadata.get("Requires-Python", "")
        for package in distributions()
        if canonicalize_name(package.name) in pinned
    }
    assert needs
    assert {package: need for package, need in needs.items() if oldest not in SpecifierSet(need)} == {}
