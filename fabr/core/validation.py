"""What pydantic found wrong with a value, in a person's words."""

from collections.abc import Mapping
from typing import Any

# By pydantic's type of error, or else by the first word of that.
_REASONS = {
    "missing": "it is missing",
    "extra_forbidden": "there is no such field",
    "float": "it must be a number",
    "finite_number": "it must be a finite number",
    "int": "it must be a whole number",
    "bool": "it must be on or off",
    "date": "it must be a date, such as 2027-03-31",
    "string_type": "it must be text",
    "string_pattern_mismatch": "it is not in the right form",
    "literal_error": "it must be {expected}",
    "enum": "it must be {expected}",
    "greater_than": "it must be over {gt:,.0f}",
    "greater_than_equal": "it must be at least {ge:,.0f}",
    "less_than": "it must be under {lt:,.0f}",
    "less_than_equal": "it must be at most {le:,.0f}",
    "json_invalid": "it is not JSON",
    "value_error": "{error}",
}


def why(problem: Mapping[str, Any]) -> str:
    """`problem` is one of a ValidationError's `errors()`. Its input is left out, because that may be a key."""
    kind = problem["type"]
    reason = _REASONS.get(kind) or _REASONS.get(kind.partition("_")[0])
    return (
        reason.format_map(problem.get("ctx", {})) if reason else str(problem["msg"]).replace("Input should", "it must")
    )
