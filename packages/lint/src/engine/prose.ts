import type { EventOf } from "@mi-wire/contract";
import { findNumbers } from "@mi-wire/stream/numbers";
import type { Mention, Place } from "../rule.ts";

interface Message {
  id: string;
  text: string;
  /** Four numbers for each delta: its offset in `text`, frame, line and stage. */
  marks: number[];
  /** Numbers before this offset have been reported. */
  scannedTo: number;
}

const MARK = 4;
const LONGEST_BUFFER = 1 << 16;
const MOST_CLOSED = 100;
// Enough for the words on either side of a number that decide what it is.
const OVERLAP = 200;
const EXCERPT_MARGIN = 50;
const AT_MOST_A_WORD = /^[.,]?\s?\p{L}{0,12}$/u;

/** Joins the assistant's deltas, and traces each number back to the frame of its first digit. */
export class Prose {
  readonly #messages = new Map<string, Message>();
  /** These wait, as a message may be reopened in the middle of a number. */
  readonly #closed = new Set<string>();
  /** The message of the latest delta, which is nearly always that of the next. */
  #latest: Message | undefined;
  readonly #origin: Place;
  readonly #found: (mention: Mention) => void;

  constructor(origin: Place, found: (mention: Mention) => void) {
    this.#origin = origin;
    this.#found = found;
  }

  open({ messageId, role = "assistant" }: EventOf<"TEXT_MESSAGE_START">): void {
    if (role !== "assistant" || this.#closed.delete(messageId)) return;
    this.#messages.set(messageId, { id: messageId, text: "", marks: [], scannedTo: 0 });
  }

  append({ messageId, delta }: EventOf<"TEXT_MESSAGE_CONTENT">, place: Place, stage: number): void {
    if (this.#latest?.id !== messageId) this.#latest = this.#messages.get(messageId);
    const message = this.#latest;
    if (!message || !delta) return;
    message.marks.push(message.text.length, place.frame as number, place.line as number, stage);
    message.text += delta;
    if (message.text.length > LONGEST_BUFFER) this.#shorten(message);
  }

  close(messageId: string): void {
    if (this.#messages.has(messageId)) this.#closed.add(messageId);
    if (this.#closed.size > MOST_CLOSED) this.#finish([...this.#closed]);
  }

  end(): void {
    this.#finish([...this.#messages.keys()]);
  }

  #finish(ids: string[]): void {
    this.#latest = undefined;
    for (const id of ids) {
      this.#scan(this.#messages.get(id) as Message, Infinity);
      this.#messages.delete(id);
      this.#closed.delete(id);
    }
  }

  #shorten(message: Message): void {
    const cut = message.text.length - 2 * OVERLAP;
    this.#scan(message, cut + OVERLAP);
    const { marks } = message;
    let first = marks.length - MARK;
    while ((marks[first] as number) > cut) first -= MARK;
    message.marks = marks.slice(first).map((value, index) => (index % MARK ? value : value - cut));
    message.text = message.text.slice(cut);
    message.scannedTo = OVERLAP;
  }

  #scan({ id, text, marks, scannedTo }: Message, upTo: number): void {
    const { file, entry } = this.#origin;
    let mark = 0;
    for (const stated of findNumbers(text)) {
      if (stated.digitAt < scannedTo || stated.digitAt >= upTo) continue;
      while ((marks[mark + MARK] ?? Infinity) <= stated.digitAt) mark += MARK;
      const around = text.slice(
        Math.max(0, stated.start - EXCERPT_MARGIN),
        stated.end + EXCERPT_MARGIN,
      );
      const place = {
        file,
        entry,
        frame: marks[mark + 1],
        line: marks[mark + 2],
        text: around.replaceAll("\n", " "),
      };
      const cut = !this.#closed.has(id) && AT_MOST_A_WORD.test(text.slice(stated.end));
      this.#found({ stated, stage: marks[mark + 3] as number, place, cut });
    }
  }
}
