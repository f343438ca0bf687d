"""The base class of the generated models. It maps Python's conventions to the wire's."""

from numbers import Integral
from typing import Any, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

MAX_SAFE_INTEGER = 2**53 - 1
"""Past this, JavaScript cannot tell one integer from the next."""

_T = TypeVar("_T")
_WIRE = object()

_DATE = "a calendar date as a string, such as 2026-10-01"
_INSTANT = "a date and time with its offset as a string, such as 2026-10-01T06:00:00Z"
_DATE_FORMS = {"from_": _DATE, "to": _DATE, "as_of": _INSTANT, "expires_at": _INSTANT}


def from_wire(adapter: TypeAdapter[_T], value: object) -> _T:
    """Validates parsed JSON by the wire's rules: camelCase, and no null for an absent field."""
    return adapter.validate_python(value, by_name=False, context=_WIRE)


def _as_int_if_whole(value: object) -> object:
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) <= MAX_SAFE_INTEGER else value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


class Payload(BaseModel):
    """Attributes are snake_case, and None means absent. The wire is camelCase, and omits them."""

    model_config = ConfigDict(
        allow_inf_nan=False,
        frozen=True,
        # Errors end up in logs, and values are customers' data.
        hide_input_in_errors=True,
        # model_copy and model_construct skip validation, so instances are validated again.
        revalidate_instances="always",
        serialize_by_alias=True,
        validate_by_name=True,
    )

    @classmethod
    def from_wire(cls, value: object) -> Self:
        """Validates parsed JSON, such as an event's `value`. Raises `ValidationError`."""
        return from_wire(TypeAdapter(cls), value)

    @model_validator(mode="before")
    @classmethod
    def _accept_whole_numbers(cls, fields: object) -> object:
        # In JSON 1.0 is an integer, and so is numpy's int64. A strict int takes neither.
        if not isinstance(fields, dict):
            return fields
        return {key: _as_int_if_whole(value) for key, value in fields.items()}

    @field_validator(*_DATE_FORMS, mode="wrap", check_fields=False)
    @classmethod
    def _explain_date(
        cls, value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> object:
        # pydantic's own message quotes the 300-character date pattern, which helps nobody.
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(f"expected {_DATE_FORMS[info.field_name or '']}") from None

    @field_validator("*")
    @classmethod
    def _refuse_null(cls, value: object, info: ValidationInfo) -> object:
        if value is None and (info.context is _WIRE or info.mode == "json"):
            raise ValueError("an absent field is left out, and is never null")
        return value

    # With a return type, pydantic would replace the model's JSON Schema by that type's.
    @model_serializer(mode="wrap")
    def _omit_absent(self, dump: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # Unlike exclude_none, this keeps a null in a field from a newer contract.
        fields: dict[str, Any] = dump(self)
        unknown = self.model_extra or ()
        return {key: value for key, value in fields.items() if value is not None or key in unknown}
