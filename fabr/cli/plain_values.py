"""Taking a command's plain values as they are.

Typer has pydantic check every value, even a text or an option that was not given. Loading pydantic for that would be a
quarter of a quick command's time. Typer has no option against it, so this replaces each parameter's `process_value`,
which Typer does not document. That is why pyproject.toml holds Typer to one minor version.
"""

from functools import partial
from pathlib import Path
from typing import Any, get_type_hints

from typer.core import TyperCommand


class PlainCommand(TyperCommand):
    """For a command whose parameters have no parser or constraint of Typer's."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        skip_needless_checks(self, ctx)
        return super().parse_args(ctx, args)


def skip_needless_checks(command: Any, ctx: Any) -> None:
    kinds = get_type_hints(command.callback)
    for parameter in command.get_params(ctx):
        parameter.process_value = partial(_value, parameter, kinds.get(parameter.name))


def _value(parameter: Any, kind: Any, ctx: Any, given: Any) -> Any:
    if given is None and not parameter.required:
        return None
    if given is not None and not parameter.callback:
        if kind in (Path, Path | None):
            return Path(given)
        if type(given) is kind:
            return given
    return type(parameter).process_value(parameter, ctx, given)
