import type { StatedNumber } from "../../numbers/scan.ts";
import { withArithmetic } from "./derived/between-figures.ts";
import { SEARCH_LIMITS } from "./limits.ts";
import { PassageCheck } from "./passage-check.ts";
import type { FigureSources } from "./sources.ts";
import { claimOf, isSmallCount } from "./text/claim.ts";
import { passagesOfRow } from "./text/markdown-row.ts";
import { Passage } from "./text/passage.ts";
import { fold } from "./text/words.ts";
import type { Verdict } from "./verdict.ts";

export interface Sentence {
  text: string;
  /** The text ahead of it in its paragraph or list, at most 300 characters, for "It…". */
  before?: string | undefined;
  /** The header line, if it is a row of a Markdown table. */
  tableHeader?: string | undefined;
}

/**
 * One verdict for each of a sentence's numbers. It is undefined for one that is no figure after
 * all: a bare count up to ten that nothing backs, or part of a name in a table, such as "3M".
 */
export function checkSentence(
  { text, before = "", tableHeader }: Sentence,
  numbers: StatedNumber[],
  sources: FigureSources,
): (Verdict | undefined)[] {
  if (numbers.length === 0) return [];
  const checked = numbers.slice(0, SEARCH_LIMITS.figuresInSentence);
  const folded = fold(text);
  const passages =
    tableHeader === undefined
      ? [
          new Passage(
            text,
            folded,
            checked.map((number) => claimOf(number, folded)),
          ),
        ]
      : passagesOfRow(text, tableHeader, checked);
  const verdicts: (Verdict | undefined)[] = [];
  for (const passage of passages) {
    if (!passage) {
      verdicts.push(undefined);
      continue;
    }
    const check = new PassageCheck(passage, tableHeader === undefined ? before : "", sources);
    verdicts.push(
      ...withArithmetic(
        passage,
        passage.claims.map((claim) => check.verdictOn(claim)),
      ),
    );
  }
  for (const number of numbers.slice(checked.length))
    verdicts.push(isSmallCount(claimOf(number, folded)) ? undefined : { verdict: "unverified" });
  return verdicts;
}
