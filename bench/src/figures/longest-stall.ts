// Runs the named worst case, and prints the most milliseconds for which it kept the event loop busy.
import { ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type AgUiEvent, toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import type { Agent } from "@mi-wire/server";
import { runAgent } from "@mi-wire/server/internal";
import { WORST_CASES } from "./worst-cases.ts";

const makeCase = WORST_CASES[process.argv[2] ?? ""];
ok(makeCase, "There is no such case.");
const { table, answer, question = "", toolResults = [], followups, approvalMessage } = makeCase();
const widgetData = toWidgetData(table);

interface ThreadClock {
  threadCpuUsage(): NodeJS.CpuUsage;
}

let longest = 0;
let timer: NodeJS.Timeout | undefined;

/** This thread's CPU time, so that a busy machine does not count. Node 20's types lack the call. */
function threadMs(): number {
  const { user, system } = (process as unknown as ThreadClock).threadCpuUsage();
  return (user + system) / 1000;
}

function startWatching(): void {
  let last = threadMs();
  timer = setInterval(() => {
    const now = threadMs();
    longest = Math.max(longest, now - last);
    last = now;
  });
}

/** It writes to the outlet itself, so that validation and serialising are not timed with the check. */
const agent: Agent = async (_call, outlet) => {
  outlet.sendWidget({ phase: "spec", widgetId: "w1", widgetSpec: toWidgetSpec(table) });
  outlet.sendWidget({ phase: "data", widgetId: "w1", widgetData, basis: {} });
  for (const [index, content] of toolResults.entries()) {
    const id = `tool-${index}`;
    outlet.addHiddenResult({ type: "TOOL_CALL_RESULT", messageId: id, toolCallId: id, content });
  }
  await sleep(20);
  startWatching();
  outlet.send({ type: "TEXT_MESSAGE_START", messageId: "m1", role: "assistant" });
  outlet.send({ type: "TEXT_MESSAGE_CONTENT", messageId: "m1", delta: answer });
  outlet.send({ type: "TEXT_MESSAGE_END", messageId: "m1" });
  if (followups)
    outlet.send({ type: "CUSTOM", name: "mi.followups", value: { questions: followups } });
  const interrupts = [{ id: "i1", reason: "confirmation", message: approvalMessage }];
  outlet.finish(approvalMessage ? { outcome: { type: "interrupt", interrupts } } : {});
};

const events: AgUiEvent[] = [];
const messages = [{ id: "question", role: "user" as const, content: question }];
await runAgent(
  agent,
  {
    input: { threadId: "thread-1", runId: "run-1", messages, context: { untrusted: [] } },
    identity: { tenantId: "acme", userId: "user-1" },
    signal: new AbortController().signal,
  },
  { write: (event) => void events.push(event), close() {}, ready: () => undefined },
);
await sleep(5);
clearInterval(timer);
ok(JSON.stringify(events).includes(`"kind":"cell"`), "No verdict cites the table.");
ok(events.at(-1)?.type === "RUN_FINISHED");
console.log(longest);
