"""Python's, numpy's and pandas's scalars as JSON's. Neither library is imported."""

import math
import sys
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Integral, Real
from typing import Any
from uuid import UUID

from mi_wire.errors import ContractError
from mi_wire.generated.emit import Scalar
from mi_wire.payload import MAX_SAFE_INTEGER

_EXACT_DIGITS = 15


def to_scalar(value: object) -> Scalar:
    """Raises `ContractError` rather than change a value. Its message completes "… holds"."""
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


_TIME_OF_DAY = "a time of day. Send its date, or a string"


def _calendar_date(value: date) -> str:
    if isinstance(value, datetime):
        if value.time() != time.min:
            raise ContractError(_TIME_OF_DAY)
        value = value.date()
    return value.isoformat()
