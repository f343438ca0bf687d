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
        return None if math.isnan(value) else float(value)
    if isinstance(value, int):
        return _exact(value)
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
            # By its digits, as float32's 0.1 would otherwise become 0.10000000149.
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
        return _exact(float(value)) if value.is_finite() else math.inf
    if isinstance(value, Integral):
        return int(value)
    return float(value) if isinstance(value, Real) else value


def _exact(value: float) -> float:
    if abs(value) > MAX_SAFE_INTEGER:
        raise ContractError("a number that JavaScript would round. Send it as a string")
    return value


_TIME_OF_DAY = "a time of day. Send its date, or a string"


def _calendar_date(value: date) -> str:
    if isinstance(value, datetime):
        if value.time() != time.min:
            raise ContractError(_TIME_OF_DAY)
        value = value.date()
    return value.isoformat()
