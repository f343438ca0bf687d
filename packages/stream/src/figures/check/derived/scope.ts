import type { Chart } from "../data/chart.ts";
import type { LabelColumn } from "../data/label-column.ts";
import type { NumberColumn } from "../data/number-column.ts";
import { mayBePercent } from "../data/unit.ts";
import { SMALL_TABLE_ROWS } from "../rules/chance.ts";
import type { ChartReading, RowMention } from "../rules/chart-reading.ts";
import type { Cue } from "../text/cues.ts";
import type { Reason } from "./formulas.ts";

const MAX_COLUMNS = 4;
const MAX_MENTIONS = 8;
const MAX_MENTIONS_BEFORE = 3;

/** The rows and columns of a chart that a passage gives a reason to calculate with. */
export class Scope {
  readonly reading: ChartReading;
  readonly chart: Chart;
  readonly dates: LabelColumn | undefined;
  /** Each name that the passage has, once. */
  readonly ownMentions: RowMention[];
  /** The likeliest first. */
  readonly columns: NumberColumn[];
  readonly #readBefore: () => RowMention[];
  #mentions: RowMention[] | undefined;

  /** `readBefore` gives the names in the text before, the latest last. */
  constructor(reading: ChartReading, readBefore: () => RowMention[]) {
    this.reading = reading;
    this.chart = reading.chart;
    this.dates = this.chart.labelColumns.find(({ isDate }) => isDate);
    this.ownMentions = this.#usable(reading.mentions);
    this.columns = likeliestColumns(reading);
    this.#readBefore = readBefore;
  }

  /** With the names before, which "that is €5.4M more than Okoro" and "together they have" need. */
  get mentions(): RowMention[] {
    const own = this.ownMentions;
    this.#mentions ??=
      own.length < 2 && this.has("referenceBack")
        ? this.#usable([...this.#readBefore().slice(-MAX_MENTIONS_BEFORE), ...own])
        : own;
    return this.#mentions;
  }

  has(cue: Cue): boolean {
    return this.reading.passage.has(cue);
  }

  /** Names alone are no reason in a column that may hold percents, where most numbers would match something. */
  reason(cue: Cue, column: NumberColumn, areNamesEnough = false): Reason {
    if (this.has(cue)) return "words";
    return areNamesEnough && !mayBePercent(column.unit) ? "names" : "none";
  }

  /** Any column gives a share or a change, so only the likeliest and the named ones have a reason. */
  mainReason(cue: Cue, column: NumberColumn, areNamesEnough = false): Reason {
    const isPercent = column.unit.kind === "percent";
    const first = this.columns.find(({ unit }) => (unit.kind === "percent") === isPercent);
    return column === first || this.reading.isNamed(column)
      ? this.reason(cue, column, areNamesEnough)
      : "none";
  }

  #usable(mentions: RowMention[]): RowMention[] {
    const needsSure = mentions.length > 2 && mentions.some(({ isSure }) => isSure);
    const usable = mentions.filter((mention, index) => {
      const isRepeated = mentions.some((other, at) => at > index && haveSameRows(mention, other));
      // In a truncated table, some of a label's rows may be missing.
      const isWhole = this.chart.isComplete || mention.rows.length === 1;
      return !isRepeated && isWhole && (mention.isSure || mention.inRange || !needsSure);
    });
    return usable.slice(0, MAX_MENTIONS);
  }
}

function haveSameRows(a: RowMention, b: RowMention): boolean {
  return a.by === b.by && a.rows[0] === b.rows[0] && a.rows.length === b.rows.length;
}

/** Those that the passage names, then those that hold its other figures, then the rest. */
function likeliestColumns(reading: ChartReading): NumberColumn[] {
  const { numberColumns } = reading.chart;
  if (numberColumns.length < 2) return numberColumns;
  const columns: NumberColumn[] = [];
  const add = (column: NumberColumn | undefined): void => {
    if (column && columns.length < MAX_COLUMNS && !columns.includes(column)) columns.push(column);
  };
  for (const { column } of reading.columnMentions) add(column);
  for (const claim of reading.passage.claims) {
    const isUnnamed = reading.mentions.length === 0 && reading.chart.rowCount <= SMALL_TABLE_ROWS;
    add(
      isUnnamed
        ? numberColumns.find((column) => column.find(claim).rows.length > 0)
        : reading.bestCell(claim)?.column,
    );
  }
  for (const column of numberColumns) add(column);
  return columns;
}
