// A column by which a sentence can name rows: one of names, or one of dates.
import type { ReadTable } from "@mi-wire/contract";
import type { Steps } from "../../../numbers/steps.ts";
import type { Passage } from "../text/passage.ts";
import {
  contains,
  type Period,
  type PeriodInText,
  periodOfLabel,
  startOf,
} from "../text/periods.ts";
import type { Span } from "../text/words.ts";
import { LabelIndex } from "./label-index.ts";

/** A place where the text names some rows. */
export interface Mention extends Span {
  by: LabelColumn;
  rows: number[];
  /** Only a sure mention can contradict a figure. */
  isSure: boolean;
  /** For the first or last date of "January to March", and for the range itself. */
  inRange?: "end" | "whole";
}

/** Labels other than ISO dates are slow to read as dates, so a longer list is read as names. */
const MAX_WRITTEN_DATES = 400;

/** What joins the ends of a range of dates. */
const RANGE_LINK = /^,? ?(?:[-~〜]|to|through|until|and|bis|und|a|au|et|から) ?$/;

export class LabelColumn {
  readonly id: string;
  readonly labels: string[] = [];
  /** By row: the index of its label, or -1. */
  readonly #labelOfRow: number[];
  /** By label, if all are dates. */
  readonly #periods: Period[] | undefined;
  #index: LabelIndex | undefined;
  #times: number[] | undefined;
  #rowsOfLabel: number[][] | undefined;

  constructor(id: string, rows: ReadTable["rows"]) {
    this.id = id;
    const indexes = new Map<unknown, number>();
    this.#labelOfRow = rows.map((row) => {
      const cell = row[id];
      if (typeof cell !== "string" && typeof cell !== "number") return -1;
      let index = indexes.get(cell);
      if (index === undefined) {
        index = this.labels.push(String(cell)) - 1;
        indexes.set(cell, index);
      }
      return index;
    });
    this.#periods = periodsOf(this.labels);
  }

  get isDate(): boolean {
    return this.#periods !== undefined;
  }

  /** A number by which the rows of a column of dates sort. */
  timeOf(row: number): number {
    const period = this.#periods?.[this.#labelOfRow[row] ?? -1];
    return period ? startOf(period) : Number.NaN;
  }

  /** Those numbers for all of its dates, in order. */
  get times(): number[] {
    this.#times ??= [...new Set(this.#periods?.map(startOf))].sort((a, b) => a - b);
    return this.#times;
  }

  /** The rows that have the same label as this one. */
  rowsLike(row: number): number[] {
    return this.#rowsOf(this.#labelOfRow[row] ?? -1);
  }

  /** Builds the index that `mentionsIn` needs, and yields after each step. */
  *indexInSteps(): Steps {
    if (this.#periods) return;
    this.#index ??= new LabelIndex(this.labels);
    while (!this.#index.isComplete) yield this.#index.extend();
  }

  mentionsIn(passage: Passage): Mention[] {
    if (this.#periods) return this.#dateMentions(passage, this.#periods);
    this.#index ??= new LabelIndex(this.labels);
    return this.#index.find(passage).map(({ start, end, label, isSure }) => ({
      start,
      end,
      by: this,
      rows: this.#rowsOf(label),
      isSure,
    }));
  }

  #rowsOf(label: number): number[] {
    if (this.labels.length === this.#labelOfRow.length) return [label];
    if (!this.#rowsOfLabel) {
      const groups = this.labels.map((): number[] => []);
      this.#labelOfRow.forEach((index, row) => {
        groups[index]?.push(row);
      });
      this.#rowsOfLabel = groups;
    }
    return this.#rowsOfLabel[label] ?? [];
  }

  #dateMentions(passage: Passage, periods: Period[]): Mention[] {
    const mentions: Mention[] = [];
    const mention = (
      { start, end }: Span,
      isSure: boolean,
      test: (period: Period) => boolean,
    ): Mention => {
      const rows: number[] = [];
      for (let row = 0; row < this.#labelOfRow.length; row++) {
        const period = periods[this.#labelOfRow[row] as number];
        if (period && test(period)) rows.push(row);
      }
      return { start, end, by: this, rows, isSure };
    };
    const written = passage.periods.slice(0, MAX_DATES_IN_SENTENCE);
    const isRangeStart = (index: number): boolean => {
      const [from, to] = [written[index], written[index + 1]];
      return from !== undefined && to !== undefined && RANGE_LINK.test(passage.between(from, to));
    };
    for (const [index, date] of written.entries()) {
      const next = written[index + 1] as PeriodInText;
      const named = isRangeStart(index) && !date.year ? { ...date, year: next.year } : date;
      let found = mention(date, true, (period) => contains(named, period));
      // A day does not say what its month holds.
      if (found.rows.length === 0)
        found = mention(date, false, (period) => contains(period, named));
      if (isRangeStart(index) || isRangeStart(index - 1)) found.inRange = "end";
      mentions.push(found);
      if (!isRangeStart(index)) continue;
      const span = { start: date.start, end: next.end };
      mentions.push({
        ...mention(span, false, (period) => isWithin(period, named, next)),
        inRange: "whole",
      });
    }
    return mentions.filter(({ rows }) => rows.length > 0);
  }
}

const MAX_DATES_IN_SENTENCE = 12;

function isWithin(period: Period, from: Period, to: Period): boolean {
  const dayIn = (year: number, day: number): number =>
    (period.year && (year || period.year)) * 10_000 + day;
  return (
    startOf(period) >= dayIn(from.year, from.firstDay) &&
    startOf(period) <= dayIn(to.year, to.lastDay)
  );
}

function periodsOf(labels: string[]): Period[] | undefined {
  const periods: Period[] = [];
  for (const label of labels) {
    const period = periodOfLabel(label);
    // Plant codes such as 1010 look like years, but a series has none that early.
    if (!period || (period.year > 0 && period.year < 1500)) return undefined;
    if (periods.push(period) > MAX_WRITTEN_DATES && !/^\d{4}(?:$|-\d)/.test(label))
      return undefined;
  }
  return periods;
}
