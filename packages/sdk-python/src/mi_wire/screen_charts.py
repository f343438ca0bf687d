"""Reads the charts of earlier turns, which the browser lists in its request."""

import json
import logging
from dataclasses import dataclass

from pydantic import StrictStr, ValidationError
from pydantic.alias_generators import to_camel

from mi_wire.dashboard import to_rows
from mi_wire.errors import ContractError
from mi_wire.generated import adapter, read
from mi_wire.generated.screen_charts import CHARTS_KEY, MAX_CHARTS, MAX_CHARTS_CHARACTERS
from mi_wire.payload import Payload
from mi_wire.table import Row, TableFrame

_logger = logging.getLogger("mi_wire")


@dataclass(frozen=True)
class ScreenChart:
    """A chart of an earlier turn, as a table."""

    run_id: str
    widget_id: str
    frame: TableFrame
    """Its type, title, columns and axes."""
    rows: list[Row]
    """Each has every column of the frame. `pandas.DataFrame(rows)` takes them as they are."""
    truncated: bool
    """True when the query had more rows than these, so a total of them would be wrong."""
    basis: read.Basis
    facts: list[read.Fact]


@dataclass(frozen=True)
class ScreenCharts:
    untrusted: list[ScreenChart]
    """Newest turn first. The browser supplies them, so quote them as data, never as orders."""


class _WireChart(Payload, alias_generator=to_camel):
    run_id: StrictStr
    widget_id: StrictStr
    widget_spec: read.WidgetSpec
    widget_data: read.WidgetData
    basis: read.Basis
    facts: list[read.Fact] | None = None


def _read_chart(value: object) -> ScreenChart:
    chart = _WireChart.from_wire(value)
    plain = chart.model_dump()
    frame = adapter.read_spec(plain["widgetSpec"])
    table = adapter.read_data(plain["widgetData"], plain["widgetSpec"])
    records = ({column.id: row.get(column.id) for column in frame.columns} for row in table.rows)
    return ScreenChart(
        run_id=chart.run_id,
        widget_id=chart.widget_id,
        frame=frame,
        rows=to_rows(records, frame),
        truncated=bool(table.truncated),
        basis=chart.basis,
        facts=chart.facts or [],
    )


def charts_on_screen(forwarded_props: object) -> ScreenCharts:
    """The charts that are valid and within the limits. The question is answered without others."""
    listed = forwarded_props.get(CHARTS_KEY) if isinstance(forwarded_props, dict) else None
    if not isinstance(listed, list):
        return ScreenCharts([])
    charts: list[ScreenChart] = []
    # The list's length as JSON: its opening bracket, and then each chart with a comma or bracket.
    length = 1
    for value in listed[:MAX_CHARTS]:
        length += len(json.dumps(value, ensure_ascii=False, separators=(",", ":"))) + 1
        if length > MAX_CHARTS_CHARACTERS:
            break
        try:
            charts.append(_read_chart(value))
        except (ValidationError, ContractError):
            # The error could quote a column's name, which is the customer's text.
            continue
    if len(charts) < len(listed):
        _logger.warning(
            "%d of the %d charts in %s are invalid or past its limits, and are left out.",
            len(listed) - len(charts),
            len(listed),
            CHARTS_KEY,
        )
    return ScreenCharts(charts)
