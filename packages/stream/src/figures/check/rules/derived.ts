// Lists the values that a passage gives a reason to work out from a chart.
// Each one is one more chance of a false match, so none is listed without a reason.
import { scan } from "../../../numbers/scan.ts";
import type { NumberColumn } from "../data/number-column.ts";
import { COUNT, mayBePercent, PERCENT } from "../data/unit.ts";
import type { Cue } from "../text/cues.ts";
import type { ChartReading, RowMention } from "./chart-reading.ts";
import {
  comparisons,
  type Derived,
  mean,
  type Operand,
  operandOf,
  type Reason,
  ratio,
  share,
  sum,
} from "./formulas.ts";

const MAX_COLUMNS = 4;
const MAX_GROUPS = 8;
const MAX_COMPARED = 4;
const MAX_RANK = 100;

export class Derivations {
  readonly all: Derived[] = [];
  readonly #reading: ChartReading;
  /** Each list of rows that the passage names, or refers back to. */
  readonly #mentions: RowMention[];
  readonly #ownMentions: number;

  /** `earlier` are the names in the text before, the latest last. */
  constructor(reading: ChartReading, earlier: RowMention[]) {
    this.#reading = reading;
    const own = distinct(reading.mentions);
    this.#ownMentions = own.length;
    // "That is €5.4M more than Okoro" and "together they have" need the names before.
    this.#mentions = (own.length < 2 ? distinct([...earlier.slice(-3), ...own]) : own).slice(
      0,
      MAX_GROUPS,
    );
    const columns = this.#columns();
    for (const [index, column] of columns.entries()) {
      const isFirstPercent = column === columns.find(({ unit }) => unit.kind === "percent");
      const isMain = index === 0 || isFirstPercent || reading.isNamed(column);
      this.#addWholeColumn(column);
      this.#addNamedRows(column, isMain);
      this.#addComparedRows(column, isMain);
      this.#addRanks(column);
      this.#addSeries(column, isMain);
    }
    this.#addComparedColumns(columns);
    this.#addCounts();
  }

  /** The likeliest first: those that the passage names, then those that hold its other figures. */
  #columns(): NumberColumn[] {
    const { chart, passage } = this.#reading;
    if (chart.numberColumns.length < 2) return chart.numberColumns;
    const named = this.#reading.columnMentions.map(({ column }) => column);
    const cited = passage.claims.flatMap((claim) => this.#reading.bestCell(claim)?.column ?? []);
    const likeliest = [...new Set([...named, ...cited, ...chart.numberColumns])].slice(
      0,
      MAX_COLUMNS,
    );
    return likeliest.sort(
      (a, b) => Number(a.unit.kind === "percent") - Number(b.unit.kind === "percent"),
    );
  }

  #has(cue: Cue): boolean {
    return this.#reading.passage.has(cue);
  }

  /** Names alone are no reason in a column that may hold percents, where most numbers would match something. */
  #reason(cue: Cue, column: NumberColumn, areNamesEnough: boolean): Reason {
    if (this.#has(cue)) return "words";
    return areNamesEnough && !mayBePercent(column.unit) ? "names" : "none";
  }

  #addWholeColumn(column: NumberColumn): void {
    if (!this.#reading.chart.isComplete || column.summary.count < 2) return;
    const { total, count } = column.summary;
    const operands = [{ column, rows: [], value: total }];
    const { unit } = column;
    this.all.push(
      {
        formula: "total",
        value: total,
        unit,
        operands,
        reason: this.#reason("total", column, true),
      },
      {
        formula: "mean",
        value: total / count,
        unit,
        operands,
        reason: this.#reason("mean", column, false),
      },
    );
    // The last line of a table of shares.
    if (this.#has("total") && this.#has("share"))
      this.all.push({ formula: "share", value: 1, unit: PERCENT, operands, reason: "words" });
  }

  /** The sum, mean and share of some rows. */
  #addGroup(group: Operand, sumReason: Reason, shareReason: Reason): void {
    const { column, rows } = group;
    const { chart } = this.#reading;
    if (rows.length > 1)
      this.all.push(sum(group, sumReason), mean(group, this.#reason("mean", column, false)));
    if (chart.isComplete && column.unit.kind !== "percent")
      this.all.push(share(group, column.summary.total, shareReason));
  }

  #addNamedRows(column: NumberColumn, isMain: boolean): void {
    const { chart } = this.#reading;
    const shareReason = isMain ? this.#reason("share", column, true) : "none";
    // A label's rows may be among those that are missing.
    const mentions = this.#mentions.filter(({ rows }) => chart.isComplete || rows.length === 1);
    for (const mention of mentions) {
      const group = operandOf(column, mention.rows);
      this.#addGroup(group, this.#reason("total", column, true), shareReason);
      // Norvik's share in March is a share of March.
      if (mention.rows.length < mention.allRows.length && chart.isComplete) {
        for (const { allRows } of this.#reading.mentions.slice(0, MAX_COMPARED))
          this.all.push(
            share(group, column.summarise(allRows).total, this.#reason("share", column, false)),
          );
      }
    }
    for (const by of new Set(mentions.map((mention) => mention.by))) {
      const named = mentions.filter((mention) => mention.by === by);
      const own = named.filter((mention) => this.#reading.mentions.includes(mention));
      const lists =
        own.length > 1 || own.length === named.length ? [named] : [named, named.slice(-2)];
      // In "Norvik leads, and Birch and Okoro together have…", only the last names are added up.
      if (named.length > 2) lists.push(named.slice(1), named.slice(0, -1));
      for (const list of named.length > 1 ? lists : []) {
        const reason = this.#reason(
          "total",
          column,
          list === own || (list === named && own.length > 1),
        );
        this.#addGroup(
          operandOf(column, rowsOf(list)),
          reason,
          this.#has("share") && list === named ? shareReason : reason,
        );
      }
      if (this.#has("rest")) this.#addRest(column, rowsOf(named));
    }
  }

  #addRest(column: NumberColumn, rows: number[]): void {
    if (!this.#reading.chart.isComplete) return;
    const named = new Set(rows);
    const rest = [...column.values.keys()].filter((row) => !named.has(row));
    this.#addGroup(operandOf(column, rest), "words", "words");
    this.all.push({
      formula: "count",
      value: rest.length,
      unit: COUNT,
      reason: "words",
      operands: [],
    });
  }

  #compare(a: Operand, b: Operand, reason: Reason): void {
    const dates = this.#reading.chart.labelColumns.find(({ isDate }) => isDate);
    const elapsed = dates ? dates.timeOf(b.rows[0] ?? -1) - dates.timeOf(a.rows[0] ?? -1) : 0;
    this.all.push(
      ...(elapsed < 0 ? comparisons(b, a, reason, true) : comparisons(a, b, reason, elapsed > 0)),
    );
  }

  #addComparedRows(column: NumberColumn, isMain: boolean): void {
    const { chart } = this.#reading;
    const mentions = this.#mentions
      .filter(({ inRange, rows }) => inRange !== "whole" && (chart.isComplete || rows.length === 1))
      .slice(-MAX_COMPARED);
    const reason = isMain ? this.#reason("change", column, this.#ownMentions === 2) : "none";
    for (const [index, a] of mentions.entries()) {
      for (const b of mentions.slice(index + 1))
        if (a.by === b.by)
          this.#compare(operandOf(column, a.rows), operandOf(column, b.rows), reason);
    }
    if (reason !== "words") return;
    const { total, count, minRow, maxRow } = column.summary;
    const subject = mentions.at(-1)?.rows;
    if (!chart.isComplete) return;
    if (subject && this.#has("mean"))
      this.#compare({ column, rows: [], value: total / count }, operandOf(column, subject), reason);
    if (!subject && this.#has("extreme"))
      this.#compare(operandOf(column, [minRow]), operandOf(column, [maxRow]), reason);
    if (this.#has("next")) {
      const ranked = rankedRows(column);
      const place = subject?.length === 1 ? ranked.indexOf(subject[0] as number) : 0;
      const [row, next] = ranked.slice(place, place + 2).map((index) => operandOf(column, [index]));
      if (row && next) this.#compare(row, next, reason);
    }
  }

  /** "The top three together", "the last two months" and "the other seven". */
  #addRanks(column: NumberColumn): void {
    const { chart, passage } = this.#reading;
    if (!this.#has("rank") && !this.#has("rest")) return;
    const sizes = scan(passage.text).flatMap(({ readings, denominator, currency }) =>
      denominator || currency ? [] : (readings[0]?.value ?? []),
    );
    if (/\bbeiden\b/.test(passage.folded)) sizes.push(2);
    const counts = sizes
      .filter(
        (size) => Number.isInteger(size) && size > 1 && size < Math.min(chart.rowCount, MAX_RANK),
      )
      .slice(0, 2);
    const isSeries = chart.labelColumns.some(({ isDate }) => isDate);
    const ranked = rankedRows(column);
    // "The largest supplier has 31%."
    if (counts.length === 0 && this.#ownMentions === 0) counts.push(1);
    for (const count of counts) {
      const groups = [ranked.slice(0, count)];
      if (chart.isComplete && (this.#has("rest") || this.#has("bottom")))
        groups.push(ranked.slice(-count));
      if (isSeries)
        groups.push(
          [...column.values.keys()].slice(0, count),
          [...column.values.keys()].slice(-count),
        );
      for (const rows of groups) this.#addGroup(operandOf(column, rows), "words", "words");
      if (this.#has("rest")) this.#addRest(column, ranked.slice(0, count));
    }
  }

  /** The change from the first date to the last, and from the date before a named one. */
  #addSeries(column: NumberColumn, isMain: boolean): void {
    const { chart } = this.#reading;
    const dates = chart.labelColumns.find(({ isDate }) => isDate);
    if (!dates) return;
    const reason = isMain ? this.#reason("change", column, false) : "none";
    const named = this.#mentions.filter(({ by }) => by !== dates).slice(-MAX_COMPARED);
    const namedDates = this.#mentions
      .filter(({ by, inRange }) => by === dates && !inRange)
      .slice(-MAX_COMPARED);
    for (const rows of named.length > 0
      ? named.map(({ allRows }) => allRows)
      : [[...column.values.keys()]]) {
      const times = [...new Set(rows.map((row) => dates.timeOf(row)))].sort((a, b) => a - b);
      const compareTimes = (from: number | undefined, to: number | undefined): void => {
        const at = (time: number | undefined): Operand =>
          operandOf(
            column,
            rows.filter((row) => dates.timeOf(row) === time),
          );
        if (from !== undefined && from !== to) this.#compare(at(from), at(to), reason);
      };
      if (chart.isComplete) compareTimes(times[0], times.at(-1));
      if (namedDates.length === 0 && this.#has("earlier")) compareTimes(times.at(-2), times.at(-1));
      for (const mention of namedDates) {
        const time = dates.timeOf(mention.rows[0] as number);
        if (time !== dates.timeOf(mention.rows.at(-1) as number))
          compareTimes(time, dates.timeOf(mention.rows.at(-1) as number));
        else if (this.#reading.passage.isCompared(mention)) compareTimes(time, times.at(-1));
        else compareTimes(times[times.indexOf(time) - 1], time);
      }
    }
  }

  /** Spend against budget, or spend for each order: in a named row, or else in total. */
  #addComparedColumns(columns: NumberColumn[]): void {
    const { chart } = this.#reading;
    const groups = this.#mentions.slice(-MAX_COMPARED).map(({ rows }) => rows);
    if (chart.rowCount === 1) groups.push([0]);
    else if (chart.isComplete && (this.#ownMentions === 0 || this.#has("total"))) groups.push([]);
    for (const rows of groups) {
      const operands = columns.map((column) =>
        rows.length > 0 ? operandOf(column, rows) : { column, rows, value: column.summary.total },
      );
      for (const [index, a] of operands.entries())
        for (const b of operands.slice(index + 1)) this.#compareColumns(a, b, columns);
    }
  }

  #compareColumns(a: Operand, b: Operand, columns: NumberColumn[]): void {
    const { unit } = a.column;
    const areNamed = this.#reading.isNamed(a.column) || this.#reading.isNamed(b.column);
    if (unit.kind === b.column.unit.kind && unit.currency === b.column.unit.currency) {
      const isOnlyPair = columns.filter((column) => column.unit.kind === unit.kind).length === 2;
      const reason = areNamed || isOnlyPair ? this.#reason("change", a.column, areNamed) : "none";
      this.all.push(...comparisons(a, b, reason, false));
      // "It has used 85% of its budget."
      const ratioReason = this.#reason("share", a.column, areNamed);
      if (areNamed && !mayBePercent(unit))
        this.all.push(ratio(a, b, PERCENT, ratioReason), ratio(b, a, PERCENT, ratioReason));
      if (this.#has("total") && a.rows.length === 1)
        this.all.push({
          formula: "sum",
          value: a.value + b.value,
          unit,
          reason: areNamed ? "words" : "none",
          operands: [a, b],
        });
    } else if (this.#has("mean") && unit.kind !== "percent" && b.column.unit.kind !== "percent") {
      const [amount, count] = b.column.unit.kind === "amount" ? [b, a] : [a, b];
      this.all.push(ratio(amount, count, amount.column.unit, "words"));
    }
  }

  #addCounts(): void {
    const { chart } = this.#reading;
    const counts = [
      chart.rowCount,
      ...chart.labelColumns.slice(0, MAX_COLUMNS).map(({ labels }) => labels.length),
    ];
    if (chart.isComplete)
      for (const { rows } of this.#mentions) if (rows.length > 1) counts.push(rows.length);
    for (const value of chart.hasUnreadRows ? [] : counts)
      this.all.push({ formula: "count", value, unit: COUNT, reason: "names", operands: [] });
  }
}

function distinct(mentions: RowMention[]): RowMention[] {
  const hasSure = mentions.some(({ isSure }) => isSure);
  return mentions.filter((mention, index) => {
    const isRepeat = mentions
      .slice(index + 1)
      .some(
        ({ by, rows }) =>
          by === mention.by && rows[0] === mention.rows[0] && rows.length === mention.rows.length,
      );
    return !isRepeat && (mention.isSure || mention.inRange || !hasSure || mentions.length < 3);
  });
}

const rowsOf = (mentions: RowMention[]): number[] => [
  ...new Set(mentions.flatMap(({ rows }) => rows)),
];

const rankings = new WeakMap<NumberColumn, number[]>();

/** From the largest value down. */
function rankedRows(column: NumberColumn): number[] {
  let rows = rankings.get(column);
  if (!rows) {
    rows = [...column.values.keys()]
      .filter((row) => !Number.isNaN(column.at(row)))
      .sort((a, b) => column.at(b) - column.at(a));
    rankings.set(column, rows);
  }
  return rows;
}
