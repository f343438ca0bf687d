// Everything that the checks know about the inside of widgetSpec and widgetData.
import { isRoundedNumber } from "../exact-number.ts";
import type { Path } from "../fault.ts";
import { isCalendarDate } from "../generated/guards.ts";
import type { ReadWidgetData, ReadWidgetSpec } from "../types.ts";
import { CHART_TYPES, type ChartType } from "./chart-types.ts";

type Row = ReadWidgetData["rows"][number];

export interface Mismatch {
  kind:
    | "columns"
    | "cell-type"
    | "number-as-string"
    | "rounded-number"
    | "misspelled-column"
    | "unknown-column"
    | "missing-cell";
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

function cellFits(type: string, cell: unknown): boolean {
  if (cell === null) return true;
  if (type === "number") return typeof cell === "number" && !isRoundedNumber(cell);
  if (type === "string") return typeof cell === "string";
  if (type === "boolean") return typeof cell === "boolean";
  // A column type from a newer contract accepts any cell.
  return type !== "date" || isCalendarDate(cell);
}

/** Drops what warehouses and serialisers change in a name: `UNIT_PRICE` is `unitPrice`. */
function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

/**
 * Whether the cells that rows leave out can be read as gaps, as from a serialiser that omits nulls.
 * They cannot if the values may be under another key, or if nothing is left to draw.
 */
function areGaps(spec: ReadWidgetSpec, rows: Row[], incompleteIds: string[]): boolean {
  const ids = spec.columns.map(({ id }) => id);
  const keys = new Set(rows.flatMap(Object.keys));
  const undeclaredKeys = new Set(keys);
  for (const id of ids) undeclaredKeys.delete(id);

  const spellings = new Set([...undeclaredKeys].map(normalizeKey));
  if (incompleteIds.some((id) => spellings.has(normalizeKey(id)))) return false;

  const isPresent = (id: string | undefined): boolean => id === undefined || keys.has(id);
  const valueIds = spec.y?.length ? spec.y : ids;
  if (!isPresent(spec.x) || !valueIds.some(isPresent)) return false;
  // A drawn column that no row has, beside a key that no column has, was probably renamed.
  return undeclaredKeys.size === 0 || [spec.series, ...valueIds].every(isPresent);
}

/** Whether a reader may draw the rows. Unlike a writer, it accepts extra keys and sparse rows. */
export function cellsFit(spec: ReadWidgetSpec, { rows }: ReadWidgetData): boolean {
  const incompleteIds: string[] = [];
  for (const { id, type } of spec.columns) {
    let isComplete = true;
    for (const row of rows) {
      const cell = row[id];
      if (cell !== undefined && cellFits(type, cell)) continue;
      // An id such as "constructor" finds what every object inherits, which is no cell.
      if (Object.hasOwn(row, id)) return false;
      isComplete = false;
    }
    if (!isComplete) incompleteIds.push(id);
  }
  return incompleteIds.length === 0 || areGaps(spec, rows, incompleteIds);
}

/** A chart type from a newer contract is drawn as a table. */
export function chartTypeOf({ type }: ReadWidgetSpec): ChartType {
  return CHART_TYPES.find((known) => known === type) ?? "table";
}

type Cause = Omit<Mismatch, "path">;

function describeCell(id: string, type: string, cell: unknown): Cause {
  const holds = (what: string): string => `The ${type} column "${id}" holds ${what}.`;
  if (isRoundedNumber(cell)) {
    const remedy = "Send an id as a string, and round an amount to 15 digits.";
    const message = `${holds("a number past 2^53 - 1, which JavaScript rounds")} ${remedy}`;
    return { kind: "rounded-number", message };
  }
  if (type === "date")
    return { kind: "cell-type", message: holds("a value that is not YYYY-MM-DD") };
  const isQuotedNumber = type === "number" && /^-?\d/.test(String(cell));
  const kind = isQuotedNumber ? "number-as-string" : "cell-type";
  return { kind, message: holds(`a ${typeof cell}`) };
}

/** Where rows disagree with the spec's columns: the first place for each column or key. */
export function dataMismatches({ columns }: ReadWidgetSpec, { rows }: ReadWidgetData): Mismatch[] {
  const types = new Map(columns.map(({ id, type }) => [id, type]));
  const idsBySpelling = new Map(columns.map(({ id }) => [normalizeKey(id), id]));
  const found = new Map<string, Mismatch>();
  const neverMissed = new Set(types.keys());

  for (const [index, row] of rows.entries()) {
    const add = (key: string, cause: Cause): void => {
      found.set(key, { ...cause, path: ["widgetData", "rows", index, key] });
    };
    let declaredCells = 0;
    for (const key in row) {
      const type = types.get(key);
      if (type !== undefined) {
        declaredCells++;
        if (!cellFits(type, row[key]) && !found.has(key))
          add(key, describeCell(key, type, row[key]));
      } else if (!found.has(key)) {
        const meant = idsBySpelling.get(normalizeKey(key));
        if (meant === undefined || Object.hasOwn(row, meant)) {
          const message = `The rows hold "${key}", which is not in the spec.`;
          add(key, { kind: "unknown-column", message });
        } else {
          const message = `The rows hold "${key}" where the spec has "${meant}". Keys must be spelled as the column ids are.`;
          add(key, { kind: "misspelled-column", message });
          neverMissed.delete(meant);
        }
      }
    }
    if (declaredCells === types.size) continue;
    for (const id of neverMissed) {
      if (Object.hasOwn(row, id)) continue;
      neverMissed.delete(id);
      const message = `A row has no cell for the column "${id}".`;
      if (!found.has(id)) add(id, { kind: "missing-cell", message });
    }
  }
  return [...found.values()];
}

/** Each column's cells, with the path of a cell from the root of the `mi.widget` value. */
export function columnsOf(
  { columns }: ReadWidgetSpec,
  { rows }: ReadWidgetData,
): { column: ReadWidgetSpec["columns"][number]; cells: unknown[]; pathOf(row: number): Path }[] {
  return columns.map((column) => ({
    column,
    cells: rows.map((row) => row[column.id]),
    pathOf: (row) => ["widgetData", "rows", row, column.id],
  }));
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
