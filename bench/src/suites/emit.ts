import { deepEqual } from "node:assert/strict";
import { EventEncoder } from "@ag-ui/encoder";
import { type AgUiEvent, type Intent, PROTOCOL_VERSION, type Widget } from "@mi-wire/contract";
import { emitter } from "@mi-wire/server";
import { createEventSerialiser, runAgent } from "@mi-wire/server/internal";
import { oneLineFrame } from "@mi-wire/stream";
import { compare, type Result } from "../harness.ts";
import { isVerdict, turnEvents } from "../workload.ts";

const TURNS = 300;
const ids = { threadId: "thread-1", runId: "run-1" };

/** What an agent has in hand before either side turns it into frames. */
function contentOf(events: AgUiEvent[]) {
  const payloads = events.flatMap((event) => (event.type === "CUSTOM" ? [event.value] : []));
  const [intent, { widgetSpec }, { widgetData, basis }] = payloads as [
    Intent,
    Extract<Widget, { phase: "spec" }>,
    Extract<Widget, { phase: "data" }>,
  ];
  const deltas = events.filter((event) => event.type === "TEXT_MESSAGE_CONTENT");
  const tokens = (name: string): string[] =>
    deltas.filter(({ messageId }) => messageId.startsWith(name)).map(({ delta }) => delta);
  return {
    intent,
    widgetSpec,
    widgetData,
    basis,
    opening: tokens("opening"),
    answer: tokens("answer"),
  };
}

type Content = ReturnType<typeof contentOf>;

async function withEmitter(content: Content): Promise<string[]> {
  const frames: string[] = [];
  const agent = emitter(async (run) => {
    await run.step("classify_intent", () => run.intent(content.intent));
    const chart = run.widget(content.widgetSpec);
    await run.step("query_data", async () => {
      await run.say(content.opening);
      chart.data(content.widgetData, content.basis);
    });
    await run.step("compose_answer", () => run.say(content.answer));
  });
  const messages = [
    { id: "question", role: "user" as const, content: "Who are our top suppliers?" },
  ];
  const call = {
    input: { ...ids, messages, context: { untrusted: [] } },
    identity: { tenantId: "acme", userId: "user-1" },
    signal: new AbortController().signal,
  };
  const serialise = createEventSerialiser();
  await runAgent(agent, call, {
    write: (event) => void frames.push(oneLineFrame(serialise(event))),
    close() {},
    ready: () => undefined,
  });
  return frames;
}

function withEncoder({
  intent,
  widgetSpec,
  widgetData,
  basis,
  opening,
  answer,
}: Content): string[] {
  const frames: string[] = [];
  const encoder = new EventEncoder();
  const send = (event: AgUiEvent): void => void frames.push(encoder.encode(event as never));
  const widgetId = crypto.randomUUID();
  function step(stepName: string, work: () => void): void {
    send({ type: "STEP_STARTED", stepName });
    work();
    send({ type: "STEP_FINISHED", stepName });
  }
  function say(tokens: string[]): void {
    const messageId = crypto.randomUUID();
    send({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
    for (const delta of tokens) send({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
    send({ type: "TEXT_MESSAGE_END", messageId });
  }
  send({ type: "RUN_STARTED", ...ids, protocolVersion: PROTOCOL_VERSION });
  step("classify_intent", () => send({ type: "CUSTOM", name: "mi.intent", value: intent }));
  send({ type: "CUSTOM", name: "mi.widget", value: { phase: "spec", widgetId, widgetSpec } });
  step("query_data", () => {
    say(opening);
    send({
      type: "CUSTOM",
      name: "mi.widget",
      value: { phase: "data", widgetId, widgetData, basis },
    });
  });
  step("compose_answer", () => say(answer));
  send({ type: "RUN_FINISHED", ...ids, result: { answer: "answered" } });
  return frames;
}

/** The events without verdicts or random ids, and the text whole: the emitter joins early tokens. */
function meaningOf(frames: string[]): unknown {
  const events: AgUiEvent[] = frames.map((frame) =>
    JSON.parse(frame.slice("data: ".length), (key, value) =>
      key === "messageId" || key === "widgetId" ? undefined : value,
    ),
  );
  return {
    text: events
      .map((event) => (event.type === "TEXT_MESSAGE_CONTENT" ? event.delta : ""))
      .join(""),
    others: events.filter((event) => event.type !== "TEXT_MESSAGE_CONTENT" && !isVerdict(event)),
  };
}

export async function measure(): Promise<Result[]> {
  const turns = Array.from({ length: TURNS }, (_, index) => contentOf(turnEvents(index)));
  // Each side keeps only its last turn, as a server keeps none.
  async function emitAll(
    emit: (content: Content) => string[] | Promise<string[]>,
  ): Promise<string[]> {
    let frames: string[] = [];
    for (const content of turns) frames = await emit(content);
    return frames;
  }
  for (const content of turns)
    deepEqual(meaningOf(await withEmitter(content)), meaningOf(withEncoder(content)));
  const last = meaningOf(await emitAll(withEncoder));
  return [
    await compare({
      name: `Emit ${TURNS} turns, validated and with figures checked`,
      baseline: "@ag-ui/encoder",
      target: 1,
      rounds: 21,
      run: () => emitAll(withEmitter),
      check: (frames) => deepEqual(meaningOf(frames), last),
      runBaseline: () => emitAll(withEncoder),
    }),
  ];
}
