// text/ reads the sentence, data/ reads the sources, and rules/ compares the two.
// passage-check.ts has the order in which the rules apply, and is the place to start.
export { checkInSteps, checkSentence, type Sentence, type Verdicts } from "./check-sentence.ts";
export { FigureSources } from "./sources.ts";
export type { Verdict } from "./verdict.ts";
