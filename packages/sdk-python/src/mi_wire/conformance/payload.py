"""The payload role."""

import json
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic.alias_generators import to_pascal

from mi_wire import emit, from_wire, read


def validate(schema: str, mode: str, text: str) -> dict[str, object]:
    models = {"emit": emit, "read": read}[mode]
    adapter = TypeAdapter(getattr(models, to_pascal(schema.replace("-", "_"))))
    document = json.loads(text)
    try:
        return {"valid": True, "json": from_wire(adapter, document).model_dump_json()}
    except ValidationError as error:
        # In a tagged union, pydantic starts the location with the tag.
        start = 1 if schema == "widget" else 0
        pointers = [_pointer(document, fault["loc"][start:]) for fault in error.errors()]
        return {"valid": False, "pointers": pointers}


def _pointer(value: Any, location: tuple[int | str, ...]) -> str:
    """Follows a location as far as the document goes: its end may name a member of a union."""
    pointer = ""
    for key in location:
        try:
            value = value[key]
        except (KeyError, TypeError):
            break
        pointer += "/" + str(key).replace("~", "~0").replace("/", "~1")
    return pointer
