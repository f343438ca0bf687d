import type { AgUiEvent, EventOf } from "@mi-wire/contract";
import { LimitError, type RunModel } from "@mi-wire/stream";
import {
  BEFORE_DATA,
  type Evidence,
  findNumbers,
  type StatedNumber,
} from "@mi-wire/stream/numbers";
import { sentenceLength } from "./sentences.ts";

interface Sentence {
  messageId: string;
  text: string;
  /** How many of its characters were written before the data. */
  earlyLength: number;
  numbers?: StatedNumber[];
  /** The payload that shows this text. It is sent or dropped whole, and belongs to no message. */
  payload?: EventOf<"CUSTOM">;
}

type MessageBoundary = EventOf<"TEXT_MESSAGE_START" | "TEXT_MESSAGE_END">;

export interface HoldSink {
  send(event: AgUiEvent): void;
  withhold(sentence: string): void;
}

/** Characters of sent text that are read again with the next sentence. */
const CONTEXT_LENGTH = 40;
const MOST_HELD = 4 * 1024 * 1024;

const mayStateNumber = (text: string): boolean =>
  /\p{Nd}/u.test(text) || findNumbers(text).length > 0;

/** Rule 3 at the source: text waits, in order, behind a figure that has no data yet. */
export class Hold {
  /** The rule is known not to apply. */
  isExempt = false;
  /** Text went out under that exemption, so the run must not turn into one with data. */
  hasSentUncheckedText = false;
  /** The sentences that were dropped. */
  readonly withheld: string[] = [];
  readonly #run: RunModel;
  readonly #evidence: Evidence;
  readonly #sink: HoldSink;
  /** The sentence that each message is in the middle of. */
  readonly #partialSentences = new Map<string, Sentence>();
  /** The end of what each message has sent. */
  readonly #contexts = new Map<string, string>();
  #queue: (Sentence | MessageBoundary)[] = [];
  #heldLength = 0;
  #isRunOver = false;
  #hasTextAfterData = false;

  constructor(run: RunModel, evidence: Evidence, sink: HoldSink) {
    this.#run = run;
    this.#evidence = evidence;
    this.#sink = sink;
  }

  write(messageId: string, delta: string): void {
    const isEarly = this.#isBeforeData();
    this.#hasTextAfterData ||= !isEarly;
    if (!isEarly && this.#queue.length === 0 && this.#partialSentences.size === 0) {
      this.#sendText(messageId, delta);
      return;
    }
    this.#countHeld(delta);
    const partial = this.#partialSentences.get(messageId);
    let text = (partial?.text ?? "") + delta;
    let earlyLength = isEarly ? text.length : (partial?.earlyLength ?? 0);
    let length = sentenceLength(text, partial?.text.length);
    while (length > 0) {
      this.#queue.push({ messageId, text: text.slice(0, length), earlyLength });
      text = text.slice(length);
      earlyLength = Math.max(0, earlyLength - length);
      length = sentenceLength(text);
    }
    if (text) this.#partialSentences.set(messageId, { messageId, text, earlyLength });
    else this.#partialSentences.delete(messageId);
    this.release();
  }

  /** A payload with prose for the user is held as one sentence would be. */
  writePayload(payload: EventOf<"CUSTOM">, text: string): void {
    this.#countHeld(text);
    const earlyLength = this.#isBeforeData() ? text.length : 0;
    this.#queue.push({ messageId: "", text, earlyLength, payload });
    this.release();
  }

  /** The start or end of a message keeps its place among the text. */
  queueBoundary(event: MessageBoundary): void {
    this.#queuePartialSentence(event.messageId);
    this.#queue.push(event);
    this.release();
  }

  /** Sends what may go. Call it whenever the evidence has changed. */
  release(): void {
    if (!this.#isBeforeData()) {
      // A half-written sentence need wait only if it has the start of an early figure.
      for (const { messageId, text, earlyLength } of this.#partialSentences.values()) {
        if (this.isExempt || !mayStateNumber(text.slice(0, earlyLength)))
          this.#queuePartialSentence(messageId);
      }
    }
    let released = 0;
    for (const entry of this.#queue) {
      if ("type" in entry) this.#sink.send(entry);
      else if (!this.#lacksData(entry)) this.#sendSentence(entry);
      else if (this.#isDataExpected()) break;
      else {
        this.withheld.push(entry.text.trim());
        this.#sink.withhold(entry.text.trim());
      }
      released++;
    }
    if (released > 0) this.#queue = this.#queue.slice(released);
    if (this.#queue.length === 0) this.#heldLength = 0;
  }

  /** The sentences that lack data, and whose copy would now go out unchecked. */
  heldBackSentences(): string[] {
    if (this.#isBeforeData()) return [];
    const waiting = this.#queue.flatMap((entry) =>
      "type" in entry || !this.#lacksData(entry) ? [] : entry.text.trim(),
    );
    return [...this.withheld, ...waiting];
  }

  /** The run is over, so nothing can wait any longer. */
  end(): void {
    this.#isRunOver = true;
    this.release();
  }

  #countHeld(text: string): void {
    this.#heldLength += text.length;
    if (this.#heldLength > MOST_HELD)
      throw new LimitError(`Over ${MOST_HELD} characters wait for data.`);
  }

  #isBeforeData(): boolean {
    return !this.isExempt && this.#evidence.stage === BEFORE_DATA;
  }

  #isDataExpected(): boolean {
    if (this.#isRunOver) return false;
    // A chart may still follow the query, until new text shows that the answer has begun without one.
    const isQueryOverWithoutChart = this.#evidence.stage === 0;
    const chartMayFollow = isQueryOverWithoutChart && !this.#hasTextAfterData;
    return this.#isBeforeData() || this.#run.widgets.pendingIds.size > 0 || chartMayFollow;
  }

  #lacksData(sentence: Sentence): boolean {
    if (this.isExempt) return false;
    const earlyLength = this.#isBeforeData() ? Infinity : sentence.earlyLength;
    if (earlyLength === 0) return false;
    // What was sent just before can change a number: after a full stop, "12" is a decimal.
    const context = this.#contexts.get(sentence.messageId) ?? "";
    sentence.numbers ??= findNumbers(context + sentence.text).filter(
      ({ end }) => end > context.length,
    );
    return sentence.numbers.some(
      (stated) =>
        stated.digitAt - context.length < earlyLength &&
        !this.#evidence.isGiven(stated) &&
        !this.#evidence.isInData(stated),
    );
  }

  #queuePartialSentence(messageId: string): void {
    const sentence = this.#partialSentences.get(messageId);
    this.#partialSentences.delete(messageId);
    if (sentence) this.#queue.push(sentence);
  }

  #sendSentence({ messageId, text, payload }: Sentence): void {
    if (payload) {
      this.hasSentUncheckedText ||= this.isExempt;
      this.#sink.send(payload);
      return;
    }
    const sent = (this.#contexts.get(messageId) ?? "") + text;
    this.#contexts.set(messageId, sent.slice(-CONTEXT_LENGTH));
    this.#sendText(messageId, text);
  }

  #sendText(messageId: string, delta: string): void {
    this.hasSentUncheckedText ||= this.isExempt;
    this.#sink.send({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
  }
}
