import type { EventOf } from "@mi-wire/contract";
import type { Place } from "../../rule.ts";

/** A delta, or several that were joined, and where it starts in its message's text. */
interface Batch {
  offset: number;
  place: Place;
}

/** The last of the items, which are in order, that starts at or before `offset`. */
function itemAt<Item extends { offset: number }>(items: Item[], offset: number): Item | undefined {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Item).offset <= offset) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** Traces a character of a run's streamed text back to its frame. */
export class DeltaOrigins {
  readonly #messages = new Map<string, { length: number; batches: Batch[] }>();

  add({ messageId, delta }: EventOf<"TEXT_MESSAGE_CONTENT">, place: Place): void {
    const message = this.#messages.get(messageId) ?? { length: 0, batches: [] };
    this.#messages.set(messageId, message);
    // The frame's text is left out, since it would keep its whole chunk in memory.
    const { file, entry, frame, line, parts } = place;
    message.batches.push({ offset: message.length, place: { file, entry, frame, line, parts } });
    message.length += delta.length;
  }

  placeOf(messageId: string, offset: number): Place | undefined {
    const batch = itemAt(this.#messages.get(messageId)?.batches ?? [], offset);
    if (!batch) return undefined;
    const { parts = [], ...place } = batch.place;
    const { frame, line } = itemAt(parts, offset - batch.offset) ?? place;
    return { ...place, frame, line };
  }
}
