import type { ReadColumn, ReadTable } from "@mi-wire/contract";
import type { Claim } from "../text/claim.ts";
import { saysPercent, scaleOf } from "../text/units.ts";
import { fold } from "../text/words.ts";
import { backingFactors, type Unit, unitOf } from "./unit.ts";

/** Some of a column's rows, summed up. Gaps are left out. */
export interface Summary {
  count: number;
  total: number;
  minRow: number;
  maxRow: number;
}

/** The cells that hold a figure, and how many others are of about its size. */
export interface Matches {
  rows: number[];
  neighbours: number;
}

/** More matches than this say nothing new. */
const MAX_MATCHES = 8;

export class NumberColumn {
  readonly id: string;
  readonly label: string;
  /** By row. A gap is NaN. */
  readonly values: number[];
  readonly unit: Unit;
  readonly summary: Summary;
  #rankedRows: number[] | undefined;
  /** Several rules in turn search all rows for the same figure. */
  #lastSearch: { claim: Claim; matches: Matches } | undefined;

  constructor(
    { id, label, format, currency }: ReadColumn,
    rows: ReadTable["rows"],
    titleScale: number,
  ) {
    this.id = id;
    this.label = label ?? id;
    this.values = rows.map((row) => {
      const cell = row[id];
      return typeof cell === "number" ? cell : Number.NaN;
    });
    this.summary = this.summarise();
    const { minRow, maxRow } = this.summary;
    const unit = unitOf(format, currency, Math.max(this.at(maxRow), -this.at(minRow)));
    const heading = fold(this.label);
    if (unit.kind === "number" && saysPercent(heading)) unit.percentFactors ??= [1];
    if (unit.kind === "number" || unit.kind === "amount") {
      const scale = scaleOf(heading);
      unit.scale = scale > 1 ? scale : titleScale;
    }
    this.unit = unit;
  }

  at(row: number): number {
    return this.values[row] ?? Number.NaN;
  }

  /** From the largest value down, without gaps. */
  get rankedRows(): number[] {
    const { values } = this;
    this.#rankedRows ??= values
      .map((_, row) => row)
      .filter((row) => !Number.isNaN(values[row]))
      .sort((a, b) => (values[b] as number) - (values[a] as number));
    return this.#rankedRows;
  }

  /** Of the given rows, or of all. */
  summarise(rows?: number[]): Summary {
    const summary = { count: 0, total: 0, minRow: -1, maxRow: -1 };
    let min = Infinity;
    let max = -Infinity;
    const { length } = rows ?? this.values;
    for (let index = 0; index < length; index++) {
      const row = rows ? (rows[index] as number) : index;
      const value = this.values[row] as number;
      if (Number.isNaN(value)) continue;
      summary.count++;
      summary.total += value;
      if (value < min) {
        min = value;
        summary.minRow = row;
      }
      if (value > max) {
        max = value;
        summary.maxRow = row;
      }
    }
    return summary;
  }

  /** Searches the given rows, or all. */
  find(claim: Claim, rows?: number[]): Matches {
    if (!rows && this.#lastSearch?.claim === claim) return this.#lastSearch.matches;
    const matches: Matches = { rows: [], neighbours: 0 };
    if (!rows) this.#lastSearch = { claim, matches };
    for (const factor of backingFactors(claim, this.unit)) {
      for (const { low, high, value } of claim.ranges)
        search(this.values, rows, low / factor, high / factor, value / factor, matches);
    }
    return matches;
  }
}

/** A neighbour is within half the figure's size of it. */
function search(
  values: number[],
  rows: number[] | undefined,
  low: number,
  high: number,
  size: number,
  matches: Matches,
): void {
  const reach = Math.max(size / 2, high - size);
  const { length } = rows ?? values;
  let neighbours = 0;
  for (let index = 0; index < length; index++) {
    const row = rows ? (rows[index] as number) : index;
    const value = Math.abs(values[row] as number);
    if (!(Math.abs(value - size) <= reach)) continue;
    neighbours++;
    if (value >= low && value <= high && matches.rows.length < MAX_MATCHES) matches.rows.push(row);
  }
  matches.neighbours += neighbours;
}
