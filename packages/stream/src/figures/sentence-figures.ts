import { findNumbers, type StatedNumber } from "../numbers/scan.ts";
import type { Steps } from "../numbers/steps.ts";
import { checkInSteps, type Verdict, type Verdicts } from "./check/index.ts";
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
  #begun: { version: number; steps: Steps<Verdicts> } | undefined;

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
    if (this.numbers.length > 0) while (this.isStale) this.checkNext();
    return this.#figures;
  }

  /** Does one more step of the check. It starts again if the sources have changed since the last one. */
  checkNext(): void {
    const { values, version } = this.#sources;
    const steps =
      this.#begun?.version === version
        ? this.#begun.steps
        : checkInSteps(this.sentence, this.numbers, values);
    // A check that throws cannot go on.
    this.#begun = undefined;
    const step = steps.next();
    if (!step.done) {
      this.#begun = { version, steps };
      return;
    }
    this.#checkedVersion = version;
    this.#figures = this.#withVerdicts(step.value);
  }

  #withVerdicts(verdicts: Verdicts): CheckedFigure[] {
    const { sentence } = this;
    const figures: CheckedFigure[] = [];
    for (const [index, stated] of this.numbers.entries()) {
      const verdict = verdicts[index];
      if (!verdict) continue;
      figures.push({
        start: sentence.start + stated.start,
        end: sentence.start + stated.end,
        stated,
        wasWrittenEarly: wasWrittenEarly(sentence, sentence.start + stated.digitAt),
        ...verdict,
      });
    }
    return figures;
  }
}
