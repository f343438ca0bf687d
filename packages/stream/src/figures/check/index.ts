export { checkSentence, type Sentence, type Verdict } from "./check-sentence.ts";
export { FigureSources } from "./sources.ts";
