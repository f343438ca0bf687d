import type { AgUiEvent, EventOf, Message } from "@mi-wire/contract";
import { BEFORE_DATA, type Evidence, LimitError } from "@mi-wire/stream";
import { findNumbers, type StatedNumber } from "@mi-wire/stream/numbers";
import { sentenceLength, sentencesOf } from "./sentences.ts";

interface Sentence {
  text: string;
  /** How much of it was written before the data. */
  early: number;
  /** The message that it continues. */
  messageId?: string;
  numbers?: StatedNumber[];
}

/** An event that waits its turn, with the sentences that decide whether it may go. */
interface Entry {
  sentences: Sentence[];
  send(keep: (sentence: Sentence) => boolean): void;
}

export interface HoldSink {
  event(event: AgUiEvent): void;
  text(messageId: string, delta: string): void;
  dropped(sentence: string): void;
}

const TAIL = 40;
const MOST_HELD = 4 * 1024 * 1024;

/** Rule 3 at the source: text waits, in order, behind a figure that has no data yet. */
export class Hold {
  /** The rule is known not to apply. */
  exempt = false;
  /** Text went out unchecked under that exemption, so the run must not turn into one with data. */
  spokeUnchecked = false;
  withheld = 0;
  readonly #evidence: Evidence;
  readonly #sink: HoldSink;
  readonly #unfinished = new Map<string, Sentence>();
  readonly #dropped = new Set<string>();
  readonly #tails = new Map<string | undefined, string>();
  #queue: Entry[] = [];
  #held = 0;
  #ending = false;
  #wroteAfterData = false;

  constructor(evidence: Evidence, sink: HoldSink) {
    this.#evidence = evidence;
    this.#sink = sink;
  }

  write(messageId: string, delta: string): void {
    const isEarly = this.#isEarly();
    this.#wroteAfterData ||= !isEarly;
    if (!isEarly && this.#queue.length === 0 && this.#unfinished.size === 0) {
      this.#sendText(messageId, delta);
      return;
    }
    this.#held += delta.length;
    if (this.#held > MOST_HELD) throw new LimitError(`Over ${MOST_HELD} characters wait for data.`);
    let { text, early } = this.#unfinished.get(messageId) ?? { text: "", early: 0 };
    let seen = text.length;
    text += delta;
    if (isEarly) early = text.length;
    for (let length = sentenceLength(text, seen); length > 0; length = sentenceLength(text, seen)) {
      this.#enqueueText(messageId, { text: text.slice(0, length), early });
      [text, early, seen] = [text.slice(length), early - length, 0];
    }
    if (text) this.#unfinished.set(messageId, { text, early });
    else this.#unfinished.delete(messageId);
    this.review();
  }

  /** The start or end of a message, which keeps its place among the text. */
  pass(event: EventOf<"TEXT_MESSAGE_START" | "TEXT_MESSAGE_END">): void {
    this.#complete(event.messageId);
    this.#queue.push({ sentences: [], send: () => this.#sink.event(event) });
    this.review();
  }

  /** A snapshot replaces the text on screen, so it must not bring back what was held or dropped. */
  passSnapshot(
    { messages }: EventOf<"MESSAGES_SNAPSHOT">,
    history: ReadonlyMap<string, unknown>,
  ): void {
    for (const messageId of this.#unfinished.keys()) this.#complete(messageId);
    const early = this.#isEarly() ? Infinity : 0;
    const asked = messages.findLastIndex(({ role }) => role === "user");
    const split = messages.map(({ id, role, content }, index) =>
      index > asked && role === "assistant" && content && content !== history.get(id)
        ? sentencesOf(content).map((text): Sentence => ({ text, early }))
        : undefined,
    );
    this.#queue.push({
      sentences: split.flatMap((sentences) => sentences ?? []),
      send: (keep) => {
        const stays = (sentence: Sentence): boolean =>
          !this.#dropped.has(sentence.text.trim()) && keep(sentence);
        const kept = messages.map((message, index) => {
          const content = split[index]
            ?.filter(stays)
            .map(({ text }) => text)
            .join("");
          return (content === undefined ? message : { ...message, content }) as Message;
        });
        this.#sink.event({ type: "MESSAGES_SNAPSHOT", messages: kept });
      },
    });
    this.review();
  }

  /** Sends what may go. Call it whenever the evidence has changed. */
  review(): void {
    if (!this.#isEarly()) {
      // A half-written sentence need wait only if it has the start of an early figure.
      for (const [messageId, { text, early }] of this.#unfinished) {
        const written = text.slice(0, Math.max(0, early));
        if (this.exempt || (!/\p{Nd}/u.test(written) && findNumbers(written).length === 0))
          this.#complete(messageId);
      }
    }
    let sent = 0;
    for (const entry of this.#queue) {
      if (this.#mayYetBeBorneOut() && entry.sentences.some((sentence) => this.#lacksData(sentence)))
        break;
      entry.send(this.#keep);
      sent++;
    }
    if (sent > 0) this.#queue = this.#queue.slice(sent);
    if (this.#queue.length === 0) this.#held = 0;
  }

  /** The run is over, so nothing can wait any longer. */
  end(exempt: boolean): void {
    this.#ending = true;
    this.exempt = exempt;
    this.review();
  }

  #isEarly(): boolean {
    return !this.exempt && this.#evidence.stage === BEFORE_DATA;
  }

  #mayYetBeBorneOut(): boolean {
    const { owed, stage } = this.#evidence;
    // A chart may still follow the query, until new text shows that the answer has begun without one.
    const chartMayFollow = stage === 0 && !this.#wroteAfterData;
    return !this.#ending && (this.#isEarly() || owed.size > 0 || chartMayFollow);
  }

  #lacksData(sentence: Sentence): boolean {
    if (this.exempt) return false;
    const evidence = this.#evidence;
    const early = this.#isEarly() ? Infinity : sentence.early;
    if (early <= 0) return false;
    // What was sent just before can change a number: after a full stop, "12" is a decimal.
    const lead = this.#tails.get(sentence.messageId) ?? "";
    sentence.numbers ??= findNumbers(lead + sentence.text).filter(({ end }) => end > lead.length);
    return sentence.numbers.some(
      (stated) =>
        stated.digitAt - lead.length < early &&
        !evidence.isGiven(stated) &&
        !evidence.isInData(stated),
    );
  }

  readonly #keep = (sentence: Sentence): boolean => {
    if (!this.#lacksData(sentence)) return true;
    this.withheld++;
    this.#dropped.add(sentence.text.trim());
    this.#sink.dropped(sentence.text.trim());
    return false;
  };

  #complete(messageId: string): void {
    const sentence = this.#unfinished.get(messageId);
    this.#unfinished.delete(messageId);
    if (sentence) this.#enqueueText(messageId, sentence);
  }

  #enqueueText(messageId: string, sentence: Sentence): void {
    this.#queue.push({
      sentences: [Object.assign(sentence, { messageId })],
      send: (keep) => {
        if (!keep(sentence)) return;
        this.#tails.set(
          messageId,
          ((this.#tails.get(messageId) ?? "") + sentence.text).slice(-TAIL),
        );
        this.#sendText(messageId, sentence.text);
      },
    });
  }

  #sendText(messageId: string, delta: string): void {
    this.spokeUnchecked ||= this.exempt;
    this.#sink.text(messageId, delta);
  }
}
