"""Python's, numpy's and pandas's scalars as a table's cells. Neither library is imported."""

import math
import sys
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from numbers import Integral, Real
from typing import Any
from uuid import UUID

from pydantic import TypeAdapter

from mi_wire.errors import ContractError
from mi_wire.field_types import MAX_SAFE_INTEGER
from mi_wire.generated.emit import CalendarDate, Instant
from mi_wire.table import Cell, ColumnType

_EXACT_DIGITS = 15

_CELL_CLASSES: dict[ColumnType, tuple[type, ...]] = {
    "string": (str,),
    "date": (str,),
    "number": (int, float),
    "boolean": (bool,),
}
_DATE: TypeAdapter[str] = TypeAdapter(CalendarDate)
_INSTANT: TypeAdapter[str] = TypeAdapter(Instant)

_TIME_OF_DAY = "a time of day. Send its date, or make it a datetime column"
_NO_ZONE = "a timestamp with no time zone. Give it one, with tzinfo= or pandas' tz_localize()"


def to_cell(value: object, column_type: ColumnType) -> Cell:
    """Raises `ContractError` rather than change a value. Its message completes "… holds"."""
    if column_type == "datetime":
        return _instant(value)
    if column_type == "string" and not isinstance(value, str):
        digits = _integer_id(value)
        if digits is not None:
            return digits
    cell = to_scalar(value)
    if cell is None:
        return None
    is_bool_as_number = column_type == "number" and isinstance(cell, bool)
    if is_bool_as_number or not isinstance(cell, _CELL_CLASSES[column_type]):
        raise ContractError(f"a value of type {type(value).__name__}")
    if column_type == "date" and not _DATE.validator.isinstance_python(cell):
        raise ContractError("text that is not YYYY-MM-DD")
    return cell


def check_digits(number: float | Decimal) -> None:
    """Raises `ContractError` for a number past 2**53 - 1 with more digits than a float keeps."""
    if -MAX_SAFE_INTEGER <= number <= MAX_SAFE_INTEGER:
        return
    # A float is sent as str() writes it.
    sent = Decimal(str(number) if isinstance(number, float) else number)
    if not math.isfinite(sent) or Decimal(f"{sent:.{_EXACT_DIGITS}g}") != sent:
        raise ContractError(
            "a number that JavaScript would round. Send an id as a string, and round an amount to"
            f" {_EXACT_DIGITS} digits"
        )


def _is_numpy(value: object, class_name: str) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, getattr(numpy, class_name))


def _integer_id(value: Any) -> str | None:
    """The digits of a whole number, or None for any other value."""
    # Both count as integers in Python's class hierarchy.
    if isinstance(value, bool) or _is_numpy(value, "timedelta64"):
        return None
    if isinstance(value, Integral):
        # Through Decimal, as str() refuses an int of more than 4300 digits.
        return str(Decimal(int(value)))
    if isinstance(value, Decimal):
        # Database drivers give a NUMBER(38, 0) as a Decimal. One with decimal places is an amount.
        exponent = value.as_tuple().exponent
        return f"{value:f}" if isinstance(exponent, int) and exponent >= 0 else None
    if not (isinstance(value, float) or _is_numpy(value, "floating")) or not value.is_integer():
        return None
    # pandas turns a column of integers into floats when it has a gap. Small ids survive that.
    if abs(int(value)) > _largest_exact_integer(value):
        raise ContractError(
            "a float too large to be an exact id. A gap makes pandas turn integers into floats, so"
            ' load the column with the dtype "Int64" or "string"'
        )
    return str(int(value))


def _largest_exact_integer(number: object) -> int:
    """The largest integer that a float of this width tells apart from the next."""
    if isinstance(number, float):
        return MAX_SAFE_INTEGER
    significant_bits: int = sys.modules["numpy"].finfo(type(number)).nmant + 1
    return (1 << significant_bits) - 1


def _instant(value: object) -> str | None:
    if isinstance(value, str):
        if not _INSTANT.validator.isinstance_python(value):
            raise ContractError("text that is not a time with its offset, as 2026-10-01T06:00:00Z")
        return value
    if not (isinstance(value, datetime) or _is_numpy(value, "datetime64")):
        if to_scalar(value) is None:
            return None
        raise ContractError(f"a value of type {type(value).__name__}")
    # NaT, the gap among timestamps, differs from itself as NaN does.
    if value != value:
        return None
    # numpy's timestamps never have a zone.
    if not isinstance(value, datetime):
        raise ContractError(_NO_ZONE)
    offset = value.utcoffset()
    if offset is None:
        raise ContractError(_NO_ZONE)
    # RFC 3339 has no seconds in an offset, but zones' historical offsets do.
    if offset % timedelta(minutes=1):
        value = value.astimezone(UTC)
    return value.isoformat()


def to_scalar(value: object) -> Cell:
    """As `to_cell`, for a value that has no column."""
    kind = type(value)
    if value is None or isinstance(value, str | bool):
        return value
    if kind is not int and kind is not float:
        value = _unwrap(value)
    if isinstance(value, float):
        if math.isinf(value):
            raise ContractError("an infinite number")
        if math.isnan(value):
            return None
        check_digits(value)
        return float(value)
    if isinstance(value, int):
        check_digits(value)
        return value
    if value is None:
        return None
    if isinstance(value, date):
        return _calendar_date(value)
    if isinstance(value, UUID):
        return str(value)
    raise ContractError(f"a {kind.__name__}, which is not a string, number, boolean or date")


def _unwrap(value: Any) -> object:
    # A value can only come from a library that is already loaded.
    pandas, numpy = sys.modules.get("pandas"), sys.modules.get("numpy")
    if pandas and (value is pandas.NA or value is pandas.NaT):
        return None
    if numpy and isinstance(value, numpy.generic):
        if isinstance(value, numpy.floating):
            # Convert through text, or float32's 0.1 would become 0.10000000149.
            return float(str(value))
        if isinstance(value, numpy.datetime64):
            day = value.astype("datetime64[D]")
            if not numpy.isnat(value) and day != value:
                raise ContractError(_TIME_OF_DAY)
            # Outside the years 1 to 9999, item() gives an int.
            return value if isinstance(day.item(), int) else day.item()
        return value if isinstance(value, numpy.timedelta64) else value.item()
    if isinstance(value, Decimal):
        if value.is_nan():
            return None
        if value.is_finite():
            check_digits(value)
        return float(value)
    if isinstance(value, Integral):
        return int(value)
    return float(value) if isinstance(value, Real) else value


def _calendar_date(value: date) -> str:
    if isinstance(value, datetime):
        if value.time() != time.min:
            raise ContractError(_TIME_OF_DAY)
        value = value.date()
    return value.isoformat()
