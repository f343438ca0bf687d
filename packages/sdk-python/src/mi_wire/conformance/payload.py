"""The payload role."""

import json
from typing import Any

from pydantic import TypeAdapter, ValidationError

from mi_wire import emit, from_wire, read
from mi_wire.generated.payloads import DOCUMENT_TYPES


def validate(schema: str, mode: str, text: str) -> dict[str, object]:
    models = {"emit": emit, "read": read}[mode]
    model = getattr(models, DOCUMENT_TYPES[schema])
    document = json.loads(text)
    try:
        return {"valid": True, "json": from_wire(TypeAdapter(model), document).model_dump_json()}
    except ValidationError as error:
        # In a tagged union, pydantic starts the location with the tag.
        start = 0 if isinstance(model, type) else 1
        pointers = [_pointer(document, fault["loc"][start:]) for fault in error.errors()]
        return {"valid": False, "pointers": pointers}


def _pointer(value: Any, location: tuple[int | str, ...]) -> str:
    """Follows a location as far as the document goes: its end may name a member of a union."""
    pointer = ""
    for key in location:
        try:
            value = value[key]
        except (LookupError, TypeError):
            break
        pointer += "/" + str(key).replace("~", "~0").replace("/", "~1")
    return pointer
