// The inputs that keep the check on figures busiest.
import type { Table } from "@mi-wire/contract";
import { supplierTable, typicalAnswer } from "./workload.ts";

export interface WorstCase {
  table: Table;
  answer: string;
  question?: string;
  toolResults?: string[];
  followups?: string[];
  approvalMessage?: string;
}

const listOf = <Item>(length: number, item: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => item(index));

const amountOf = (index: number): number => Math.round(((index * 7919) % 100_003) * 1731) / 100;

const ANSWER = `${typicalAnswer(supplierTable(10).rows).join(" ")} The top 5 made up 41% in March 2026.`;
const LONG_TEXT = "Spend was $6.4M in all. Shall I go on? ".repeat(26_000);

/** 24 figures and as many names, most of them wrong, and words that call for every formula. */
const DENSE_SENTENCE = `In total the top 5 rose on average more than the rest in March 2026, as ${supplierTable(
  24,
)
  .rows.map(({ supplier }, index) =>
    index % 2 ? `${supplier} had ${index}.7%` : `${supplier} had $${index + 1}1,317`,
  )
  .join(", ")}. `;

function withMoreLabels(rowCount: number): Table {
  const { columns, rows } = supplierTable(rowCount);
  return {
    type: "table",
    columns: [...columns, { id: "order", type: "string" }, { id: "site", type: "string" }],
    rows: rows.map((row, index) => ({ ...row, order: `PO-${index}`, site: `Site ${index % 900}` })),
  };
}

function wideTable(type: "number" | "string"): Table {
  const { columns, rows } = supplierTable(2000);
  const ids = listOf(97, (index) => `column${index}`);
  const cellOf = (index: number): number | string =>
    type === "number" ? amountOf(index) : `Lot ${index}`;
  return {
    type: "table",
    columns: [...columns, ...ids.map((id) => ({ id, type }))],
    rows: rows.map((row, index) => ({
      ...row,
      ...Object.fromEntries(ids.map((id, column) => [id, cellOf(index * 97 + column)])),
    })),
  };
}

function everySource(): WorstCase {
  const { rows } = supplierTable(10_000);
  const csv = rows.map(({ supplier, spend, orders }) => `${supplier},${spend},${orders}`);
  const prose = listOf(3000, (index) => `Lot ${index} cost $${amountOf(index)}.`).join(" ");
  return {
    table: withMoreLabels(10_000),
    answer: DENSE_SENTENCE,
    question: csv.join("\n"),
    toolResults: [JSON.stringify(rows), JSON.stringify(rows.toReversed()), prose],
  };
}

export const WORST_CASES: Record<string, () => WorstCase> = {
  "10,000 rows with three label columns": () => ({ table: withMoreLabels(10_000), answer: ANSWER }),
  "100,000 rows": () => ({ table: supplierTable(100_000), answer: ANSWER }),
  "100 columns of numbers": () => ({ table: wideTable("number"), answer: DENSE_SENTENCE + ANSWER }),
  "100 columns of labels": () => ({ table: wideTable("string"), answer: DENSE_SENTENCE + ANSWER }),
  "a dense sentence, a table, a paste and tool results": everySource,
  "a 1 MB approval message": () => ({
    table: supplierTable(10),
    answer: ANSWER,
    approvalMessage: LONG_TEXT,
  }),
  "1 MB of follow-ups": () => ({
    table: supplierTable(10),
    answer: ANSWER,
    followups: [LONG_TEXT],
  }),
};
