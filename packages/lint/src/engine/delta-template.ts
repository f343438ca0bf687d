import type { EventOf } from "@mi-wire/contract";
import { parseObject } from "@mi-wire/stream";
import type { ShapeFault } from "./mend.ts";

type Delta = EventOf<"TEXT_MESSAGE_CONTENT">;

const DELTA_KEY = /"delta": ?"/;
const NOTHING_ESCAPED = /^[ !#-[\]-\uffff]*$/;

/**
 * The frames of one message differ only inside their delta, however a producer spells its JSON. So
 * one frame that was parsed and checked stands for all that have the same text around the delta.
 */
export interface DeltaTemplate {
  /** What is wrong with each such frame. */
  faults: readonly ShapeFault[];
  /** The event of such a frame. Any other must be parsed and checked. */
  match(text: string): Delta | undefined;
}

/** `text` is a frame, which gave this event and these faults. */
export function templateOf(
  text: string,
  { messageId, delta }: Delta,
  faults: readonly ShapeFault[],
): DeltaTemplate | undefined {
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
      // Comparing slices is several times quicker than `startsWith`.
      if (stop < start || next.slice(stop) !== tail || next.slice(0, start) !== head)
        return undefined;
      const written = next.slice(start, stop);
      const delta = NOTHING_ESCAPED.test(written)
        ? written
        : parseString(next.slice(start - 1, stop + 1));
      return delta === undefined ? undefined : { type: "TEXT_MESSAGE_CONTENT", messageId, delta };
    },
  };
}

function parseString(json: string): string | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
