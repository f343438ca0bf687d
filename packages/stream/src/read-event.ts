import { type AgUiEvent, EVENT_TYPES, isRecord } from "@mi-wire/contract";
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

// Inside these, null is data.
const OPAQUE =
  /^(value|snapshot|event|rawEvent|metadata|state|content|delta|patch|rows|params|responseSchema)$/;
const NULLABLE = /^(value|snapshot|event)$/;

/** A copy in which each null that stands for an absent field is absent. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  const present = Object.entries(value).filter(
    ([key, member]) => member !== null || NULLABLE.test(key),
  );
  return Object.fromEntries(
    present.map(([key, member]) => [key, OPAQUE.test(key) ? member : withoutNulls(member)]),
  );
}

/** AG-UI has readers drop the members of a union that are newer than they are. */
function dropUnknown(holder: unknown, list: string, tag: string, known: RegExp): void {
  if (!isRecord(holder) || !Array.isArray(holder[list])) return;
  holder[list] = holder[list].filter(
    (member) => typeof member?.[tag] !== "string" || known.test(member[tag]),
  );
}

function mend(value: Record<string, unknown>): unknown {
  // No reader needs these three, so a fault in them must not cost the answer.
  const { timestamp, usage, input, ...event } = withoutNulls(value) as Record<string, unknown>;
  for (const list of ["delta", "patch"])
    dropUnknown(event, list, "op", /^(add|remove|replace|move|copy|test)$/);
  dropUnknown(
    event,
    "messages",
    "role",
    /^(developer|system|assistant|user|tool|activity|reasoning)$/,
  );
  for (const holder of [event, event.messages].flat()) {
    dropUnknown(holder, "content", "type", /^(text|image|audio|video|document)$/);
  }
  const outcome = isRecord(event.outcome) && event.outcome.type;
  if (typeof outcome === "string" && !/^(success|interrupt|cancelled|suspended)$/.test(outcome))
    delete event.outcome;
  return event;
}

/** Reads a parsed frame tolerantly. Returns nothing for one to skip, or throws `ProtocolError`. */
export function readEvent(value: unknown, onIssue: OnIssue): AgUiEvent | undefined {
  if (isReadAgUiEvent(value)) return value;
  if (!isRecord(value) || typeof value.type !== "string")
    throw new ProtocolError("A frame is not an event.");
  const detail = value.type;
  if (!(EVENT_TYPES as readonly string[]).includes(detail)) {
    onIssue({ kind: "unknown-event", detail });
    return undefined;
  }
  const event = mend(value);
  if (!isReadAgUiEvent(event)) throw new ProtocolError(`A ${detail} event is malformed.`);
  onIssue({ kind: "mended-event", detail });
  return event;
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
  const mended = withoutNulls(value);
  const isValid = guard(mended);
  onIssue({ kind: isValid ? "mended-event" : "invalid-payload", detail });
  return isValid ? mended : undefined;
}
