import type { AgUiEvent } from "@mi-wire/contract";
import type { FigureTarget, RunSources, SentenceFigures } from "@mi-wire/stream/figures";
import type { SentSentence } from "./sent-sentence.ts";
import type { WorkBudget } from "./work-budget.ts";

/** Sentences that are kept to be checked again. Later ones keep their first verdicts. */
const MOST_KEPT = 5000;
/** A new source usually concerns the last few sentences. The rest wait for the run's end. */
const RECENT = 20;

/** Sends each sentence's verdicts as `mi.figures`, and corrects them when its source comes later. */
export class VerdictSender {
  readonly #sources: RunSources;
  readonly #send: (event: AgUiEvent) => void;
  readonly #kept: SentSentence[] = [];
  /** Last first. */
  #toReview: SentSentence[] = [];
  #reviewedVersion = 0;
  /** For each text, the sentence whose verdicts were sent before it had ended. */
  readonly #unfinished = new Map<FigureTarget, SentSentence>();

  constructor(sources: RunSources, send: (event: AgUiEvent) => void) {
    this.#sources = sources;
    this.#send = send;
  }

  get hasWork(): boolean {
    return this.#toReview.length > 0;
  }

  add(sent: SentSentence): void {
    // The screen model has no place for marks in a payload.
    if ("payload" in sent.checked.sentence.target) return;
    const hasVerdicts = this.#takeOverFromUnfinished(sent);
    // An exempt sentence is not scanned, and is kept in case a widget follows after all.
    if (!hasVerdicts && !this.#sources.isExempt && sent.checked.numbers.length === 0) return;
    if (this.#kept.length < MOST_KEPT) this.#kept.push(sent);
    this.#sendVerdicts(sent);
  }

  addUnfinished(sent: SentSentence): void {
    this.#takeOverFromUnfinished(sent);
    this.#unfinished.set(sent.checked.sentence.target, sent);
    this.#sendVerdicts(sent);
  }

  reviewRecent(): void {
    if (this.hasWork || this.#reviewedVersion === this.#sources.version) return;
    this.#reviewedVersion = this.#sources.version;
    this.#toReview = this.#kept.slice(-RECENT).reverse();
  }

  reviewAll(): void {
    this.#toReview = this.#kept.filter(({ checked }) => checked.isStale).reverse();
  }

  sendChanges(budget: WorkBudget, checkInSteps: (checked: SentenceFigures) => boolean): void {
    while (!budget.paused) {
      const sent = this.#toReview.at(-1);
      if (!sent || !checkInSteps(sent.checked)) return;
      this.#toReview.pop();
      budget.spend(sent.checked.sentence.text.length, () => this.#sendVerdicts(sent));
    }
  }

  #takeOverFromUnfinished(sent: SentSentence): boolean {
    const { target } = sent.checked.sentence;
    const earlier = this.#unfinished.get(target);
    if (earlier) sent.continueFrom(earlier);
    return this.#unfinished.delete(target);
  }

  #sendVerdicts(sent: SentSentence): void {
    if (this.#sources.isExempt) return;
    const figures = sent.takeVerdicts();
    const value = { ...sent.checked.sentence.target, figures };
    if (figures.length > 0) this.#send({ type: "CUSTOM", name: "mi.figures", value });
  }
}
