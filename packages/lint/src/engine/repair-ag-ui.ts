import { type AgUiEvent, EVENT_TYPES, isRecord, type Path, type RunInput } from "@mi-wire/contract";
import { agUiEventFaults, agUiRequestFaults } from "@mi-wire/contract/faults";
import { isAgUiEvent, isAgUiRequest } from "@mi-wire/contract/guards";
import { closest } from "../closest.ts";
import { repair, type ShapeFault } from "./repair.ts";

type Report = (fault: ShapeFault) => void;

// Rules take an empty id for one that was never sent, so a run can be checked without it.
const CAN_BE_EMPTY = new Set(["threadId", "runId", "message", "toolCallName", "delta"]);

function dropFaultyFields(value: Record<string, unknown>, paths: unknown[][]): void {
  for (const [field] of paths) value[String(field)] = undefined;
}

/** Reports why a value is no AG-UI event, and returns the event that it was meant to be, if clear. */
export function repairEvent(value: unknown, report: Report): AgUiEvent | undefined {
  if (
    isRecord(value) &&
    typeof value.type === "string" &&
    !(EVENT_TYPES as readonly string[]).includes(value.type)
  ) {
    const meant = closest(value.type.replace(/Event$/, ""), EVENT_TYPES);
    report({ subject: "event", kind: "unknown-type", path: ["type"], value: value.type, meant });
    if (!meant) return undefined;
    value.type = meant;
  }
  const left = repair(value, "event", agUiEventFaults, report);
  if (!isRecord(value)) return undefined;
  dropFaultyFields(
    value,
    left.map(({ path }) => path),
  );
  if (isAgUiEvent(value)) return value;
  for (const { path } of agUiEventFaults(value as unknown)) {
    if (CAN_BE_EMPTY.has(String(path[0]))) value[String(path[0])] = "";
  }
  return isAgUiEvent(value) ? value : undefined;
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** What rules can still use of a faulty entry in one of the request's lists. */
const STAND_INS = new Map<unknown, (entry: Record<string, unknown>) => object>([
  ["messages", ({ id, content }) => ({ id: textOf(id), role: "user", content: textOf(content) })],
  ["context", ({ description }) => ({ description: textOf(description), value: "" })],
  ["resume", ({ interruptId }) => ({ interruptId: textOf(interruptId), status: "cancelled" })],
]);

/** Keeps a list for the sake of its other entries, and says whether it could. */
function replaceEntry(request: Record<string, unknown>, [field, index]: Path): boolean {
  const list = request[String(field)];
  const standIn = STAND_INS.get(field);
  if (!standIn || !Array.isArray(list) || typeof index !== "number") return false;
  list[index] = standIn(isRecord(list[index]) ? list[index] : {});
  return true;
}

/** The same for a request. */
export function repairRequest(value: unknown, report: Report): RunInput | undefined {
  if (isAgUiRequest(value)) return value;
  // Repair removes unknown keys, but rules must still see them, as one may carry an identity.
  const unknownKeys: [string, unknown][] = [];
  const left = repair(value, "request", agUiRequestFaults, (fault) => {
    if (fault.kind === "unknown-key" && fault.path.length === 1)
      unknownKeys.push([String(fault.path[0]), fault.value]);
    report(fault);
  });
  if (!isRecord(value)) return undefined;
  dropFaultyFields(
    value,
    left.map(({ path }) => path).filter((path) => !replaceEntry(value, path)),
  );
  const { threadId = "", runId = "", messages = [] } = value as Partial<RunInput>;
  return { ...Object.fromEntries(unknownKeys), ...value, threadId, runId, messages };
}
