"""Reading the JSON that pages and their scripts give, and saying what is wrong with it."""

import json
import time
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel

from fabr.core.errors import FabrError
from fabr.core.text import shorten

Shape = TypeVar("Shape")


class Camel(BaseModel):
    """The public formats spell their keys in camel case."""

    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


def decoded(data: bytes | str, what: str, fix: str) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise FabrError(f"{what} is not valid JSON (line {error.lineno}: {error.msg})", fix) from None
    except (ValueError, RecursionError):
        raise FabrError(f"{what} is not UTF-8 text, or is nested too deeply", fix) from None


def checked(shape: TypeAdapter[Shape], given: object, what: str, fix: str) -> Shape:
    try:
        return shape.validate_python(given)
    except ValidationError as error:
        problem = error.errors()[0]
        where = shorten(".".join(map(str, problem["loc"])), 80)
        why = (
            problem["msg"].removeprefix("Value error, ")
            if "recursion" not in problem["type"]
            else "it is nested too deeply"
        )
        raise FabrError(f"{what} is not valid{f' at `{where}`' * bool(where)}: {shorten(why, 300)}", fix) from None


def now_ms() -> int:
    return int(time.time() * 1000)
