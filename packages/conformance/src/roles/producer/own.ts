import { EventEmitter, once } from "node:events";
import {
  createHandler,
  emitter,
  type MessageWriter,
  type Run,
  RunError,
  type WidgetHandle,
} from "@mi-wire/server";
import type { Action } from "./actions.ts";
import type { ProduceInput, ProduceResult } from "./role.ts";

async function* tokenStream(tokens: string[], throws?: string): AsyncIterable<string> {
  yield* tokens;
  if (throws !== undefined) throw new Error(throws);
}

async function sayDecisions(run: Run): Promise<void> {
  for (const { approved, action, idempotencyKey } of run.decisions)
    await run.say(`${approved ? "approved" : "rejected"} ${action} ${idempotencyKey}`);
}

/** Scripts misuse the emitter on purpose, so their values get past its types as `never`. */
function interpreter(run: Run, stop: AbortController): (script: Action[]) => Promise<void> {
  const widgets = new Map<string, WidgetHandle>();
  const messages = new Map<string, MessageWriter>();
  const marks = new Set<string>();
  const marked = new EventEmitter();

  function act(action: Exclude<Action, { do: "return" }>): unknown {
    switch (action.do) {
      case "intent":
        return run.intent(action.value as never);
      case "send":
        return run.send(action.name, action.value);
      case "step":
        return run.step(action.id as never, () => play(action.actions));
      case "parallel":
        return Promise.all(action.branches.map(play));
      case "try":
        return play(action.actions).catch(() => {});
      case "widget":
        return widgets.set(action.name, run.widget(action.spec as never));
      case "data":
        return widgets
          .get(action.name)
          ?.data(action.data as never, action.basis, action.facts as never);
      case "facts":
        return run.facts(action.facts as never);
      case "failWidget":
        return widgets.get(action.name)?.fail(action.code as never);
      case "say":
        return run.say(tokenStream(action.tokens, action.throws));
      case "openMessage":
        return messages.set(action.name, run.message());
      case "write":
        return messages.get(action.name)?.write(action.text);
      case "endMessage":
        return messages.get(action.name)?.end();
      case "sayDecisions":
        return sayDecisions(run);
      case "finish":
        return run.finish();
      case "refuse":
      case "notFound":
      case "clarify":
        return run[action.do](action.text);
      case "askApproval":
        return run.askApproval(...(action.approvals as [never]));
      case "throw":
        throw action.code
          ? new RunError(action.code as never, action.message)
          : new Error(action.message);
      case "abort":
        return stop.abort();
      case "mark":
        marks.add(action.mark);
        return marked.emit(action.mark);
      case "wait":
        return marks.has(action.mark) || once(marked, action.mark);
    }
  }

  async function play(script: Action[]): Promise<void> {
    for (const action of script) {
      if (action.do === "return") return;
      await act(action);
    }
  }
  return play;
}

export async function produce({ request, script, figures }: ProduceInput): Promise<ProduceResult> {
  const stop = new AbortController();
  const handler = createHandler({
    authenticate: () => ({ tenantId: "tenant", userId: "user" }),
    agent: emitter((run) => interpreter(run, stop)(script)),
    behindBff: true,
    figures,
    log() {},
  });
  const response = await handler(
    new Request("http://localhost/", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: stop.signal,
    }),
  );
  return { sse: await response.text() };
}
