import { defineRule } from "../../rule.ts";
import { intent, run, table } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { columnsOf } from "../shared/columns.ts";

// What Go, .NET, SQL Server, Excel and SAP write for "no date". 1900-01-01 and 1970-01-01 are left
// out, as a yearly series has them.
const PLACEHOLDER_DATES = new Set<unknown>([
  "0001-01-01",
  "1753-01-01",
  "1899-12-30",
  "9999-12-31",
]);
const ZERO_INSTANT = /^(?:0001|1970)-01-/;

const isPlaceholderDate = (cell: unknown): boolean => PLACEHOLDER_DATES.has(cell);

const isPlaceholderTime = (cell: unknown): boolean =>
  typeof cell === "string" && (ZERO_INSTANT.test(cell) || isPlaceholderDate(cell.slice(0, 10)));

/** A ratio above this shows as more than 1,000%. */
const LARGEST_LIKELY_RATIO = 10;

const isTooLargeForRatio = (cell: unknown): boolean =>
  typeof cell === "number" && Math.abs(cell) > LARGEST_LIKELY_RATIO;

/** One such value may be real growth, so at least half of the numbers must be that large. */
function isInPercentPoints(cells: unknown[]): boolean {
  const large = cells.filter(isTooLargeForRatio).length;
  return large > 0 && 2 * large >= cells.filter((cell) => typeof cell === "number").length;
}

const percentColumn = { type: "number", format: "percent" } as const;

export default defineRule({
  id: "mi/implausible-value",
  severity: "warning",
  summary: "A percent is not a ratio, or a date is a placeholder for none.",
  why: "The frontend shows what it is sent: 93 in a percent column as 9,300%, and an unset date as 1 January of the year 1.",
  hint: "Send a percent as a ratio, so 0.93 for 93%. Send null for a cell with no date, and leave out an unknown asOf.",
  examples: () => ({
    bad: run(intent, table(percentColumn, 93, 88)),
    good: run(intent, table(percentColumn, 0.93, 0.88)),
  }),
  create: (report) => ({
    widget({ widgetId: id, value, before: { spec } }) {
      if (value?.phase !== "data" || !spec) return;
      for (const { column, cells, pathOf } of columnsOf(spec, value.widgetData)) {
        const reportCell = (row: number, cause: string): void => {
          const message = `The column ${quote(column.id)} holds ${quote(cells[row])}, ${cause}.`;
          report({ message, path: ["value", ...pathOf(row)], cause: `${id} ${cause}` });
        };
        if (column.type === "date" || column.type === "datetime") {
          const row = cells.findIndex(
            column.type === "date" ? isPlaceholderDate : isPlaceholderTime,
          );
          if (row >= 0) reportCell(row, "a placeholder for no date");
        } else if (column.format === "percent" && isInPercentPoints(cells)) {
          reportCell(cells.findIndex(isTooLargeForRatio), "which shows as over 1,000%");
        }
      }
      const { asOf = "" } = value.basis;
      if (ZERO_INSTANT.test(asOf)) {
        const message = `asOf is ${quote(asOf)}: an unset time, or seconds read as milliseconds.`;
        report({ message, path: ["value", "basis", "asOf"], cause: "asOf" });
      }
    },
  }),
});
