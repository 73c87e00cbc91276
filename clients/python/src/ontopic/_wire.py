"""Python's values and names as `ontopic serve` takes them, and back."""

from __future__ import annotations

import json
import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import OntopicError

#: JavaScript counts each of these characters as two.
ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def plain(value: Any) -> Any:
    """What JSON lacks: paths, NumPy's and pandas' arrays and numbers, and any other iterable."""
    if isinstance(value, os.PathLike):
        return os.path.abspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "columns"):
        raise OntopicError("MALFORMED_INPUT", 'give one column of the table, or its to_dict("records")')
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return list(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    raise OntopicError("MALFORMED_INPUT", f"ontopic cannot take a value of type {type(value).__name__}")


def request_line(method: str, given: object, options: Mapping[str, object]) -> bytes:
    named = {}
    for name, value in options.items():
        if callable(value):
            raise OntopicError("BAD_OPTION", f"{name} cannot be a function: the work is done in another process")
        if value is not None:
            named[re.sub("_([a-z])", lambda match: match[1].upper(), name)] = value
    line = json.dumps({"method": method, "input": given, "options": named}, default=plain)
    # JSON has no NaN, which is how pandas marks a missing text.
    if "NaN" in line or "Infinity" in line:
        line = json.dumps(json.loads(line, parse_constant=lambda _: None))
    return f"{line}\n".encode()


def error_from(fields: Mapping[str, str]) -> OntopicError:
    code, message = fields["code"], fields["message"]
    if code == "BAD_OPTION":
        camel = r"\b[a-z]+(?:[A-Z][a-z]+)+\b"
        message = re.sub(camel, lambda name: re.sub("([A-Z])", r"_\1", name[0]).lower(), message)
    return OntopicError(code, message)


def with_python_offsets(result: Any, given: object) -> Any:
    """Makes every `start` and `end` in the result for a text count characters, as slices do."""
    text = given.get("text") if isinstance(given, Mapping) else given
    if not isinstance(text, str) or text.isascii():
        return result
    doubled = [match.start() + earlier for earlier, match in enumerate(ASTRAL.finditer(text))]
    waiting = [result] if doubled else []
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            for name in part.keys() & {"start", "end"}:
                part[name] -= bisect_left(doubled, part[name])
            waiting.extend(part.values())
        elif isinstance(part, list):
            waiting.extend(part)
    return result
