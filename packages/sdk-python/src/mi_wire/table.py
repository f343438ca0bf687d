"""The neutral table: a chart as the emitter sees it, whatever the dashboard's shapes are."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import ConfigDict

from mi_wire.payload import Payload

ColumnType: TypeAlias = Literal["string", "number", "date", "datetime", "boolean"]
Cell: TypeAlias = str | int | float | bool | None
Row: TypeAlias = dict[str, Cell]
"""Cells by column id. None is a gap, and not zero."""


class Column(Payload):
    """One column of a table."""

    model_config = ConfigDict(extra="forbid")

    id: str
    """The column's key in each row."""
    type: ColumnType
    label: str | None = None
    format: Literal["currency", "percent", "count"] | None = None
    """How its numbers are shown. A percent is a ratio."""
    currency: str | None = None
    """An ISO 4217 code."""


class TableFrame(Payload):
    """What is known of a table before its query has run."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["bar", "line", "area", "pie", "kpi", "table"]
    title: str | None = None
    columns: list[Column]
    x: str | None = None
    """The id of the column along the category or time axis."""
    y: list[str] | None = None
    """The ids of the number columns that are plotted."""
    series: str | None = None
    """The id of the column that splits the rows into series."""


@dataclass(frozen=True)
class TableRows:
    rows: list[Row]
    truncated: bool | None = None
    """True when the query had more rows than these."""
