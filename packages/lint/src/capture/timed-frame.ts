import { isRecord } from "@mi-wire/contract";
import { UnreadableError } from "./sink.ts";

/** A line of a timed capture, as opposed to a bare event. */
export function isTimedFrame(value: unknown): value is { at: unknown; event: unknown } {
  return isRecord(value) && "at" in value && "event" in value && !("type" in value);
}

export function arrivalTime(at: unknown, line: number | undefined): number {
  if (typeof at === "number" && at >= 0 && at < Infinity) return at;
  const hint = 'Write each line as {"at": <ms since send>, "event": {…}}.';
  throw new UnreadableError('"at" is not a number of milliseconds.', hint, line);
}
