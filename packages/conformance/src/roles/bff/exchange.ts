import { z } from "zod";
import { JsonObject, Wire } from "../../vector.ts";
import { ExpectedRun } from "../producer/expect-run.ts";

const HeaderMap = z.record(z.string(), z.string());
const Status = z.int().min(200).max(599);

const Browser = z.strictObject({
  session: z
    .enum(["user", "colleague", "other-tenant", "unknown", "none"])
    .optional()
    .describe("Whose cookie is sent. The default is user."),
  method: z.enum(["GET", "POST"]).optional().describe("The default is POST."),
  headers: HeaderMap.optional().describe("Headers to add or replace, in lower case."),
  request: JsonObject.optional().describe(
    "Fields to add to the request, or replace. Its messages go ahead of the question.",
  ),
  sameRun: z.literal(true).optional().describe("It has the runId of the exchange before."),
  body: z.string().optional().describe("Sent in the place of the request."),
  padding: z.int().positive().optional().describe("How many spaces follow the body."),
});
export type Browser = z.infer<typeof Browser>;

const FollowUp = {
  session: Browser.shape.session,
  refusal: Status.optional().describe("The BFF refuses with this status, and the run goes on."),
};

const Move = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("send").describe("The agent writes."), wire: Wire }),
  z.strictObject({
    do: z.literal("await").describe("The agent waits for the browser."),
    text: z.string().describe("What the browser's transcript must hold by then."),
  }),
  z.strictObject({
    do: z.literal("awaitHeartbeat").describe("The agent waits until the browser gets a comment."),
  }),
  z.strictObject({
    do: z.literal("awaitHangUp").describe("The agent waits until the BFF hangs up on it."),
  }),
  z.strictObject({
    do: z.literal("outlastGrace").describe("The agent is silent for longer than graceMs."),
  }),
  z.strictObject({ do: z.literal("cut").describe("The agent's connection breaks.") }),
  z.strictObject({
    do: z.literal("stop").describe("The browser hangs up, and then the BFF must too."),
  }),
  z.strictObject({ do: z.literal("drop").describe("The browser hangs up, and the run goes on.") }),
  z.strictObject({
    do: z.literal("attach").describe("The browser asks for what follows its last whole frame."),
    reload: z.literal(true).optional().describe("It has forgotten every frame."),
    ...FollowUp,
  }),
  z.strictObject({
    do: z
      .literal("askToStop")
      .describe("The browser sends Stop, and the BFF hangs up on the agent."),
    ...FollowUp,
  }),
]);
export type Move = z.infer<typeof Move>;

const Agent = z.strictObject({
  down: z.literal(true).optional().describe("It refuses connections, and so is never called."),
  status: Status.optional().describe("The default is 200."),
  contentType: z.string().optional().describe("The default is text/event-stream."),
  moves: z.array(Move).optional().describe("The default is to send an empty run."),
});
export type Agent = z.infer<typeof Agent>;

const Upstream = z.strictObject({
  headers: HeaderMap.optional().describe("Headers that it has, in lower case."),
  request: JsonObject.optional().describe("Fields that its body has, with exactly these values."),
  resume: z.array(JsonObject).optional().describe("Its resume entries, on the fields named."),
  present: z.array(z.string()).optional().describe("Texts that its body holds."),
  absent: z.array(z.string()).optional().describe("Texts in neither its headers nor its body."),
  thread: z
    .string()
    .optional()
    .describe("A label. Two exchanges have the same threadId just when they have the same label."),
});
export type Upstream = z.infer<typeof Upstream>;

const Approvals = z.array(JsonObject).optional();

export const Exchange = z.strictObject({
  browser: Browser.optional().describe("How the request differs from an ordinary one."),
  agent: Agent.optional().describe("How the agent answers."),
  secondTry: z
    .strictObject({
      upstream: Upstream.describe("The request that the agent gets."),
      agent: Agent.optional().describe("How the agent answers it."),
    })
    .optional()
    .describe("After the agent's first answer, the BFF must ask it again in the same run."),
  expect: z
    .strictObject({
      refusal: Status.optional().describe("The BFF refuses with this status, and asks no agent."),
      stopped: z.literal(true).optional().describe("The refusal's body has stopped: true."),
      replay: z.literal(true).optional().describe("The BFF sends the run, and asks no agent."),
      upstream: Upstream.optional().describe("The request that the agent gets."),
      alreadyEnded: z
        .literal(true)
        .optional()
        .describe("The BFF answers a Stop with 204 and the header mi-run: ended."),
      askedOnce: z.literal(true).optional().describe("The agent gets no second request."),
      approvals: Approvals.describe("The record in the refusal, or in RUN_STARTED."),
      approvalsAtError: Approvals.describe("The record in RUN_ERROR."),
      run: ExpectedRun.optional().describe("The response. The default is one finished turn."),
      tolerated: z
        .array(z.string())
        .optional()
        .describe("Lint rules that the response may break, as the BFF passes on a newer contract."),
    })
    .describe("What the BFF must do."),
});
export type Exchange = z.infer<typeof Exchange>;

/** Replaces each `$name` in a value's strings, and keys. */
export function fillIn<Value>(value: Value, names: Record<string, string>): Value {
  const filled = JSON.stringify(value).replace(/\$(\w+)/g, (whole, name: string) =>
    Object.hasOwn(names, name) ? JSON.stringify(names[name]).slice(1, -1) : whole,
  );
  return JSON.parse(filled);
}
