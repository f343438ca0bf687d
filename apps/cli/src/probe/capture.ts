import { isRecord } from "@mi-wire/contract";
import type { TimedFrame } from "./recorder.ts";
import type { Secrets } from "./secrets.ts";

/** JSON Lines of `{ at, event }`. A frame that is no JSON object is kept as a string. */
export function timedCapture(frames: TimedFrame[], secrets: Secrets): string {
  const events = frames.map(({ data }) => parse(data));
  maskAcrossDeltas(events, secrets);
  const masked = (_key: string, value: unknown): unknown => mask(value, secrets);
  return frames
    .map(({ at }, index) => `{"at":${at},"event":${JSON.stringify(events[index], masked)}}\n`)
    .join("");
}

function parse(data: string): unknown {
  try {
    // With a reviver, parsing throws on a frame that is nested too deeply for JSON.stringify.
    const event: unknown = JSON.parse(data, (_key, value) => value);
    return isRecord(event) ? event : data;
  } catch {
    return data;
  }
}

function mask(value: unknown, secrets: Secrets): unknown {
  if (isRecord(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [secrets.mask(key), one]));
  }
  if (typeof value !== "string" && typeof value !== "number") return value;
  const masked = secrets.mask(String(value));
  return masked === String(value) ? value : masked;
}

/** A model repeats a secret a token at a time, so each message is masked as one text. */
function maskAcrossDeltas(events: unknown[], secrets: Secrets): void {
  const messages = new Map<string, { delta: string }[]>();
  let id: unknown;
  for (const event of events) {
    if (!isRecord(event) || typeof event.delta !== "string") continue;
    // A chunk with no id goes on from the one before it.
    id = event.messageId ?? event.toolCallId ?? id;
    const key = JSON.stringify([event.type, id]);
    const message = messages.get(key) ?? [];
    message.push(event as { delta: string });
    messages.set(key, message);
  }
  for (const message of messages.values()) {
    const text = secrets.mask(message.map(({ delta }) => delta).join(""));
    let at = 0;
    for (const event of message) {
      event.delta = text.slice(at, at + event.delta.length);
      at += event.delta.length;
    }
  }
}
