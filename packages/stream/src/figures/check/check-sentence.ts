import type { StatedNumber } from "../../numbers/scan.ts";
import { finish, type Steps } from "../../numbers/steps.ts";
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

export type Verdicts = (Verdict | undefined)[];

/**
 * One verdict for each of a sentence's numbers. It is undefined for one that is no figure after
 * all: a bare count up to ten that nothing backs, or part of a name in a table, such as "3M".
 */
export function checkSentence(
  sentence: Sentence,
  numbers: StatedNumber[],
  sources: FigureSources,
): Verdicts {
  return finish(checkInSteps(sentence, numbers, sources));
}

/** Like `checkSentence`, in steps. The sources must not change meanwhile. */
export function* checkInSteps(
  { text, before = "", tableHeader }: Sentence,
  numbers: StatedNumber[],
  sources: FigureSources,
): Steps<Verdicts> {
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
  const verdicts: Verdicts = [];
  for (const passage of passages) {
    if (!passage) {
      verdicts.push(undefined);
      continue;
    }
    const check = new PassageCheck(passage, tableHeader === undefined ? before : "", sources);
    const found: Verdicts = [];
    for (const claim of passage.claims) {
      found.push(yield* check.verdictOn(claim));
      yield;
    }
    verdicts.push(...withArithmetic(passage, found));
  }
  for (const number of numbers.slice(checked.length))
    verdicts.push(isSmallCount(claimOf(number, folded)) ? undefined : { verdict: "unverified" });
  return verdicts;
}
