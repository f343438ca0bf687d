import ag_ui.core
import numpy as np
import pytest
from pydantic import TypeAdapter, ValidationError

from mi_wire import PROTOCOL_VERSION, emit, from_wire, read


def test_ag_ui_protocol_speaks_the_pinned_version():
    assert ag_ui.core.PROTOCOL_VERSION == PROTOCOL_VERSION


def test_dumps_camel_case_without_absent_fields():
    basis = emit.Basis(query_id="q", as_of=None, records={"count": np.int64(3), "unit": "site"})
    assert basis.model_dump_json() == '{"records":{"count":3,"unit":"site"},"queryId":"q"}'


def test_keeps_null_scalars_and_ints():
    approval = emit.ApprovalAction(action="expedite_order", params={"a": None, "b": 1})
    assert approval.model_dump_json() == '{"action":"expedite_order","params":{"a":null,"b":1}}'


def test_snake_case_is_an_unknown_key_on_the_wire():
    with pytest.raises(ValidationError, match="query_id"):
        emit.Basis.from_wire({"query_id": "q"})
    basis = read.Basis.from_wire({"query_id": 5, "newer": None})
    assert basis.query_id is None
    assert basis.model_dump() == {"query_id": 5, "newer": None}


def test_json_refuses_null_for_an_absent_field():
    with pytest.raises(ValidationError, match="never null"):
        read.Basis.model_validate_json('{"asOf":null}')


def test_a_widget_is_read_by_its_phase():
    code = "not_a_registered_code"
    frame = from_wire(TypeAdapter(read.Widget), {"phase": "error", "widgetId": "w", "code": code})
    assert frame == read.WidgetErrorFrame(phase="error", widget_id="w", code=code)


@pytest.mark.parametrize("value", [float("nan"), float("inf")])
def test_refuses_numbers_that_json_lacks(value):
    with pytest.raises(ValidationError, match="finite"):
        emit.Fact(id="share", value=value)
    with pytest.raises(ValidationError, match="finite"):
        emit.ApprovalAction(action="expedite_order", params={"a": value})


def test_an_error_does_not_quote_the_value():
    with pytest.raises(ValidationError) as raised:
        emit.Intent(intent="data_question", limit="customer secret")
    assert "secret" not in str(raised.value)


def test_a_bad_date_is_explained():
    with pytest.raises(ValidationError, match="with its offset"):
        emit.Basis(as_of="2026-10-01T06:00:00")
