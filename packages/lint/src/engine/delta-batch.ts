import type { EventOf } from "@mi-wire/contract";
import type { DeltaPart } from "../rule.ts";

type Delta = EventOf<"TEXT_MESSAGE_CONTENT">;

const MOST_PARTS = 1024;

/**
 * Joins a message's consecutive deltas into one event. Once a delta has found its message open, the
 * next can be at fault only in its text, so checking each one's order and fields would find nothing.
 */
export class DeltaBatch {
  readonly #onBatch: (event: Delta, parts: DeltaPart[]) => void;
  #messageId: string | undefined;
  #text = "";
  #parts: DeltaPart[] = [];

  constructor(onBatch: (event: Delta, parts: DeltaPart[]) => void) {
    this.#onBatch = onBatch;
  }

  /** Takes the next deltas of this message, which is open. */
  start(messageId: string): void {
    this.#messageId = messageId;
  }

  /** Returns false for a delta that must be checked by itself. */
  add({ messageId, delta, timestamp }: Delta, frame: number, line: number): boolean {
    if (messageId !== this.#messageId || this.#parts.length === MOST_PARTS) return false;
    // A rule reports these two at their own frame.
    if (timestamp !== undefined || delta.includes("\uFFFD")) return false;
    this.#parts.push({ offset: this.#text.length, frame, line });
    this.#text += delta;
    return true;
  }

  /** Call it before any other frame, and at the end of the response. */
  flush(): void {
    const messageId = this.#messageId;
    const delta = this.#text;
    const parts = this.#parts;
    this.#messageId = undefined;
    if (messageId === undefined || parts.length === 0) return;
    this.#text = "";
    this.#parts = [];
    this.#onBatch({ type: "TEXT_MESSAGE_CONTENT", messageId, delta }, parts);
  }
}
