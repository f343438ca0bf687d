"""Annotations for the generated models, where JSON's rules differ from pydantic's."""

from dataclasses import dataclass
from numbers import Integral
from typing import Annotated, Any, TypeAlias

from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    JsonValue,
)
from pydantic_core import CoreSchema, core_schema

MAX_SAFE_INTEGER = 2**53 - 1
"""Past this, JavaScript cannot tell one integer from the next."""


def _as_int_if_whole(value: object) -> object:
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) <= MAX_SAFE_INTEGER else value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


WHOLE_AS_INT = BeforeValidator(_as_int_if_whole)
"""In JSON 1.0 is an integer, and so is numpy's int64. A strict int takes neither."""

AnyJson: TypeAlias = Annotated[Any, GetPydanticSchema(lambda _, handler: handler(JsonValue))]
"""Validated as JSON. It is typed as Any, since a dict[str, str] is no JsonValue to mypy."""


def one_of(*allowed: object) -> AfterValidator:
    """Like `Literal`, but it takes floats and tells True from 1."""

    def check(value: object) -> object:
        is_bool = isinstance(value, bool)
        if not any(value == each and is_bool == isinstance(each, bool) for each in allowed):
            raise ValueError(f"expected one of {list(allowed)}")
        return value

    return AfterValidator(check)


@dataclass(frozen=True)
class Explained:
    """Says what a pattern means. pydantic's own message quotes the pattern, which helps nobody."""

    meaning: str

    def __get_pydantic_core_schema__(self, source: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.custom_error_schema(
            build(source),
            custom_error_type="string_form",
            custom_error_message=f"Input should be a string of this form: {self.meaning}",
        )


class TupleWithRest:
    """Types a tuple by position. The last type may repeat any number of times."""

    def __init__(self, *types: object) -> None:
        self._types = types

    def __get_pydantic_core_schema__(self, _: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        items = [build.generate_schema(each) for each in self._types]
        return core_schema.tuple_schema(items, variadic_item_index=len(items) - 1)
