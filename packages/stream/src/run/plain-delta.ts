import type { EventOf } from "@mi-wire/contract";

// Nearly every frame is a token, as one of AG-UI's encoders or Python's `json.dumps` writes it.
// Matching that costs a fraction of parsing and checking it. The groups are a leading timestamp,
// the id, the delta, the delta from its first escape on, and a trailing timestamp.
const PLAIN_DELTA =
  /^\{"type": ?"TEXT_MESSAGE_CONTENT", ?(?:"timestamp": ?([1-9]\d{0,14}), ?)?"messageId": ?"([ !#-[\]-\uffff]*)", ?"delta": ?"([ !#-[\]-\uffff]*(\\[ !#-\uffff]*)?)"(?:, ?"timestamp": ?([1-9]\d{0,14}))?\}$/;

/** The event of a frame in that form. Any other frame must be parsed and checked. */
export function plainDelta(data: string): EventOf<"TEXT_MESSAGE_CONTENT"> | undefined {
  const match = PLAIN_DELTA.exec(data);
  if (!match) return undefined;
  const messageId = match[2] as string;
  let delta = match[3] as string;
  try {
    if (match[4]) delta = JSON.parse(`"${delta}"`);
  } catch {
    return undefined;
  }
  const timestamp = match[5] ?? match[1];
  return timestamp
    ? { type: "TEXT_MESSAGE_CONTENT", messageId, delta, timestamp: +timestamp }
    : { type: "TEXT_MESSAGE_CONTENT", messageId, delta };
}
