"""The base class of the generated models. It maps Python's conventions to the wire's."""

from typing import Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_serializer,
)

_T = TypeVar("_T")
_WIRE = object()


def from_wire(adapter: TypeAdapter[_T], value: object) -> _T:
    """Validates parsed JSON by the wire's rules: camelCase, and no null for an absent field."""
    return adapter.validate_python(value, by_name=False, context=_WIRE)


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

    _nullable_fields: ClassVar[frozenset[str]] = frozenset()
    """The fields that may be null on the wire. There, a None that was given is sent as null."""

    @classmethod
    def from_wire(cls, value: object) -> Self:
        """Validates parsed JSON, such as an event's `value`. Raises `ValidationError`."""
        return from_wire(TypeAdapter(cls), value)

    @field_validator("*")
    @classmethod
    def _refuse_null(cls, value: object, info: ValidationInfo) -> object:
        is_from_wire = info.context is _WIRE or info.mode == "json"
        if value is None and is_from_wire and info.field_name not in cls._nullable_fields:
            raise ValueError("an absent field is left out, and is never null")
        return value

    # With a return type, pydantic would replace the model's JSON Schema by that type's.
    @model_serializer(mode="wrap")
    def _omit_absent(self, dump: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # Unlike exclude_none, this keeps a null that is allowed, or is from a newer contract.
        fields: dict[str, Any] = dump(self)
        null_keys = set(self.model_extra or ())
        for name in self._nullable_fields & self.model_fields_set:
            null_keys |= {name, type(self).model_fields[name].alias or name}
        return {key: each for key, each in fields.items() if each is not None or key in null_keys}
