import type { EventOf } from "@mi-wire/contract";

// Nearly every frame is a token, in the form that AG-UI's encoders write. One with nothing escaped
// is valid as it stands, and matching it costs a fraction of parsing and checking it.
const PLAIN_DELTA =
  /^\{"type":"TEXT_MESSAGE_CONTENT","messageId":"([ !#-[\]-\uffff]*)","delta":"([ !#-[\]-\uffff]*)"\}$/;

/** The event of a frame in that form. Any other frame must be parsed and checked. */
export function plainDelta(data: string): EventOf<"TEXT_MESSAGE_CONTENT"> | undefined {
  const match = PLAIN_DELTA.exec(data);
  return match
    ? { type: "TEXT_MESSAGE_CONTENT", messageId: match[1] as string, delta: match[2] as string }
    : undefined;
}
