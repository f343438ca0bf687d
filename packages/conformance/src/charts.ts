// A vector that merely needs some chart holds a marker in its place, so that it follows the
// dashboard's shapes. vectors/README.md describes the markers. This file must not import zod, which
// `mi-wire export` does without.
import { isDeepStrictEqual } from "node:util";
import { isRecord, type TableFrame, toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { ConformanceError } from "./errors.ts";

/** A category and a number, which any dashboard can hold. */
const FRAME: TableFrame = {
  type: "bar",
  columns: [
    { id: "site", type: "string" },
    { id: "spend", type: "number" },
  ],
  x: "site",
  y: ["spend"],
};

const MARKER = "$chart";

/** A spend that is a string is JSON text, for what a number cannot spell. */
type MarkerRow = [site: string, spend: number | null | string];

function isMarkerRow(row: unknown): row is MarkerRow {
  if (!Array.isArray(row) || row.length !== 2) return false;
  const [site, spend] = row;
  return typeof site === "string" && (spend === null || /^(number|string)$/.test(typeof spend));
}

/** A number that the adapter carries in place of a row's JSON text. */
const standIn = (rowIndex: number): number => 918_273_645_000 + rowIndex;

function dataJson(markerRows: MarkerRow[]): string {
  const rows = markerRows.map(([site, spend], index) => ({
    site,
    spend: typeof spend === "string" ? standIn(index) : spend,
  }));
  let json = JSON.stringify(toWidgetData({ ...FRAME, rows }));
  for (const [index, [, spend]] of markerRows.entries()) {
    if (typeof spend === "string") json = json.replaceAll(String(standIn(index)), () => spend);
  }
  return json;
}

function chartJson(part: unknown, rows: unknown): string {
  if (part === "spec" && rows === undefined) return JSON.stringify(toWidgetSpec(FRAME));
  if (part === "data" && Array.isArray(rows) && rows.every(isMarkerRow)) return dataJson(rows);
  throw new Error('write "spec", or "data" with "rows" such as [["Oslo", 40]]');
}

function expandMarker(marker: Record<string, unknown>, file: string): unknown {
  const { [MARKER]: part, rows, inText, ...others } = marker;
  try {
    const [unknownKey] = Object.keys(others);
    if (unknownKey !== undefined) throw new Error(`"${unknownKey}" is not a key of a marker`);
    const json = chartJson(part, rows);
    if (inText === undefined) return JSON.parse(json);
    if (typeof inText !== "string" || !inText.includes(MARKER))
      throw new Error(`"inText" must be text that holds ${MARKER}`);
    return inText.replaceAll(MARKER, () => json);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new ConformanceError(`${file}: ${JSON.stringify(marker)} gives no chart: ${reason}.`, {
      cause,
    });
  }
}

function expandMarkers(value: unknown, file: string): unknown {
  if (Array.isArray(value)) return value.map((item) => expandMarkers(item, file));
  if (!isRecord(value)) return value;
  if (MARKER in value) return expandMarker(value, file);
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, expandMarkers(inner, file)]),
  );
}

/** The placeholder's shapes are the table's own, so its adapter changes nothing. */
function isPlaceholderInUse(): boolean {
  const rows = [{ site: "Oslo", spend: 40 }];
  return (
    isDeepStrictEqual(toWidgetSpec(FRAME), FRAME) &&
    isDeepStrictEqual(toWidgetData({ ...FRAME, rows }), { rows })
  );
}

/** The content of a file of vectors as plain JSON, in the shapes of the dashboard that is in use. */
export function withCharts(content: unknown, file: string): unknown {
  if (!isRecord(content)) return content;
  const { placeholderOnly, ...plain } = content;
  if (placeholderOnly === true && !isPlaceholderInUse()) return { ...plain, vectors: [] };
  return expandMarkers(plain, file);
}
