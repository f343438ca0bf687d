import type { AgUiEvent, EventOf } from "@mi-wire/contract";
import { LimitError } from "@mi-wire/stream";
import {
  type FigureTarget,
  type OpenSentence,
  type RunSentence,
  type RunSentences,
  type RunSources,
  SentenceFigures,
} from "@mi-wire/stream/figures";
import type { FigurePolicy } from "./figure-policy.ts";
import { type OutgoingText, SentSentence } from "./sent-sentence.ts";
import { VerdictSender } from "./verdict-sender.ts";
import { WorkBudget } from "./work-budget.ts";

export interface HoldSink {
  send(event: AgUiEvent): void;
  /** Hears of an exception in work that runs from a timer. */
  fail(error: unknown): void;
}

interface Output extends OutgoingText {
  /** How much of it had been written at the last tick, and at the one before. */
  lengthAtTick: number;
  agedLength: number;
}

/**
 * Part of a sentence goes out once it has waited a whole tick, and so at most two. The words that
 * came meanwhile show whether it ends in the start of a figure.
 */
const TICK_MS = 80;
const MOST_HELD = 4 * 1024 * 1024;

/** Rule 3 at the source: text waits, in order, behind a figure that is not backed yet. */
export class Hold {
  /** How many figures were masked. */
  maskedCount = 0;
  readonly #sentences: RunSentences;
  readonly #sources: RunSources;
  readonly #policy: FigurePolicy;
  readonly #sink: HoldSink;
  readonly #verdicts: VerdictSender;
  readonly #budget = new WorkBudget(() => this.#fromTimer(() => this.release()));
  /** Whole sentences, and what is to be done once those ahead of it have gone. */
  #queue: (SentenceFigures | (() => void))[] = [];
  #queueHead = 0;
  #waitingActions = 0;
  /** Characters of messages that have been written and not sent. */
  #heldLength = 0;
  readonly #messages = new Map<string, Output>();
  /** For payloads and approvals, which are sent whole. */
  readonly #wholeTexts = new WeakMap<FigureTarget, OutgoingText & { text: string }>();
  #tick: ReturnType<typeof setTimeout> | undefined;
  #onEnd: (() => void) | undefined;

  constructor(sentences: RunSentences, sources: RunSources, policy: FigurePolicy, sink: HoldSink) {
    this.#sentences = sentences;
    this.#sources = sources;
    this.#policy = policy;
    this.#sink = sink;
    this.#verdicts = new VerdictSender(sources, sink.send);
  }

  /** A promise while the check is behind. */
  get paused(): Promise<void> | undefined {
    return this.#budget.paused;
  }

  /** A figure was masked, or text is waiting. */
  get hasHeldBack(): boolean {
    return this.maskedCount > 0 || this.#heldLength > 0;
  }

  /** With `isEarly`, the text is treated as if data were still expected. */
  write(event: EventOf<"TEXT_MESSAGE_CONTENT">, isEarly: boolean): void {
    const policy = this.#policy;
    const { isDataExpected } = this.#sources;
    policy.chartMayFollow = isDataExpected;
    const passes = policy.passesTokens && !isEarly && this.#heldLength + this.#waitingActions === 0;
    const sentences = this.#sentences.read(event, isEarly || isDataExpected);
    if (passes) {
      this.#sink.send(event);
      this.#outputOf(event.messageId).sentLength += event.delta.length;
      if (sentences.length === 0) return;
    } else this.#heldLength += event.delta.length;
    this.#enqueue(sentences);
    this.#releaseQueue();
    this.#releaseOpenSentences();
    if (this.#heldLength > MOST_HELD && !this.paused)
      throw new LimitError(`Over ${MOST_HELD} characters wait for data.`);
    if (this.#heldLength > 0) this.#startTick();
  }

  /** The start or end of a message keeps its place among the text. */
  writeBoundary(event: EventOf<"TEXT_MESSAGE_START" | "TEXT_MESSAGE_END">): void {
    this.#enqueue(this.#sentences.read(event, false), () => this.#sink.send(event));
    this.#releaseQueue();
  }

  /** Checks the prose of a payload or of approvals. `send` gets each text by its index, with its masks. */
  writeWhole(event: AgUiEvent, send: (texts: Map<number, string>) => void): void {
    const sentences = this.#sentences.read(event, this.#sources.isDataExpected);
    const targets = new Set(sentences.map(({ target }) => target));
    this.#enqueue(sentences, () => {
      const texts = [...targets].map((target) => [indexOf(target), this.#wholeTextOf(target).text]);
      send(new Map(texts as [number, string][]));
    });
    this.#releaseQueue();
  }

  /** Sends what may go. Call it whenever the sources have changed. */
  release(): void {
    this.#verdicts.reviewRecent();
    this.#releaseQueue();
    this.#releaseOpenSentences();
    this.#releaseAgedText();
  }

  /** Nothing can wait any longer. `onEnd` is called once all text and all verdicts have gone. */
  end(onEnd: () => void): void {
    this.#policy.isRunOver = true;
    clearTimeout(this.#tick);
    this.#enqueue(this.#sentences.end(), () => {
      this.#verdicts.reviewAll();
      this.#onEnd = onEnd;
    });
    this.#releaseQueue();
  }

  #enqueue(sentences: RunSentence[], then?: () => void): void {
    for (const sentence of sentences)
      this.#queue.push(new SentenceFigures(sentence, this.#sources));
    if (!then) return;
    this.#queue.push(then);
    this.#waitingActions++;
  }

