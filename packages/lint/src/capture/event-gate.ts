import type { JsonSink } from "./json-reader.ts";
import type { JsonText } from "./members.ts";
import { pastedLineKind } from "./pasted-line.ts";
import type { OpenResponse } from "./response.ts";
import { isEvent } from "./shapes.ts";

/** How many broken or foreign values may come ahead of the first event. */
const MAX_HELD = 64;

const isPasted = (text: string): boolean => text[0] !== "{" && pastedLineKind(text) !== undefined;

/** Delivers each value as a frame of `response`, and treats the lines around them as SSE does. */
function framesOf(response: OpenResponse): JsonSink {
  return {
    value(text, line, cut) {
      if (isPasted(text)) return response.framing("stray-line", line, text);
      const isSseComment = /^:(?:\s|$)/.test(text);
      if (isSseComment) return;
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
  let hasOtherValues = false;

  function releaseAsFrames(): JsonSink {
    frames ??= framesOf(open());
    for (const { text, line, cut = false } of held.splice(0)) frames.value(text, line, cut);
    return frames;
  }

  function releaseAsOthers(): void {
    for (const value of held.splice(0)) if (!isPasted(value.text)) other(value);
  }

  return {
    value(text, line, cut) {
      if (frames) return frames.value(text, line, cut);
      if (held.length === MAX_HELD) releaseAsOthers();
      const value = { text, line, cut };
      held.push(value);
      if (isEvent(value)) releaseAsFrames();
      else if (!isPasted(text)) hasOtherValues = true;
    },
    end(unclosedAt) {
      if (hasOtherValues && !frames) releaseAsOthers();
      else releaseAsFrames().end(unclosedAt);
    },
  };
}
