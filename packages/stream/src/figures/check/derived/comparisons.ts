// Differences, ratios and changes: between rows, between dates, and between columns.
import type { LabelColumn } from "../data/label-column.ts";
import type { NumberColumn } from "../data/number-column.ts";
import { mayBePercent, PERCENT } from "../data/unit.ts";
import {
  comparisons,
  type Derived,
  type Operand,
  operandOf,
  type Reason,
  ratio,
} from "./formulas.ts";
import type { Scope } from "./scope.ts";

const MAX_COMPARED = 4;

/** A change in time goes from the earlier row to the later, unless it is "10% lower than in June". */
function compare(scope: Scope, a: Operand, b: Operand, reason: Reason): Derived[] {
  const { dates } = scope;
  const elapsed =
    dates && !scope.has("than") ? dates.timeOf(b.rows[0] ?? -1) - dates.timeOf(a.rows[0] ?? -1) : 0;
  return elapsed < 0 ? comparisons(b, a, reason, true) : comparisons(a, b, reason, elapsed > 0);
}

export function betweenNames(scope: Scope, column: NumberColumn): Derived[] {
  if (scope.mentions.length < 2) return [];
  const mentions = scope.mentions.filter(({ inRange }) => inRange !== "whole").slice(-MAX_COMPARED);
  const reason = scope.mainReason("change", column, scope.ownMentions.length === 2);
  const derived: Derived[] = [];
  for (const [index, a] of mentions.entries()) {
    for (const b of mentions.slice(index + 1))
      if (a.by === b.by)
        derived.push(
          ...compare(scope, operandOf(column, a.rows), operandOf(column, b.rows), reason),
        );
  }
  return derived;
}

/** "20% above the average", "€1.3M ahead of the next" and "the gap between highest and lowest". */
export function withUnnamedRow(scope: Scope, column: NumberColumn): Derived[] {
  if (!scope.chart.isComplete) return [];
  const { total, count, minRow, maxRow } = column.summary;
  const subject = scope.mentions.at(-1)?.rows;
  const cell = (row: number | undefined): Operand => operandOf(column, [row ?? -1]);
  const pairs: [Operand, Operand][] = [];
  if (subject && scope.has("mean"))
    pairs.push([{ column, rows: [], value: total / count }, operandOf(column, subject)]);
  if (scope.has("extreme")) {
    const other = subject?.length === 1 && subject[0] !== maxRow ? subject[0] : minRow;
    pairs.push([cell(other), cell(maxRow)]);
  }
  if (scope.has("next")) {
    const place = subject?.length === 1 ? column.rankedRows.indexOf(subject[0] as number) : 0;
    pairs.push([cell(column.rankedRows[place]), cell(column.rankedRows[place + 1])]);
  }
  if (pairs.length === 0 || scope.mainReason("change", column) !== "words") return [];
  return pairs.flatMap(([a, b]) => compare(scope, a, b, "words"));
}

/** From the first date to the last, and from the date before a named one: for each named series, or for all rows. */
export function overTime(scope: Scope, column: NumberColumn): Derived[] {
  const { chart, dates } = scope;
  if (!dates) return [];
  const reason = scope.mainReason("change", column);
  const named = scope.mentions.filter(({ by }) => by !== dates).slice(-MAX_COMPARED);
  const series = named.length > 0 ? named.map(({ allRows }) => allRows) : [chart.allRows];
  return series.flatMap((rows) => {
    const at = (time: number): Operand =>
      operandOf(
        column,
        rows.filter((row) => dates.timeOf(row) === time),
      );
    return timeSpans(scope, dates).flatMap(([from, to]) =>
      from < to ? comparisons(at(from), at(to), reason, true) : [],
    );
  });
}

/** The pairs of dates to compare. A date that there is not is NaN. */
function timeSpans(scope: Scope, dates: LabelColumn): [from: number, to: number][] {
  const { times } = dates;
  const last = times.at(-1) ?? Number.NaN;
  const before = (time: number): number => times[times.indexOf(time) - 1] ?? Number.NaN;
  const spans: [number, number][] = scope.chart.isComplete ? [[times[0] ?? last, last]] : [];
  const named = scope.mentions
    .filter(({ by, inRange }) => by === dates && !inRange)
    .slice(-MAX_COMPARED);
  if (named.length === 0 && scope.has("earlier")) spans.push([before(last), last]);
  for (const mention of named) {
    const ends = [mention.rows[0], mention.rows.at(-1)].map((row) => dates.timeOf(row as number));
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    if (start < end) spans.push([start, end]);
    // "Up 12% since March", or "up 12% in March".
    else if (scope.reading.passage.isCompared(mention)) spans.push([start, last]);
    else spans.push([before(start), start]);
    // The same date a year before. Times count 10,000 to a year.
    if (start === end && scope.has("yearBefore")) spans.push([start - 10_000, start]);
  }
  return spans;
}

/** Spend against budget, or spend for each order: in a named row, or else in total. */
export function betweenColumns(scope: Scope, column: NumberColumn): Derived[] {
  const { chart, columns } = scope;
  const others = columns.slice(columns.indexOf(column) + 1);
  if (others.length === 0) return [];
  const groups = scope.mentions.slice(-MAX_COMPARED).map(({ rows }) => rows);
  if (chart.rowCount === 1) groups.push([0]);
  else if (chart.isComplete && (scope.ownMentions.length === 0 || scope.has("total")))
    groups.push([]);
  const derived: Derived[] = [];
  for (const rows of groups) {
    const operandIn = (of: NumberColumn): Operand =>
      rows.length > 0 ? operandOf(of, rows) : { column: of, rows, value: of.summary.total };
    for (const other of others)
      derived.push(...compareColumns(scope, operandIn(column), operandIn(other)));
  }
  return derived;
}

function compareColumns(scope: Scope, a: Operand, b: Operand): Derived[] {
  const { unit } = a.column;
  const other = b.column.unit;
  if (unit.kind !== other.kind || unit.currency !== other.currency) {
    if (
      unit.kind === "percent" ||
      other.kind === "percent" ||
      !(scope.has("per") || scope.has("mean"))
    )
      return [];
    const [amount, count] = other.kind === "amount" ? [b, a] : [a, b];
    return [ratio(amount, count, amount.column.unit, "words")];
  }
  const isNamed = scope.reading.isNamed(a.column) || scope.reading.isNamed(b.column);
  const isOnlyPair = scope.columns.filter((column) => column.unit.kind === unit.kind).length === 2;
  const derived = comparisons(
    a,
    b,
    isNamed || isOnlyPair ? scope.reason("change", a.column, isNamed) : "none",
    false,
  );
  if (unit.kind !== "percent" && (isNamed || isOnlyPair)) {
    // "It has used 85% of its budget", and "12 of its 40 orders, or 30%, were late".
    const reason = mayBePercent(unit) ? "none" : scope.reason("share", a.column, isNamed);
    derived.push(ratio(a, b, PERCENT, reason), ratio(b, a, PERCENT, reason));
  }
  if (scope.has("total"))
    derived.push({
      formula: "sum",
      value: a.value + b.value,
      unit,
      reason: isNamed || isOnlyPair ? "words" : "none",
      operands: [a, b],
    });
  return derived;
}
