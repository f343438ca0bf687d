import {
  cellPath,
  type Path,
  type ReadColumn,
  type ReadWidgetData,
  type ReadWidgetSpec,
  readTable,
} from "@mi-wire/contract";

interface ColumnCells {
  column: ReadColumn;
  cells: unknown[];
  /** From the root of the `mi.widget` value. */
  pathOf(row: number): Path;
}

/** Each column's cells. A chart that cannot be read has none, and mi/widget-mismatch reports it. */
export function columnsOf(spec: ReadWidgetSpec, data: ReadWidgetData): ColumnCells[] {
  const { columns = [], rows = [] } = readTable(spec, data) ?? {};
  return columns.map((column) => ({
    column,
    cells: rows.map((row) => row[column.id]),
    pathOf: (row) => cellPath(data, rows, row, column.id),
  }));
}
