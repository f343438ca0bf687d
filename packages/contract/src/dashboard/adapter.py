"""Converts between the dashboard's shapes, as parsed JSON, and the neutral table.

It does for the Python SDK what adapter.ts does for TypeScript, and `npm run generate` copies it
there. The placeholder shapes are the table's own, so there is little to convert. What is written
goes into the `emit` models, which leave out an optional field that is None.
"""

from typing import Any

from mi_wire.errors import ContractError
from mi_wire.generated import emit
from mi_wire.table import TableFrame, TableRows


def _require_placeholder() -> None:
    if "columns" not in getattr(emit.WidgetSpec, "model_fields", ()):
        raise ContractError(
            "The dashboard's shapes were replaced, but its Python adapter was not. Rewrite"
            " packages/contract/src/dashboard/adapter.py, and run npm run generate."
        )


def read_spec(spec: Any) -> TableFrame:
    _require_placeholder()
    return TableFrame.from_wire(spec)


def read_data(data: Any, spec: Any) -> TableRows:
    return TableRows(data["rows"], data.get("truncated"))


def write_spec(frame: TableFrame) -> Any:
    _require_placeholder()
    return frame.model_dump()


def write_data(table: TableRows, frame: TableFrame) -> Any:
    return {"rows": table.rows, "truncated": table.truncated}
