import type { EventOf } from "@mi-wire/contract";
import { parseObject } from "@mi-wire/stream";
import type { ShapeFault } from "./repair.ts";

type Delta = EventOf<"TEXT_MESSAGE_CONTENT">;

const DELTA_KEY = /"delta": ?"/;

/**
 * A serialiser's habit spoils every token of a message in the same way. So one frame that was
 * diagnosed stands for all that have the same text around their delta.
 */
export interface FaultyDelta {
  faults: readonly ShapeFault[];
  /** The repaired event of such a frame. Any other must be parsed and checked. */
  match(text: string): Delta | undefined;
}

/** `text` is a frame, which had these faults and was repaired to this event. */
export function rememberFaultyDelta(
  text: string,
  { messageId, delta }: Delta,
  faults: readonly ShapeFault[],
): FaultyDelta | undefined {
  const key = DELTA_KEY.exec(text);
  if (!key) return undefined;
  const start = key.index + key[0].length;
  let end = start;
  while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  // The key may be a nested or a repeated one. It is the event's own if a change to it shows there.
  const changed = parseObject(`${text.slice(0, end)}+${tail}`);
  if (!changed?.type || changed.delta !== `${delta}+`) return undefined;

  return {
    faults,
    match(next) {
      const stop = next.length - tail.length;
      if (next.slice(stop) !== tail || next.slice(0, start) !== head) return undefined;
      try {
        const delta: string = JSON.parse(next.slice(start - 1, stop + 1));
        return { type: "TEXT_MESSAGE_CONTENT", messageId, delta };
      } catch {
        return undefined;
      }
    },
  };
}
