// The arithmetic of derived figures.
import type { FigureSource } from "@mi-wire/contract";
import type { NumberColumn } from "../data/number-column.ts";
import { PERCENT, RATIO, type Unit } from "../data/unit.ts";

/** Why a formula is tried: the passage has a word for it, or only names its operands, or neither. */
export type Reason = "words" | "names" | "none";

export interface Derived {
  formula: NonNullable<FigureSource["formula"]>;
  value: number;
  unit: Unit;
  reason: Reason;
  operands: Operand[];
}

/** A cell, the sum of some cells, or with no rows a value of the whole column. */
export interface Operand {
  column: NumberColumn;
  rows: number[];
  value: number;
}

export function operandOf(column: NumberColumn, rows: number[]): Operand {
  const { total, count } = column.summarise(rows);
  // Percents do not add up, so several stand for their mean.
  const value = column.unit.kind === "percent" ? total / count : total;
  return { column, rows, value: count === 0 ? Number.NaN : value };
}

export function share(part: Operand, total: number, reason: Reason): Derived {
  return { formula: "share", value: part.value / total, unit: PERCENT, reason, operands: [part] };
}

/**
 * Each way to compare two values. A difference is the first operand less the second, and a ratio is
 * the first over the second. A change goes from the first to the second.
 */
export function comparisons(
  from: Operand,
  to: Operand,
  reason: Reason,
  isInTimeOrder: boolean,
): Derived[] {
  const [larger, smaller] = to.value >= from.value || isInTimeOrder ? [to, from] : [from, to];
  const change = (a: Operand, b: Operand): Derived => ({
    formula: "change",
    value: (b.value - a.value) / Math.abs(a.value),
    unit: PERCENT,
    reason,
    operands: [a, b],
  });
  return [
    {
      formula: "difference",
      value: larger.value - smaller.value,
      unit: to.column.unit,
      reason,
      operands: [larger, smaller],
    },
    ratio(larger, smaller, RATIO, reason),
    change(from, to),
    ...(isInTimeOrder ? [] : [change(to, from)]),
  ];
}

export function ratio(top: Operand, bottom: Operand, unit: Unit, reason: Reason): Derived {
  return {
    formula: "ratio",
    value: top.value / bottom.value,
    unit,
    reason,
    operands: [top, bottom],
  };
}

/** A source lists no more cells than this. */
const MAX_CELLS = 100;

export function sourceOf({ formula, value, operands }: Derived): FigureSource {
  const source: FigureSource = { kind: "derived", formula, value };
  const [first] = operands;
  if (first) source.column = first.column.id;
  // Cells are listed only where they are the operands: two for a comparison, or all of one sum.
  const areCells =
    operands.length === 1
      ? first && first.rows.length > 0 && first.rows.length <= MAX_CELLS
      : operands.length === 2 && operands.every(({ rows }) => rows.length === 1);
  if (areCells)
    source.cells = operands.flatMap(({ rows, column }) =>
      rows.map((row) => ({ row, column: column.id })),
    );
  return source;
}
