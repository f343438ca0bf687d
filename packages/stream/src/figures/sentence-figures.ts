import { findNumbers, type StatedNumber } from "../numbers/scan.ts";
import { checkSentence, type Verdict } from "./check/index.ts";
import { type RunSentence, wasWrittenEarly } from "./run-sentences.ts";
import type { RunSources } from "./run-sources.ts";
import { withoutCodeSpans } from "./sentence-end.ts";

/** A figure and its verdict. `start` and `end` index the whole text that holds it. */
export interface CheckedFigure extends Verdict {
  start: number;
  end: number;
  /** Its own offsets index the sentence. */
  stated: StatedNumber;
  /** Its first digit was written while data was expected. */
  wasWrittenEarly: boolean;
}

/** A sentence's figures. It is scanned once, and checked again only when the sources have changed. */
export class SentenceFigures {
  readonly sentence: RunSentence;
  readonly #sources: Pick<RunSources, "values" | "version">;
  #numbers: StatedNumber[] | undefined;
  #figures: CheckedFigure[] = [];
  #checkedVersion = -1;

  constructor(sentence: RunSentence, sources: Pick<RunSources, "values" | "version">) {
    this.sentence = sentence;
    this.#sources = sources;
  }

  /** The numbers that it states. Some may turn out to be no figure, such as a small count. */
  get numbers(): StatedNumber[] {
    const { text, isCode } = this.sentence;
    this.#numbers ??= isCode ? [] : findNumbers(withoutCodeSpans(text));
    return this.#numbers;
  }

  /** The sources have changed since it was last checked. */
  get isStale(): boolean {
    return this.#checkedVersion !== this.#sources.version;
  }

  /** With the verdicts that the run's sources give now. It is the same list until they change. */
  get figures(): CheckedFigure[] {
    const { sentence, numbers } = this;
    const { values, version } = this.#sources;
    if (numbers.length === 0 || !this.isStale) return this.#figures;
    this.#checkedVersion = version;
    const verdicts = checkSentence(sentence, numbers, values);
    this.#figures = numbers.flatMap((stated, index) => {
      const verdict = verdicts[index];
      if (!verdict) return [];
      return {
        start: sentence.start + stated.start,
        end: sentence.start + stated.end,
        stated,
        wasWrittenEarly: wasWrittenEarly(sentence, sentence.start + stated.digitAt),
        ...verdict,
      };
    });
    return this.#figures;
  }
}
