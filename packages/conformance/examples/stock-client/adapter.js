import { createInterface } from "node:readline";
import { HttpAgent } from "@ag-ui/client";

async function* body({ chunks, end }, agent) {
  for (const chunk of chunks) yield Buffer.from(chunk, "base64");
  await new Promise(setImmediate); // The client applies events asynchronously.
  if (end === "stop") agent.abortRun();
  if (end !== "close") throw agent.abortController.signal.reason ?? new TypeError("terminated");
}
function draw(turn, { type, name, value, outcome, code }) {
  if (outcome?.type === "cancelled" || code === "abort") turn.status = "stopped";
  else if (type === "RUN_ERROR") Object.assign(turn, { status: "failed", error: { code } });
  else if (outcome?.type === "interrupt") turn.status = "awaiting_approval";
  for (const each of outcome?.interrupts ?? [])
    turn.approvals.push({ ...each, ...each.metadata?.["mi.approval"] });
  if (name === "mi.intent") turn.intent = value;
  if (name !== "mi.widget") return;
  const { widgetId, widgetSpec: spec, widgetData: data, basis } = value;
  if (spec) turn.widgets.push({ widgetId, spec, state: "failed" }); // Unless its data comes.
  const widget = turn.widgets.find((known) => known.widgetId === widgetId);
  const state = data?.rows?.length === 0 ? "empty" : "ready";
  if (data) Object.assign(widget, { data, basis, state });
}
const isAnswer = (m) => m.role === "assistant" && m.content && !m.subagentRunId;
const entry = ({ id, ...payload }) => ({ interruptId: id, status: "resolved", payload });
async function fold({ threadId, turns: script }) {
  const [agent, turns, requests] = [new HttpAgent({ url: "/copilot", threadId }), [], []];
  for (const { runId, question, decisions, ...response } of script) {
    agent.fetch = async (_url, init) => {
      requests.push(JSON.parse(init.body));
      return new Response(ReadableStream.from(body(response, agent)), response);
    };
    if (question) agent.addMessage({ id: runId, role: "user", content: question });
    if (decisions) turns.at(-1).status = "finished";
    const turn = { runId, status: "finished", activeSteps: [], widgets: [], approvals: [] };
    const [known, resume] = [agent.messages.length, decisions?.map(entry)];
    const onEvent = ({ event }) => draw(turn, event);
    await agent.runAgent({ runId, resume }, { onEvent }).catch(() => (turn.status = "failed"));
    const said = agent.messages.slice(known).filter(isAnswer);
    turns.push({ ...turn, text: said.map((m) => m.content).join("\n\n") });
  }
  return { screen: { turns, state: agent.state }, requests };
}
for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, input } = JSON.parse(line);
  const result = op === "hello" ? { roles: ["consumer"], capabilities: [] } : await fold(input);
  console.log(JSON.stringify({ id, result }));
}
