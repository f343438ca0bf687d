import type { EventType } from "@mi-wire/contract";

/** Something that a run opens, may add to, and must close. */
export interface ItemKind {
  name: "message" | "tool call" | "reasoning message" | "reasoning span" | "step" | "subagent";
  idKey: string;
  start: EventType;
  end: EventType;
  delta?: EventType;
  chunk?: EventType;
  /** The start event's other fields, with what they are when a chunk or a delta implies it. */
  fields?: Record<string, string | undefined>;
}

export type Part = "start" | "delta" | "end" | "chunk";

function streamed(
  name: ItemKind["name"],
  prefix: string,
  delta: string,
  idKey: string,
  fields: ItemKind["fields"],
): ItemKind {
  const type = (suffix: string): EventType => `${prefix}_${suffix}` as EventType;
  return {
    name,
    idKey,
    fields,
    start: type("START"),
    delta: type(delta),
    end: type("END"),
    chunk: type("CHUNK"),
  };
}

const SUBAGENT: ItemKind = {
  name: "subagent",
  idKey: "subagentRunId",
  start: "SUBAGENT_STARTED",
  end: "SUBAGENT_FINISHED",
};

/** In the order in which open items are closed: innermost first. */
export const ITEM_KINDS: ItemKind[] = [
  streamed("message", "TEXT_MESSAGE", "CONTENT", "messageId", {
    role: "assistant",
    name: undefined,
  }),
  streamed("tool call", "TOOL_CALL", "ARGS", "toolCallId", {
    toolCallName: "",
    parentMessageId: undefined,
  }),
  streamed("reasoning message", "REASONING_MESSAGE", "CONTENT", "messageId", { role: "reasoning" }),
  { name: "reasoning span", idKey: "messageId", start: "REASONING_START", end: "REASONING_END" },
  { name: "step", idKey: "stepName", start: "STEP_STARTED", end: "STEP_FINISHED" },
  SUBAGENT,
];

export const ITEM_EVENTS = new Map<string | undefined, [ItemKind, Part]>([
  ["SUBAGENT_ERROR", [SUBAGENT, "end"]],
]);
for (const kind of ITEM_KINDS) {
  for (const part of ["start", "delta", "end", "chunk"] as const) {
    ITEM_EVENTS.set(kind[part], [kind, part]);
  }
}
