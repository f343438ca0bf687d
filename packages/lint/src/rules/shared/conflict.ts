// Words a conflict: "Okoro is €1.0M in w1, row 3; €6.4M is Norvik's."
import type { ReadFigureSource, ReadTable } from "@mi-wire/contract";
import type { StatedNumber } from "@mi-wire/stream/numbers";
import type { Conflict } from "../../rule.ts";
import { clip } from "../../wording.ts";

const LONGEST_NAME = 60;
const MOST_DECIMALS = 6;

const nameOf = (value: unknown): string => clip(String(value).replace(/\s+/g, " "), LONGEST_NAME);

function rowName({ row = 0 }: ReadFigureSource, table: ReadTable | undefined): string {
  const label = table?.columns.find(({ type }) => type !== "number")?.id;
  const cells = [table?.x ?? label, table?.series].map((id) => id && table?.rows[row]?.[id]);
  return cells.filter(Boolean).map(nameOf).join(", ") || `Row ${row + 1}`;
}

/** The column's id, unless it is the table's only number column. */
function columnName({ column }: ReadFigureSource, table: ReadTable | undefined): string[] {
  const numbers = table?.columns.filter(({ type }) => type === "number");
  return column === undefined || numbers?.length === 1 ? [] : [nameOf(column)];
}

function chartName({ widgetId, runId }: ReadFigureSource): string {
  return runId === undefined ? nameOf(widgetId) : `${nameOf(widgetId)} of run ${nameOf(runId)}`;
}

/** The data's value, written as exactly as the figure is, so that the two can be compared. */
function valueText(
  source: ReadFigureSource,
  table: ReadTable | undefined,
  stated: StatedNumber,
): string {
  const { value = 0, formula = "" } = source;
  const { format, currency } = table?.columns.find(({ id }) => id === source.column) ?? {};
  const isRatio = ["share", "change"].includes(formula) || format === "percent";
  const isAmount = !isRatio && formula !== "ratio" && formula !== "count";
  const step = stated.readings[0]?.step ?? 1;
  const magnitude = [1e12, 1e9, 1e6, 1e3].find((each) => Math.abs(value) >= each);
  const isCompact = magnitude !== undefined && step >= 100;
  const wanted = Math.round(-Math.log10(isCompact ? step / magnitude : step));
  const decimals = Math.min(Math.max(wanted, 0), MOST_DECIMALS);
  return new Intl.NumberFormat("en", {
    ...(isRatio && { style: "percent" }),
    ...(isAmount && currency && { style: "currency", currency }),
    notation: isCompact ? "compact" : "standard",
    minimumFractionDigits: decimals,
    maximumFractionDigits: Math.max(decimals, 2),
  }).format(value);
}

function whatTheDataHas({ source, tableOf }: Conflict, stated: StatedNumber): string {
  const table = tableOf(source);
  const value = valueText(source, table, stated);
  const columns = columnName(source, table).map((name) => `column ${name}`);
  if (source.formula === undefined && source.row !== undefined) {
    const place = [chartName(source), `row ${source.row + 1}`, ...columns];
    return `${rowName(source, table)} is ${value} in ${place.join(", ")}`;
  }
  const rows = [...new Set(source.cells?.map(({ row }) => `row ${row + 1}`))];
  const place = [chartName(source), ...rows, ...columns];
  return `The ${source.formula ?? "value"} is ${value} in ${place.join(", ")}`;
}

export function describeConflict(conflict: Conflict, stated: StatedNumber): string {
  const { source, foundIn, tableOf } = conflict;
  const truth = whatTheDataHas(conflict, stated);
  const figure = nameOf(stated.text);
  if (foundIn?.row === undefined) return `${truth}; the text says ${figure}.`;
  const table = tableOf(foundIn);
  const owner = [`${rowName(foundIn, table)}'s`, ...columnName(foundIn, table)];
  if (chartName(foundIn) !== chartName(source)) owner.push(`in ${chartName(foundIn)}`);
  return `${truth}; ${figure} is ${owner.join(" ")}.`;
}
