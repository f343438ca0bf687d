import type { Basis, Fact, Intent, Row, TableFrame } from "@mi-wire/contract";

export interface Chart {
  name: string;
  frame: TableFrame;
  /** Absent when the chart's query fails. */
  result?: { rows: Row[]; basis: Basis; facts?: Fact[] };
}

/** A question and what the agent has to say to it. Every name and figure is invented. */
export interface Topic {
  question: string;
  intent: Intent;
  charts: Chart[];
  /** Said while the query runs, so it states no figure. */
  opening: string;
  answer: string;
  /** What the agent suggests asking next. */
  followups?: string[];
}

export const FIRST_HALF = { from: "2026-01-01", to: "2026-06-30" };
export const AS_OF = "2026-07-06T05:30:00Z";
export const EUROS = { format: "currency", currency: "EUR" } as const;
export const SPEND = { id: "spend", type: "number", label: "Spend", ...EUROS } as const;
export const MONTH = { id: "month", type: "date", label: "Month" } as const;

/** The first day of a month of the year, counted from 0. */
export function month(index: number): string {
  return `2026-${String(index + 1).padStart(2, "0")}-01`;
}
