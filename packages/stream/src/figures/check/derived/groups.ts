// Totals, means, shares and counts: of a whole column, of named rows, and of "the top three".
import { scan } from "../../../numbers/scan.ts";
import type { NumberColumn } from "../data/number-column.ts";
import { COUNT, PERCENT } from "../data/unit.ts";
import type { RowMention } from "../rules/chart-reading.ts";
import { type Derived, operandOf, type Reason, share } from "./formulas.ts";
import type { Scope } from "./scope.ts";

const MAX_RANK = 100;

export function ofWholeColumn(scope: Scope, column: NumberColumn): Derived[] {
  const { unit, summary } = column;
  if (!scope.chart.isComplete || summary.count < 2) return [];
  const operands = [{ column, rows: [], value: summary.total }];
  const derived: Derived[] = [
    {
      formula: "total",
      value: summary.total,
      unit,
      reason: scope.reason("total", column, true),
      operands,
    },
    {
      formula: "mean",
      value: summary.total / summary.count,
      unit,
      reason: scope.reason("mean", column, scope.has("per")),
      operands,
    },
  ];
  // The last line of a table of shares.
  if (scope.reading.passage.folded.includes("100") && scope.has("total"))
    derived.push({
      formula: "share",
      value: 1,
      unit: PERCENT,
      reason: scope.reason("share", column),
      operands,
    });
  return derived;
}

/** The sum, mean and share of some rows. */
function ofGroup(
  scope: Scope,
  column: NumberColumn,
  rows: number[],
  sumReason: Reason,
  shareReason: Reason,
): Derived[] {
  const { unit } = column;
  const group = operandOf(column, rows);
  const derived =
    scope.chart.isComplete && unit.kind !== "percent"
      ? [share(group, column.summary.total, shareReason)]
      : [];
  if (rows.length > 1) {
    const { total, count } = column.summarise(rows);
    derived.push(
      { formula: "sum", value: total, unit, reason: sumReason, operands: [group] },
      {
        formula: "mean",
        value: total / count,
        unit,
        reason: scope.reason("mean", column, scope.has("per")),
        operands: [group],
      },
    );
  }
  return derived;
}

export function ofEachName(scope: Scope, column: NumberColumn): Derived[] {
  const derived: Derived[] = [];
  for (const { rows, allRows } of scope.mentions) {
    const sumReason = rows.length > 1 ? scope.reason("total", column, true) : "none";
    derived.push(
      ...ofGroup(scope, column, rows, sumReason, scope.mainReason("share", column, true)),
    );
    if (rows.length === allRows.length || !scope.chart.isComplete) continue;
    // Norvik's share in March is a share of March, and Norvik's total is of all its months.
    const group = operandOf(column, rows);
    for (const whole of scope.ownMentions.slice(0, 3))
      derived.push(
        share(group, column.summarise(whole.allRows).total, scope.mainReason("share", column)),
      );
    derived.push(
      ...ofGroup(
        scope,
        column,
        allRows,
        scope.reason("total", column),
        scope.mainReason("share", column),
      ),
    );
  }
  return derived;
}

/** "Norvik and Birch together", and all rows but those. */
export function ofNamesTogether(scope: Scope, column: NumberColumn): Derived[] {
  const derived: Derived[] = [];
  for (const by of scope.chart.labelColumns) {
    const named = scope.mentions.filter((mention) => mention.by === by);
    if (named.length > 0 && scope.has("rest"))
      derived.push(...ofRest(scope, column, rowsOf(named)));
    if (named.length < 2) continue;
    const reason = scope.reason("total", column, scope.ownMentions.length > 1);
    derived.push(
      ...ofGroup(
        scope,
        column,
        rowsOf(named),
        reason,
        reason === "words" ? reason : scope.mainReason("share", column, reason === "names"),
      ),
    );
    if (named.length < 3) continue;
    // "Norvik leads, and Birch and Okoro together have…" adds up only some of its names.
    const partReason = scope.reason("total", column);
    for (const part of [named.slice(1), named.slice(0, -1), named.slice(-2)])
      derived.push(...ofGroup(scope, column, rowsOf(part), partReason, partReason));
  }
  return derived;
}

const rowsOf = (mentions: RowMention[]): number[] => [
  ...new Set(mentions.flatMap(({ rows }) => rows)),
];

function ofRest(scope: Scope, column: NumberColumn, rows: number[]): Derived[] {
  if (!scope.chart.isComplete) return [];
  const named = new Set(rows);
  const rest = scope.chart.allRows.filter((row) => !named.has(row));
  return [...ofGroup(scope, column, rest, "words", "words"), countOf(rest.length)];
}

/** "The top three together", "the last two months" and "the other seven". */
export function ofRanks(scope: Scope, column: NumberColumn): Derived[] {
  if (!scope.has("rank") && !scope.has("rest")) return [];
  const { chart } = scope;
  const ranked = column.rankedRows;
  return groupSizes(scope).flatMap((size) => {
    const top = ranked.slice(0, size);
    const groups = [top];
    if (chart.isComplete && (scope.has("rest") || scope.has("bottom")))
      groups.push(ranked.slice(-size));
    if (scope.dates) groups.push(chart.allRows.slice(0, size), chart.allRows.slice(-size));
    const derived = groups.flatMap((rows) => ofGroup(scope, column, rows, "words", "words"));
    return scope.has("rest") ? [...derived, ...ofRest(scope, column, top)] : derived;
  });
}

function groupSizes({ chart, reading: { passage }, ownMentions }: Scope): number[] {
  const sizes = scan(passage.text)
    .flatMap(({ readings, denominator, currency }) =>
      denominator || currency ? [] : (readings[0]?.value ?? []),
    )
    .filter(
      (size) => Number.isInteger(size) && size > 1 && size < Math.min(chart.rowCount, MAX_RANK),
    );
  // The scanner has no reason to read these as numbers.
  if (/\bbeiden\b/.test(passage.folded)) sizes.push(2);
  // "The largest supplier has 31%."
  return sizes.length === 0 && ownMentions.length === 0 ? [1] : sizes.slice(0, 2);
}

const countOf = (value: number): Derived => ({
  formula: "count",
  value,
  unit: COUNT,
  reason: "names",
  operands: [],
});

/** How many rows and labels there are, and how many rows a name has. */
export function counts({ chart, ownMentions }: Scope): Derived[] {
  if (chart.hasUnreadRows) return [];
  const labelCounts = chart.labelColumns.slice(0, 4).map(({ labels }) => labels.length);
  const rowCounts = ownMentions.map(({ rows }) => rows.length).filter((count) => count > 1);
  return [chart.rowCount, ...labelCounts, ...rowCounts].map(countOf);
}
