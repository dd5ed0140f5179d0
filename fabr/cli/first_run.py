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
    line(("The agent needs a model. Which service do you want to use?", "bold"))
    while True:
        try:
            line((f"{_connect(home, _chosen(model_setup.services(home)))}.", "green"))
            return
        except FabrError as error:
            line((str(error), "red"))
            line("Nothing was stored. Try again, or press Ctrl-C to stop.")


def _chosen(services: list[ModelService]) -> ModelService:
    for number, service in enumerate(services, 1):
        line(f"    {number}. {service.name}")
    while True:
        reply = _typed("Service", "1").lower()
        for number, service in enumerate(services, 1):
            if reply == str(number) or service.name.lower().startswith(reply):
                return service


def _connect(home: Home, service: ModelService) -> str:
    from fabr.llm.api_errors import NeedsWorkspace

    if not service.model:
        service = replace(service, address=_typed("Address", service.address))
    key = getpass.getpass("    Key (not shown; leave it empty if it is set already, or none is needed): ")
    service = replace(service, model=_typed("Model", service.model))
    line(("Trying it with one tiny tool call…", "dim"))
    try:
        return asyncio.run(model_setup.connect(home, service, key))
    except NeedsWorkspace:
        line("This key needs the id of a workspace, which is under Settings, Workspaces in Anthropic's Console.")
        return asyncio.run(model_setup.connect(home, service, key, _typed("Workspace id", "")))


def _typed(label: str, default: str) -> str:
    return input(f"    {label} [{default}]: " if default else f"    {label}: ").strip() or default
