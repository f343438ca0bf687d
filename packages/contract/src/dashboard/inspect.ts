// Everything that the checks know about the inside of widgetSpec and widgetData.
import type { Path } from "../fault.ts";
import { isCalendarDate } from "../generated/guards.ts";
import type { ReadWidgetData, ReadWidgetSpec } from "../types.ts";
import { CHART_TYPES, type ChartType } from "./chart-types.ts";

export interface Mismatch {
  kind: "columns" | "cell-type" | "number-as-string" | "unknown-column" | "missing-cell";
  /** From the root of the `mi.widget` value. */
  path: Path;
  /** Names columns and types, and never a cell's value. */
  message: string;
}

/** Where a spec's axes and columns disagree with each other. */
export function specMismatches({ columns, x, y = [], series }: ReadWidgetSpec): Mismatch[] {
  const found: Mismatch[] = [];
  const add = (path: Path, message: string): void => {
    found.push({ kind: "columns", path: ["widgetSpec", ...path], message });
  };
  const types = new Map<string, string>();
  for (const [index, { id, type }] of columns.entries()) {
    if (types.has(id)) add(["columns", index, "id"], `Column "${id}" is declared twice.`);
    types.set(id, type);
  }
  const checkAxis = (path: Path, id: string | undefined): void => {
    if (id === undefined) return;
    const type = types.get(id);
    if (!type) add(path, `${path[0]} names "${id}", which is not one of the spec's columns.`);
    else if (path[0] === "y" && type !== "number") add(path, `y plots "${id}", a ${type} column.`);
  };
  checkAxis(["x"], x);
  checkAxis(["series"], series);
  for (const [index, id] of y.entries()) checkAxis(["y", index], id);
  return found;
}

function fits(type: string, cell: unknown): boolean {
  if (cell === null) return true;
  if (type === "number") return typeof cell === "number";
  if (type === "string") return typeof cell === "string";
  if (type === "boolean") return typeof cell === "boolean";
  // A column type from a newer contract accepts any cell.
  return type !== "date" || isCalendarDate(cell);
}

/** Whether every cell that is there has its column's type. A reader asks no more than that. */
export function cellsFit({ columns }: ReadWidgetSpec, { rows }: ReadWidgetData): boolean {
  for (const { id, type } of columns) {
    for (const row of rows)
      if (!fits(type, row[id] ?? null) && Object.hasOwn(row, id)) return false;
  }
  return true;
}

/** A chart type from a newer contract is drawn as a table. */
export function chartTypeOf({ type }: ReadWidgetSpec): ChartType {
  return CHART_TYPES.find((known) => known === type) ?? "table";
}

/** Where rows disagree with the spec's columns: the first place for each column. */
export function dataMismatches({ columns }: ReadWidgetSpec, { rows }: ReadWidgetData): Mismatch[] {
  const types = new Map(columns.map(({ id, type }) => [id, type]));
  const found = new Map<string, Mismatch>();
  const add = (kind: Mismatch["kind"], row: number, id: string, message: string): void => {
    if (!found.has(id)) found.set(id, { kind, path: ["widgetData", "rows", row, id], message });
  };
  const neverMissed = new Set(types.keys());
  rows.forEach((row, index) => {
    let declaredCells = 0;
    for (const id in row) {
      const type = types.get(id);
      const cell = row[id];
      if (type === undefined) {
        add("unknown-column", index, id, `The rows hold "${id}", which is not in the spec.`);
        continue;
      }
      declaredCells++;
      if (fits(type, cell)) continue;
      const quoted = type === "number" && /^-?\d/.test(String(cell));
      const held = type === "date" ? "a value that is not YYYY-MM-DD" : `a ${typeof cell}`;
      const message = `The ${type} column "${id}" holds ${held}.`;
      add(quoted ? "number-as-string" : "cell-type", index, id, message);
    }
    if (declaredCells === types.size) return;
    for (const id of neverMissed) {
      if (Object.hasOwn(row, id)) continue;
      neverMissed.delete(id);
      add("missing-cell", index, id, `A row has no cell for the column "${id}".`);
    }
  });
  return [...found.values()];
}

/** The words that a chart frame puts on screen. */
export function specTexts({ title = "", columns }: ReadWidgetSpec): string[] {
  return [title, ...columns.map(({ label = "" }) => label)];
}

/** Visits each value that a sentence may cite: the cells, and how many rows there are. */
export function visitValues({ rows }: ReadWidgetData, visit: (value: unknown) => void): void {
  visit(rows.length);
  for (const row of rows) for (const id in row) visit(row[id]);
}

export function isEmptyData({ rows }: ReadWidgetData): boolean {
  return rows.length === 0;
}

/** Stands in for a spec that could not be read. */
export const BLANK_SPEC: ReadWidgetSpec = {
  type: "table",
  columns: [{ id: "value", type: "string" }],
};
