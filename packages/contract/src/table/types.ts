// The neutral table: a chart as all code outside src/dashboard sees it, whatever the wire's shapes.
import type { ReadWidgetData, ReadWidgetSpec, Tolerant, WidgetData, WidgetSpec } from "../types.ts";

export const CHART_TYPES = ["bar", "line", "area", "pie", "kpi", "table"] as const;
export type ChartType = (typeof CHART_TYPES)[number];

export interface Column {
  /** The column's key in each row. */
  id: string;
  /** A date is YYYY-MM-DD, and a datetime is RFC 3339 with an offset. */
  type: "string" | "number" | "date" | "datetime" | "boolean";
  label?: string;
  /** How its numbers are shown. A percent is a ratio. */
  format?: "currency" | "percent" | "count";
  /** An ISO 4217 code. */
  currency?: string;
}

/** What is known of a table before its query has run. */
export interface TableFrame {
  type: ChartType;
  title?: string;
  columns: Column[];
  /** The id of the column along the category or time axis. */
  x?: string;
  /** The ids of the number columns that are plotted. */
  y?: string[];
  /** The id of the column that splits the rows into series. */
  series?: string;
}

/** Cells by column id. Null is a gap, and not zero. */
export type Row = Record<string, string | number | boolean | null>;

export interface TableRows {
  rows: Row[];
  /** True when the query had more rows than these. */
  truncated?: boolean;
}

export type Table = TableFrame & TableRows;

// What a reader sees may hold a chart type, column type or format from a newer contract.
export type ReadColumn = Tolerant<Column>;
export type ReadTableFrame = Tolerant<TableFrame>;
export type ReadTable = ReadTableFrame & TableRows;

/**
 * Converts between the dashboard's shapes and the table. Writing may lose what those shapes cannot
 * hold. A function may throw to refuse a value, with a message that quotes no cell.
 */
export interface DashboardAdapter {
  readSpec(spec: ReadWidgetSpec): ReadTableFrame;
  readData(data: ReadWidgetData, spec: ReadWidgetSpec): TableRows;
  writeSpec(frame: TableFrame): WidgetSpec;
  writeData(rows: TableRows, frame: TableFrame): WidgetData;
}