  #releaseQueue(): void {
    const budget = this.#budget;
    while (!budget.paused && this.#queueHead < this.#queue.length) {
      const entry = this.#queue[this.#queueHead] as SentenceFigures | (() => void);
      if (typeof entry === "function") {
        this.#waitingActions--;
        entry();
      } else if (!budget.spend(entry.sentence.text.length, () => this.#trySending(entry))) break;
      this.#queueHead++;
    }
    if (this.#queueHead === this.#queue.length) {
      this.#queue = [];
      this.#queueHead = 0;
    }
    this.#verdicts.sendChanges(budget);
    if (!this.#onEnd || this.#verdicts.hasWork) return;
    const onEnd = this.#onEnd;
    this.#onEnd = undefined;
    onEnd();
  }

  /** Returns false if the sentence must go on waiting. */
  #trySending(checked: SentenceFigures): boolean {
    const policy = this.#policy;
    const { target } = checked.sentence;
    const outgoing =
      "messageId" in target ? this.#outputOf(target.messageId) : this.#wholeTextOf(target);
    const { sentLength } = outgoing;
    const unbacked = policy.unbacked(checked, sentLength);
    if (unbacked.length > 0 && policy.backingMayCome) return false;
    const toMask = policy.masks ? unbacked : [];
    const sent = new SentSentence(checked, toMask, outgoing);
    this.maskedCount += toMask.length;
    if ("text" in outgoing) outgoing.text += sent.unsentText;
    else if ("messageId" in target)
      this.#sendText(target.messageId, sent.unsentText, outgoing.sentLength - sentLength);
    this.#verdicts.add(sent);
    return true;
  }

  #releaseOpenSentences(): void {
    for (const open of this.#unsentOpenSentences()) {
      const { sentLength } = this.#outputOf(open.target.messageId);
      if (this.#policy.mayGoUnfinished(new SentenceFigures(open, this.#sources), sentLength))
        this.#sendOpen(open, open.start + open.text.length);
    }
  }

  #releaseAgedText(): void {
    for (const open of this.#unsentOpenSentences()) {
      const { agedLength, sentLength } = this.#outputOf(open.target.messageId);
      if (agedLength <= sentLength) continue;
      const safeEnd = this.#policy.safeEnd(new SentenceFigures(open, this.#sources), sentLength);
      this.#sendOpen(open, Math.min(agedLength, safeEnd));
    }
  }

  #unsentOpenSentences(): OpenSentence[] {
    return this.#heldLength > 0 && this.#queue.length === 0 ? this.#sentences.open : [];
  }

  #sendOpen({ target, start, text }: OpenSentence, end: number): void {
    const output = this.#outputOf(target.messageId);
    if (end <= output.sentLength) return;
    const delta = text.slice(output.sentLength - start, end - start);
    output.sentLength = end;
    this.#sendText(target.messageId, delta, delta.length);
  }

  #sendText(messageId: string, delta: string, writtenLength: number): void {
    this.#heldLength -= writtenLength;
    if (delta) this.#sink.send({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
  }

  #startTick(): void {
    this.#tick ??= setTimeout(() => this.#fromTimer(() => this.#onTick()), TICK_MS);
  }

  #onTick(): void {
    this.#tick = undefined;
    for (const { target, start, text } of this.#sentences.open) {
      const output = this.#outputOf(target.messageId);
      output.agedLength = output.lengthAtTick;
      output.lengthAtTick = start + text.length;
      if (output.agedLength < output.lengthAtTick) this.#startTick();
    }
    this.#releaseAgedText();
  }

  #fromTimer(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#sink.fail(error);
    }
  }

  #outputOf(messageId: string): Output {
    let output = this.#messages.get(messageId);
    if (!output) {
      output = { sentLength: 0, growth: 0, lengthAtTick: 0, agedLength: 0 };
      this.#messages.set(messageId, output);
    }
    return output;
  }

  #wholeTextOf(target: FigureTarget): OutgoingText & { text: string } {
    const whole = this.#wholeTexts.get(target) ?? { sentLength: 0, growth: 0, text: "" };
    this.#wholeTexts.set(target, whole);
    return whole;
  }
}

function indexOf(target: FigureTarget): number {
  if ("approval" in target) return target.approval;
  return "index" in target ? target.index : 0;
}
