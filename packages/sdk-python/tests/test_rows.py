from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from uuid import UUID

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from support import spec_of

from mi_wire import ContractError, emit, to_rows


@pytest.mark.parametrize(
    ("column_type", "value", "cell"),
    [
        ("number", float("nan"), None),
        ("string", float("nan"), None),
        ("number", np.float32("nan"), None),
        ("number", Decimal("NaN"), None),
        ("number", pd.NA, None),
        ("date", pd.NaT, None),
        ("date", np.datetime64("NaT", "ns"), None),
        ("number", Decimal("42.50"), 42.5),
        ("number", np.float32(0.1), 0.1),
        ("number", np.uint8(7), 7),
        ("number", 2**53 - 1, 2**53 - 1),
        ("number", 1e20, 1e20),
        ("number", Decimal("2.5e16"), 2.5e16),
        ("boolean", np.True_, True),
        ("string", UUID(int=0), "00000000-0000-0000-0000-000000000000"),
        ("date", "2028-02-29", "2028-02-29"),
        ("date", date(2026, 3, 1), "2026-03-01"),
        ("date", pd.Timestamp("2026-03-01", tz="Asia/Tokyo"), "2026-03-01"),
        ("date", np.datetime64("2026-03-01", "ns"), "2026-03-01"),
    ],
)
def test_converts(column_type, value, cell):
    [row] = to_rows([{"a": value}], spec_of(column_type))
    assert (row["a"], type(row["a"])) == (cell, type(cell))


@pytest.mark.parametrize(
    ("column_type", "value", "cause"),
    [
        ("number", 2**53, "JavaScript would round"),
        ("number", np.int64(-(2**60)), "JavaScript would round"),
        ("number", Decimal(2**53 + 1), "JavaScript would round"),
        ("number", 10**17 + 1, "JavaScript would round"),
        ("number", 10**400, "JavaScript would round"),
        ("number", pd.Series([123456789012345678, None])[0], "JavaScript would round"),
        ("string", b"Acme", "bytes"),
        ("number", float("-inf"), "infinite"),
        ("number", Decimal("Infinity"), "infinite"),
        ("number", "42.50", "type str"),
        ("number", True, "type bool"),
        ("number", timedelta(1), "timedelta"),
        ("number", np.timedelta64(1, "ns"), "timedelta64"),
        ("string", 7, "type int"),
        ("string", ["x"], "list"),
        ("date", "2027-02-29", "YYYY-MM-DD"),
        ("date", datetime(2026, 3, 1, 9, tzinfo=UTC), "time of day"),
        ("date", np.datetime64("2026-03-01T09", "ns"), "time of day"),
    ],
)
def test_refuses(column_type, value, cause):
    with pytest.raises(ContractError, match=f"In row 1, the {column_type} column 'a' .*{cause}"):
        to_rows([{"a": None}, {"a": value}], spec_of(column_type))


def test_a_dataframe_keeps_each_column_its_type():
    frame = pd.DataFrame(
        {
            "count": pd.array([2**53 - 1, None], dtype="Int64"),
            "share": np.array([0.1, np.nan], dtype="float32"),
            "day": pd.to_datetime(["2026-03-01", None]),
            "site": pd.Categorical(["Oslo", None]),
        }
    )
    types = zip(frame, ["number", "number", "date", "string"], strict=True)
    spec = emit.WidgetSpec(type="table", columns=[{"id": id, "type": type} for id, type in types])
    assert to_rows(frame, spec) == [
        {"count": 2**53 - 1, "share": 0.1, "day": "2026-03-01", "site": "Oslo"},
        dict.fromkeys(frame),
    ]


@pytest.mark.parametrize("width", ["float16", "float32", "float64"])
@pytest.mark.parametrize(
    "store",
    [
        np.asarray,
        lambda values: pd.arrays.ArrowExtensionArray(pa.array(values, from_pandas=True)),
        lambda values: pd.arrays.ArrowExtensionArray(pa.array(values).dictionary_encode()),
        pd.arrays.SparseArray,
    ],
)
def test_a_float_keeps_its_digits_however_it_is_stored(store, width):
    frame = pd.DataFrame({"a": store(np.array([np.nan, 0.1, 2.7], dtype=width))})
    assert to_rows(frame, spec_of("number")) == [{"a": None}, {"a": 0.1}, {"a": 2.7}]


@pytest.mark.parametrize("dtype", ["float32", "Float32", "float32[pyarrow]"])
def test_a_categorical_float_keeps_its_digits(dtype):
    frame = pd.DataFrame({"a": pd.Series([None, 0.1], dtype=dtype).astype("category")})
    assert to_rows(frame, spec_of("number")) == [{"a": None}, {"a": 0.1}]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ([{}], r"columns \[\], and not \['a'\]"),
        ([{"a": 1, "margin": 2}], "margin"),
        ([(1,)], "tuple"),
        (pd.Series([1], name="a"), "reset_index"),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), "repeats"),
        (pd.DataFrame({"a": [1]}).set_index("a"), "reset_index"),
    ],
)
def test_refuses_other_columns_than_the_specs(source, cause):
    with pytest.raises(ContractError, match=cause):
        to_rows(source, spec_of("number"))
