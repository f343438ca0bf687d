import type { JsonSink } from "./json-reader.ts";
import type { JsonText } from "./members.ts";
import type { OpenResponse } from "./response.ts";
import { isEvent } from "./shapes.ts";

/** How many broken or foreign values may come ahead of the first event. */
const MAX_HELD = 64;

/** Delivers each value as a frame of `response`. */
function framesOf(response: OpenResponse): JsonSink {
  return {
    value(text, line, cut) {
      if (cut) response.framing("unterminated", line, "");
      response.frame(text, line);
    },
    end(unclosedAt) {
      if (unclosedAt !== undefined) response.framing("unterminated", unclosedAt, "");
      response.end();
    },
  };
}

/**
 * Holds JSON values back until one is an event, which makes all of them frames. If none is, each
 * goes to `other`.
 */
export function createEventGate(
  open: () => OpenResponse,
  other: (value: JsonText) => void,
): JsonSink {
  const held: JsonText[] = [];
  let frames: JsonSink | undefined;

  function release(): void {
    for (const value of held.splice(0)) {
      if (frames) frames.value(value.text, value.line, value.cut === true);
      else other(value);
    }
  }

  return {
    value(text, line, cut) {
      if (frames) return frames.value(text, line, cut);
      if (held.length === MAX_HELD) release();
      const value = { text, line, cut };
      held.push(value);
      if (!isEvent(value)) return;
      frames = framesOf(open());
      release();
    },
    end(unclosedAt) {
      if (held.length > 0) release();
      else (frames ?? framesOf(open())).end(unclosedAt);
    },
  };
}
