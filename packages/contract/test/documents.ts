// Valid documents that between them use every field.
const intent = {
  intent: "data_question",
  metric: "spend",
  dimensions: ["site"],
  period: { from: "2026-01-01", to: "2026-03-31" },
  filters: [{ field: "region", values: ["EMEA", 7] }],
  limit: 5,
  confidence: 0.5,
};
const basis = {
  records: { count: 10, unit: "invoice" },
  entities: [{ count: 2, unit: "site" }],
  excluded: [{ count: 1, unit: "invoice", reason: "duplicate" }],
  asOf: "2026-04-01T06:00:00+02:00",
  queryId: "q1",
};
const column = { id: "spend", type: "number", label: "Spend", format: "currency", currency: "EUR" };
const widgets = [
  {
    phase: "spec",
    widgetId: "w",
    widgetSpec: {
      type: "bar",
      title: "Spend",
      columns: [column],
      x: "a",
      y: ["spend"],
      series: "b",
    },
  },
  {
    phase: "data",
    widgetId: "w",
    widgetData: { rows: [{ a: "x", spend: 1, b: null, c: true }], truncated: false },
    basis,
    facts: [{ id: "share", value: 0.2, format: "percent", currency: "EUR" }],
  },
  { phase: "error", widgetId: "w", code: "query_failed" },
];
const approval = {
  id: "i",
  reason: "confirmation",
  message: "Expedite?",
  expiresAt: "2026-04-01T06:00:00Z",
  responseSchema: { type: "object" },
  metadata: { "mi.approval": { action: "expedite_order", params: { order: "PO-1" } } },
};
const runResult = { answer: "answered", withheld: 1 };
const decision = { approved: true, comment: "Go" };
const parts = [
  { type: "text", text: "Hi" },
  { type: "image", source: { type: "url", value: "chart.png" } },
];
const messages = [
  { id: "1", role: "user", content: parts },
  {
    id: "2",
    role: "assistant",
    content: "Hi",
    toolCalls: [{ id: "c", type: "function", function: { name: "f", arguments: "" } }],
  },
  { id: "3", role: "tool", toolCallId: "c", content: "ok" },
  { id: "4", role: "activity", activityType: "search", content: {} },
];
const ids = { threadId: "t", runId: "r" };
const request = {
  ...ids,
  protocolVersion: "1.0",
  messages,
  state: { page: 1 },
  forwardedProps: {},
  tools: [{ name: "f", description: "F", parameters: {} }],
  context: [{ description: "Page", value: "Spend" }],
  resume: [
    { interruptId: "i", status: "resolved", payload: decision },
    { interruptId: "j", status: "cancelled" },
  ],
};
const patch = [
  { op: "add", path: "/a", value: 1 },
  { op: "move", from: "/a", path: "/b" },
];
const messageId = "m";
const toolCallId = "c";
const events = [
  {
    type: "RUN_STARTED",
    ...ids,
    protocolVersion: "1.0",
    input: { ...ids, messages: [] },
    timestamp: 1,
  },
  {
    type: "RUN_FINISHED",
    ...ids,
    result: runResult,
    outcome: { type: "success", pendingToolCallIds: ["c"] },
  },
  { type: "RUN_FINISHED", ...ids, outcome: { type: "interrupt", interrupts: [approval] } },
  { type: "RUN_ERROR", message: "x", code: "internal", usage: [{ inputTokens: 1 }] },
  ...["STEP_STARTED", "STEP_FINISHED"].map((type) => ({ type, stepName: "query_data" })),
  { type: "CUSTOM", name: "mi.intent", value: intent },
  ...widgets.map((value) => ({ type: "CUSTOM", name: "mi.widget", value })),
  { type: "CUSTOM", name: "acme.note", value: null },
  { type: "TEXT_MESSAGE_START", messageId, role: "assistant", metadata: {} },
  { type: "REASONING_MESSAGE_START", messageId, role: "reasoning" },
  ...[
    "TEXT_MESSAGE_CONTENT",
    "TEXT_MESSAGE_CHUNK",
    "REASONING_MESSAGE_CONTENT",
    "REASONING_MESSAGE_CHUNK",
  ].map((type) => ({ type, messageId, delta: "x" })),
  ...["TEXT_MESSAGE_END", "REASONING_START", "REASONING_END", "REASONING_MESSAGE_END"].map(
    (type) => ({ type, messageId }),
  ),
  ...["TOOL_CALL_START", "TOOL_CALL_CHUNK"].map((type) => ({
    type,
    toolCallId,
    toolCallName: "f",
  })),
  { type: "TOOL_CALL_ARGS", toolCallId, delta: "{" },
  { type: "TOOL_CALL_END", toolCallId, rawEvent: 1 },
  { type: "TOOL_CALL_RESULT", toolCallId, messageId, content: parts },
  { type: "STATE_SNAPSHOT", snapshot: null },
  { type: "STATE_DELTA", delta: patch },
  { type: "MESSAGES_SNAPSHOT", messages },
  { type: "ACTIVITY_SNAPSHOT", messageId, activityType: "search", content: {}, replace: false },
  { type: "ACTIVITY_DELTA", messageId, activityType: "search", patch },
  { type: "RAW", event: {}, source: "x" },
  { type: "REASONING_ENCRYPTED_VALUE", subtype: "message", entityId: "m", encryptedValue: "x" },
  { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "analyst" },
  { type: "SUBAGENT_FINISHED", subagentRunId: "s", outcome: { type: "suspended" } },
  { type: "SUBAGENT_ERROR", subagentRunId: "s", message: "x" },
];

export const documents = {
  intent: [intent],
  widget: widgets,
  basis: [basis],
  runResult: [runResult],
  approval: [approval],
  approvalRecord: [{ id: "i", state: "approved", comment: "Go", outcome: "unknown" }],
  decision: [decision],
  event: events,
  request: [request],
  agUiEvent: events,
  agUiRequest: [request],
};
