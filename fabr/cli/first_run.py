"""Asking at the terminal which model to use, when there is no key."""

import asyncio
import getpass
from dataclasses import replace

from fabr.cli.output import line
from fabr.client import model_setup
from fabr.client.model_setup import ModelService
from fabr.core.errors import FabrError
from fabr.home.home import Home


def set_up_model(home: Home) -> None:
    """Asks until a model works. Ctrl-C leaves everything as it was."""
    services = model_setup.services(home)
    line(("The agent needs a model. Which service do you want to use?", "bold"))
    for number, service in enumerate(services, 1):
        line(f"    {number}. {service.name}")
    chosen, drafts = 0, list(services)  # A second try starts from what was typed for the first.
    while True:
        chosen = _choose(services, chosen)
        if not services[chosen].model:
            drafts[chosen] = replace(drafts[chosen], address=_typed("Address", drafts[chosen].address))
        drafts[chosen] = replace(drafts[chosen], model=_typed("Model", drafts[chosen].model))
        try:
            line((f"{_connect(home, drafts[chosen])}.", "green"))
            return
        except FabrError as error:
            line((str(error), "red"))
            line("Nothing was stored. Try again, or press Ctrl-C to stop.")


def _choose(services: list[ModelService], default: int) -> int:
    while True:
        reply = _typed("Service", str(default + 1)).lower()
        if reply.isdecimal():
            found = [index for index in range(len(services)) if reply == str(index + 1)]
        else:
            found = [index for index, service in enumerate(services) if service.name.lower().startswith(reply)]
        if len(found) == 1:
            return found[0]
        line(f"    Type a number from 1 to {len(services)}.")


def _connect(home: Home, service: ModelService) -> str:
    from fabr.llm.api_errors import NeedsWorkspace

    optional = "" if service.needs_key else "; leave it empty if it is set already, or none is needed"
    key = getpass.getpass(f"    Key (not shown{optional}): ")
    if key.strip() or not service.needs_key:
        line(("Trying it with one tiny tool call…", "dim"))
    try:
        return asyncio.run(model_setup.connect(home, service, key))
    except NeedsWorkspace as error:
        line(str(error))
    return asyncio.run(model_setup.connect(home, service, key, _typed("Workspace id", "")))


def _typed(label: str, default: str) -> str:
    """With no default, it asks until it gets an answer."""
    while True:
        if reply := input(f"    {label} [{default}]: " if default else f"    {label}: ").strip() or default:
            return reply
