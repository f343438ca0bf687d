// What one passage says about one chart: the rows and columns that it names, and their figures.
import type { Chart } from "../data/chart.ts";
import type { Mention } from "../data/label-column.ts";
import type { NumberColumn } from "../data/number-column.ts";
import { SEARCH_LIMITS } from "../limits.ts";
import type { Claim } from "../text/claim.ts";
import type { Passage } from "../text/passage.ts";
import { overlaps, type Span } from "../text/words.ts";
import { isUnlikelyByChance, SMALL_TABLE_ROWS } from "./chance.ts";

export interface Cell {
  row: number;
  column: NumberColumn;
}

/** A cell of a named row that holds a figure. */
export interface NamedCell extends Cell {
  mention: RowMention;
  /** The name covers so many rows that one of them may match by luck. */
  mayBeChance: boolean;
}

export interface RowMention extends Mention {
  /** All rows with this label. `rows` has only those that the passage's other names agree with. */
  allRows: number[];
}

export interface ColumnMention extends Span {
  column: NumberColumn;
  isSure: boolean;
}

export class ChartReading {
  readonly chart: Chart;
  readonly passage: Passage;
  /** In the order of the text. */
  readonly mentions: RowMention[];
  /** Numbers that are part of a name, such as "3M". */
  readonly names: Claim[];
  readonly #cells = new Map<Claim, NamedCell[]>();
  #columnMentions: ColumnMention[] | undefined;

  constructor(chart: Chart, passage: Passage) {
    this.chart = chart;
    this.passage = passage;
    const found: Mention[] = [];
    for (const column of chart.labelColumns)
      if (found.length < SEARCH_LIMITS.namesInSentence) found.push(...column.mentionsIn(passage));
    this.names = passage.claims.filter((claim) =>
      found.some((mention) => mention.inRange !== "whole" && overlaps(mention, claim)),
    );
    // What all rows have in common, such as their year, singles out none.
    const telling = found.filter(
      ({ rows }) => rows.length < chart.rowCount || chart.rowCount === 1,
    );
    this.mentions = narrow(
      telling.sort((a, b) => a.start - b.start),
      chart,
    );
  }

  get columnMentions(): ColumnMention[] {
    const { numberColumns } = this.chart;
    this.#columnMentions ??= this.chart.headings
      .find(this.passage)
      .map(({ start, end, label, isSure }) => ({
        start,
        end,
        isSure,
        column: numberColumns[label] as NumberColumn,
      }))
      .sort((a, b) => a.start - b.start);
    return this.#columnMentions;
  }

  isNamed(column: NumberColumn): boolean {
    return this.columnMentions.some((mention) => mention.column === column);
  }

  /** The cells of named rows that hold a figure. */
  cellsHolding(claim: Claim): NamedCell[] {
    let cells = this.#cells.get(claim);
    if (!cells) {
      cells = [];
      for (const mention of this.names.includes(claim) ? [] : this.mentions)
        cells.push(...cellsAmong(mention.rows, mention, claim, this.chart));
      this.#cells.set(claim, cells);
    }
    return cells;
  }

  /** Of the cells that hold a figure, the one that the passage most likely means. */
  bestCell(claim: Claim): NamedCell | undefined {
    const cells = this.cellsHolding(claim).filter(({ mayBeChance }) => !mayBeChance);
    if (cells.length < 2) return cells[0];
    const { passage } = this;
    const mention = passage.nearest([...new Set(cells.map((cell) => cell.mention))], claim);
    const inRow = cells.filter((cell) => cell.mention === mention);
    const headings = this.columnMentions.filter(({ column }) =>
      inRow.some((cell) => cell.column === column),
    );
    const column = passage.nearest(headings, claim)?.column;
    return inRow.find((cell) => cell.column === column) ?? inRow[0];
  }
}

export function cellsAmong(
  rows: number[],
  mention: RowMention,
  claim: Claim,
  chart: Chart,
): NamedCell[] {
  const cells: NamedCell[] = [];
  for (const column of chart.numberColumns) {
    const matches = column.find(claim, rows);
    if (matches.rows.length === 0) continue;
    const isTelling =
      rows.length <= SMALL_TABLE_ROWS || isUnlikelyByChance(claim, matches.neighbours);
    const extreme = isTelling ? undefined : extremeHolding(claim, column, rows);
    for (const row of extreme === undefined ? matches.rows : [extreme])
      cells.push({ mention, row, column, mayBeChance: !isTelling && extreme === undefined });
  }
  return cells;
}

function extremeHolding(claim: Claim, column: NumberColumn, rows: number[]): number | undefined {
  const { minRow, maxRow } = column.summarise(rows);
  return column.find(claim, [minRow, maxRow]).rows[0];
}

/** "Norvik in March" names the rows that have both labels, if there are any. */
function narrow(mentions: Mention[], chart: Chart): RowMention[] {
  const narrowed = mentions.map((mention) => ({ ...mention, allRows: mention.rows }));
  for (const by of chart.labelColumns) {
    if (narrowed.every((mention) => mention.by === by)) continue;
    const named = mentions.filter(
      (mention) => mention.by === by && (mention.isSure || mention.inRange),
    );
    if (named.length === 0) continue;
    const isNamedRow = new Uint8Array(chart.rowCount);
    for (const { rows } of named) for (const row of rows) isNamedRow[row] = 1;
    for (const mention of narrowed) {
      // The same words may be a label in two columns, as a country is of origin and destination.
      if (mention.by === by || named.some((other) => overlaps(other, mention))) continue;
      const rows = mention.rows.filter((row) => isNamedRow[row]);
      if (rows.length > 0) mention.rows = rows;
    }
  }
  return narrowed;
}
