// An agent that speaks AG-UI itself, on Hono.
import { createHandler, emitter, type Run } from "@mi-wire/server";
import { Hono } from "hono";
import { callerOf } from "./caller.ts";
import { FINDING, lateOrders, OPENING, Proposals, spec, wantsAction } from "./orders.ts";

async function answer(run: Run, proposals: Proposals): Promise<void> {
  const { threadId } = run.input;
  const [decision] = run.decisions;
  if (decision) {
    return run.say(await run.step("apply_action", () => proposals.settle(threadId, decision)));
  }
  const acts = await run.step("classify_intent", () => wantsAction(run.question));
  run.intent({ intent: acts ? "action_request" : "data_question" });
  const chart = run.widget(spec);
  const message = run.message();
  message.write(OPENING);
  const { data, basis } = await run.step("query_data", lateOrders);
  chart.data(data, basis);
  message.write(FINDING);
  message.end();
  if (acts) run.askApproval(proposals.propose(threadId));
}

export function nativeAgent(secret: string): Hono {
  const proposals = new Proposals();
  const handler = createHandler({
    authenticate: (request) => callerOf(request, secret),
    agent: emitter((run) => answer(run, proposals)),
  });
  return new Hono().post("/", (context) => handler(context.req.raw));
}
