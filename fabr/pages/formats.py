"""Reading the JSON that pages and their scripts give, and saying what is wrong with it."""

import json
import time
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from fabr.core import validation
from fabr.core.errors import FabrError
from fabr.core.text import shorten

Shape = TypeVar("Shape")


class Camel(BaseModel):
    """The public formats spell their keys in camel case."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, given: Any) -> Any:
        return cls.respelled(given)

    @classmethod
    def respelled(cls, given: Any) -> Any:
        """Corrects keys such as `Timeout_MS` to `timeoutMs`, because an unknown key would be ignored silently."""
        if not isinstance(given, dict):
            return given
        known, fields = _spellings(cls), {}
        for key, value in given.items():
            if (right := known.get(_bare(str(key)), key)) in fields:
                raise ValueError(f"it has `{right}` twice, in different spellings")
            fields[right] = value
        return fields


@cache
def _spellings(shape: type[BaseModel]) -> dict[str, str]:
    return {_bare(name): to_camel(name) for name in shape.model_fields}


def _bare(key: str) -> str:
    return key.strip().lower().replace("_", "").replace("-", "")


def decoded(data: bytes | str, what: str, fix: str) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise FabrError(f"{what} is not valid JSON (line {error.lineno}: {error.msg})", fix) from None
    except (ValueError, RecursionError):
        raise FabrError(f"{what} is not UTF-8 text, or is nested too deeply", fix) from None


def checked(shape: type[Shape], given: object, what: str, fix: str) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(given)
    except ValidationError as error:
        problem = error.errors()[0]
        where = f" at `{shorten('.'.join(map(str, problem['loc'])), 80)}`" if problem["loc"] else ""
        why = "it is nested too deeply" if "recursion" in problem["type"] else validation.why(problem)
        raise FabrError(f"{what} is not valid{where}: {shorten(why, 300)}", fix) from None


def now_ms() -> int:
    return int(time.time() * 1000)
