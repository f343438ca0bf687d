// Backing from a source whose row the passage does not name.
import type { FigureSource } from "@mi-wire/contract";
import type { LooseValue } from "../data/loose-values.ts";
import { backingFactors } from "../data/unit.ts";
import { allows, type Claim, equals, isBound, isNeighbour } from "../text/claim.ts";
import { areUnlikelyTogether, type Chances, SMALL_TABLE_ROWS } from "./chance.ts";
import { type ChartReading, cellsAmong } from "./chart-reading.ts";

/** A list of loose values up to this length is small, as a table is. */
const SMALL_LIST = 60;

const MAX_SHARED_COLUMNS = 8;

interface Search {
  /** Whether being small is enough. It is not for an earlier turn's, of which there may be many. */
  trustsSmall: boolean;
  /** What the user or the intent gave is repeated, and not rounded. */
  isExact?: boolean;
}

export function findLooseValue(
  claim: Claim,
  lists: LooseValue[][],
  chances: Chances,
  { trustsSmall, isExact }: Search,
): FigureSource | undefined {
  for (const values of lists) {
    let match: LooseValue | undefined;
    let neighbours = 0;
    for (const loose of values) {
      for (const factor of backingFactors(claim, loose.unit)) {
        const size = Math.abs(loose.value * factor);
        if (!isNeighbour(claim, size)) continue;
        neighbours++;
        if (equals(claim, size)) match = loose;
        else if (!isExact && allows(claim, size)) match ??= loose;
      }
    }
    if (chances.add(neighbours, trustsSmall && values.length <= SMALL_LIST) && match)
      return match.source;
  }
  return undefined;
}

export function findUnnamedCell(
  claim: Claim,
  reading: ChartReading,
  chances: Chances,
  trustsSmall: boolean,
): FigureSource | undefined {
  const { chart } = reading;
  // "Norvik rose from €5M to €7M in March" does not name the month before.
  for (const mention of reading.mentions) {
    if (mention.allRows.length === mention.rows.length || mention.by.isDate) continue;
    const cell = cellsAmong(mention.allRows, mention, claim, chart).find(
      ({ mayBeChance }) => !mayBeChance,
    );
    if (cell) return chart.cellSource(cell.row, cell.column);
  }
  // In "Norvik has over €1M", the bound is not another row's value.
  if (isBound(claim) && reading.mentions.some(({ isSure }) => isSure)) return undefined;
  const matches = chart.numberColumns.map((column) => ({ column, ...column.find(claim) }));
  const neighbours = matches.reduce((total, match) => total + match.neighbours, 0);
  const isTelling = chances.add(neighbours, trustsSmall && chart.rowCount <= SMALL_TABLE_ROWS);
  const holding = matches.filter(({ rows }) => rows.length > 0);
  const match =
    holding.find(({ column }) => holding.length > 1 && reading.isNamed(column)) ?? holding[0];
  if (!match) return undefined;
  if (isTelling) return chart.cellSource(match.rows[0] as number, match.column);
  return trustsSmall ? (findExtreme(claim, reading) ?? findSharedRow(claim, reading)) : undefined;
}

/** Two figures in one row are seldom luck, even if the text calls the row by another name. */
function findSharedRow(claim: Claim, { chart, passage }: ChartReading): FigureSource | undefined {
  const index = passage.claims.indexOf(claim);
  const others = [passage.claims[index - 1], passage.claims[index + 1]].filter(
    (other) => other !== undefined,
  );
  for (const column of chart.numberColumns) {
    const { rows, neighbours } = column.find(claim);
    for (const other of rows.length > 0 ? others : []) {
      for (const otherColumn of chart.numberColumns.slice(0, MAX_SHARED_COLUMNS)) {
        const [row] = otherColumn === column ? [] : otherColumn.find(other, rows).rows;

        if (row !== undefined && areUnlikelyTogether(claim, other, neighbours))
          return chart.cellSource(row, column);
      }
    }
  }
  return undefined;
}

/** With no word for an extreme, only the first column of the figure's kind is tried. */
function findExtreme(claim: Claim, reading: ChartReading): FigureSource | undefined {
  const { chart, passage } = reading;
  const columns = chart.numberColumns.filter(({ unit }) => backingFactors(claim, unit).length > 0);
  const named = columns.filter((column) => reading.isNamed(column));
  const isSeries = chart.labelColumns.some(({ isDate }) => isDate);
  for (const column of (named.length > 0 ? named : columns).slice(
    0,
    passage.has("extreme") ? 3 : 1,
  )) {
    const rows = [column.summary.maxRow, column.summary.minRow];
    // "It rose from 5 to 7" gives the two ends of a series.
    if (isSeries && passage.claims.length > 1 && passage.has("change"))
      rows.push(0, chart.rowCount - 1);
    const [row] = column.find(claim, rows).rows;
    if (row !== undefined) return chart.cellSource(row, column);
  }
  return undefined;
}

/**
 * "Twelve suppliers are above €1M" and "Norvik and Birch are above €5M" are right if just those
 * rows are. That backs the bound and the count.
 */
export function findThreshold(claim: Claim, reading: ChartReading): FigureSource | undefined {
  const { chart, passage, mentions } = reading;
  const bound = isBound(claim) ? claim : passage.claims.find(isBound);
  if (!bound || !chart.isComplete || (bound !== claim && claim.kind !== "count")) return undefined;
  const limit = bound.ranges[0]?.value ?? 0;
  for (const column of chart.numberColumns.slice(0, 8)) {
    const [factor] = backingFactors(bound, column.unit);
    if (!factor) continue;
    const isPast = (value: number): boolean =>
      bound.hedge === "over" ? value * factor >= limit : value * factor <= limit;
    let count = 0;
    for (const value of column.values) if (isPast(value)) count++;
    const counts = bound === claim ? passage.claims : [claim];
    const isCounted = counts.some(
      (other) => other !== bound && other.kind === "count" && equals(other, count),
    );
    const named = mentions.filter(({ isSure }) => isSure).flatMap(({ rows }) => rows);
    const isListed =
      bound === claim && named.length === count && named.every((row) => isPast(column.at(row)));
    if (count > 0 && (isCounted || isListed))
      return chart.source({ kind: "derived", formula: "count", column: column.id, value: count });
  }
  return undefined;
}
