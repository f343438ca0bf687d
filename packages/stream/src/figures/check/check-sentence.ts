import type { Figure } from "@mi-wire/contract";
import { KnownValues } from "../../numbers/known-values.ts";
import type { StatedNumber } from "../../numbers/scan.ts";
import type { FigureSources } from "./sources.ts";

export interface Sentence {
  text: string;
  /** The text ahead of it in its paragraph or list, at most 300 characters. */
  before?: string;
  /** The header line, if it is a row of a Markdown table. */
  tableHeader?: string;
}

export type Verdict = Pick<Figure, "verdict" | "source" | "foundIn">;

/** One verdict for each number, or undefined for one that is no figure after all. */
export function checkSentence(
  { text }: Sentence,
  numbers: StatedNumber[],
  sources: FigureSources,
): (Verdict | undefined)[] {
  return numbers.map((stated) => {
    const verdict = checkNumber(text, stated, sources);
    const isSmallCount =
      stated.tier === "quantity" && stated.readings.every(({ value }) => value <= 10);
    return isSmallCount && verdict.verdict !== "backed" ? undefined : verdict;
  });
}

function checkNumber(text: string, stated: StatedNumber, sources: FigureSources): Verdict {
  let named: Verdict["source"];
  let foundIn: Verdict["source"];
  for (const { widgetId, runId, table } of sources.charts) {
    const place = runId === undefined ? { widgetId } : { widgetId, runId };
    for (const [row, cells] of table.rows.entries()) {
      const isNamed = Object.values(cells).some(
        (cell) => cell && typeof cell === "string" && text.includes(cell),
      );
      for (const [column, value] of Object.entries(cells)) {
        if (typeof value !== "number") continue;
        const source = { kind: "cell", ...place, row, column, value } as const;
        const cell = new KnownValues("rounded");
        cell.addNumber(value);
        const isHeld = cell.has(stated);
        if (isHeld && isNamed) return { verdict: "backed", source };
        if (isHeld) foundIn ??= source;
        else if (isNamed) named ??= source;
      }
    }
  }
  const other = sources.others.find(({ values }) => values.has(stated));
  if (other) return { verdict: "backed", source: other.source };
  if (named) return { verdict: "conflict", source: named, ...(foundIn && { foundIn }) };
  return foundIn ? { verdict: "backed", source: foundIn } : { verdict: "unverified" };
}
