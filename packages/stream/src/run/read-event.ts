import { type AgUiEvent, isRecord, mend } from "@mi-wire/contract";
import { isReadAgUiEvent } from "@mi-wire/contract/guards";
import { replaceNonFinite } from "./non-finite.ts";

/** Something that a reader put up with. `detail` is a type or an id, and never a user's text. */
export interface Issue {
  kind: string;
  detail?: string;
}

export type OnIssue = (issue: Issue) => void;

/** The stream is not AG-UI, and reading on could show a broken answer as a whole one. */
export class ProtocolError extends Error {}

// No reader needs these, so a fault in them must not cost the answer.
const UNREAD = ["timestamp", "rawEvent", "usage", "input", "__proto__"];

/** Reads a parsed frame tolerantly. Returns nothing for one to skip, or throws `ProtocolError`. */
export function readEvent(value: unknown, onIssue: OnIssue): AgUiEvent | undefined {
  if (isReadAgUiEvent(value)) return value;
  if (!isRecord(value) || typeof value.type !== "string")
    throw new ProtocolError("A frame is not an event.");
  const detail = value.type;
  // Mending works in place, and the caller's event must stay as it is.
  const event: Record<string, unknown> = {};
  for (const key in value) {
    const member = value[key];
    if (!UNREAD.includes(key))
      event[key] = member && typeof member === "object" ? structuredClone(member) : member;
  }
  const isMended = mend(isReadAgUiEvent, event);
  if (isMended === false) throw new ProtocolError(`A ${detail} event is malformed.`);
  onIssue({ kind: isMended ? "mended-event" : "unknown-event", detail });
  return isMended && (event as AgUiEvent);
}

/** Parses a frame's data tolerantly. Returns nothing for one to skip, or throws `ProtocolError`. */
export function parseFrame(data: string, onIssue: OnIssue): unknown {
  try {
    return JSON.parse(data);
  } catch {
    if (/^\s*(\[DONE\]\s*)?$/.test(data)) {
      onIssue({ kind: "skipped-frame" });
      return undefined;
    }
  }
  // In a widget this parses as Infinity, which fails that widget alone.
  const standIn = data.includes('"mi.widget"') ? "1e999" : "null";
  let value: unknown;
  try {
    value = JSON.parse(replaceNonFinite(data, () => standIn));
  } catch {
    throw new ProtocolError("A frame is not JSON.");
  }
  onIssue({ kind: "non-finite-number" });
  return value;
}

/** An `mi.*` payload as its read guard accepts it, with nulls for absent fields forgiven. */
export function readPayload<Payload>(
  value: unknown,
  guard: (value: unknown) => value is Payload,
  detail: string,
  onIssue: OnIssue,
): Payload | undefined {
  if (guard(value)) return value;
  const mended = structuredClone(value);
  const isValid = mend(guard, mended);
  onIssue({ kind: isValid ? "mended-event" : "invalid-payload", detail });
  return isValid ? (mended as Payload) : undefined;
}
