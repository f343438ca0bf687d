import type { EventType } from "@mi-wire/contract";

/** Something that a run opens, may add to, and must close. */
export interface ItemKind {
  name: "message" | "tool call" | "reasoning message" | "reasoning span" | "step" | "subagent";
  idKey: string;
  start: EventType;
  end: EventType;
  delta?: EventType;
  chunk?: EventType;
  /** The start event's other fields, with their defaults for a start that is only implied. */
  fields?: Record<string, string | undefined>;
}

const PARTS = ["start", "delta", "end", "chunk"] as const;

const SUBAGENT: ItemKind = {
  name: "subagent",
  idKey: "subagentRunId",
  start: "SUBAGENT_STARTED",
  end: "SUBAGENT_FINISHED",
};

/** In the order in which open items are closed: innermost first. */
export const ITEM_KINDS: ItemKind[] = [
  {
    name: "message",
    idKey: "messageId",
    start: "TEXT_MESSAGE_START",
    delta: "TEXT_MESSAGE_CONTENT",
    end: "TEXT_MESSAGE_END",
    chunk: "TEXT_MESSAGE_CHUNK",
    fields: { role: "assistant", name: undefined },
  },
  {
    name: "tool call",
    idKey: "toolCallId",
    start: "TOOL_CALL_START",
    delta: "TOOL_CALL_ARGS",
    end: "TOOL_CALL_END",
    chunk: "TOOL_CALL_CHUNK",
    fields: { toolCallName: "", parentMessageId: undefined },
  },
  {
    name: "reasoning message",
    idKey: "messageId",
    start: "REASONING_MESSAGE_START",
    delta: "REASONING_MESSAGE_CONTENT",
    end: "REASONING_MESSAGE_END",
    chunk: "REASONING_MESSAGE_CHUNK",
    fields: { role: "reasoning" },
  },
  { name: "reasoning span", idKey: "messageId", start: "REASONING_START", end: "REASONING_END" },
  { name: "step", idKey: "stepName", start: "STEP_STARTED", end: "STEP_FINISHED" },
  SUBAGENT,
];

/** The kind of item that an event type belongs to, and which part of it the event is. */
export const ITEM_EVENTS = new Map<string, { kind: ItemKind; part: (typeof PARTS)[number] }>([
  ["SUBAGENT_ERROR", { kind: SUBAGENT, part: "end" }],
]);
for (const kind of ITEM_KINDS) {
  for (const part of PARTS) {
    const type = kind[part];
    if (type) ITEM_EVENTS.set(type, { kind, part });
  }
}
