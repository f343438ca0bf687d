import { z } from "zod";
import type { Role } from "../../role.ts";
import { JsonObject, vectorFields } from "../../vector.ts";
import { type Action, Script } from "./actions.ts";
import { ExpectedRun, expectRun, requestOf } from "./expect-run.ts";

const schema = z.strictObject({
  ...vectorFields("producer"),
  question: z.string().describe("The user's message."),
  request: JsonObject.optional().describe(
    "Other fields of the request. Its messages go ahead of the question.",
  ),
  script: Script,
  expect: ExpectedRun.describe("What the response must give, beside having no lint error."),
});
export type ProducerVector = z.infer<typeof schema>;

export interface ProduceInput {
  /** A whole RunAgentInput. */
  request: Record<string, unknown>;
  script: Action[];
}

const ProduceResult = z.object({ sse: z.string() });
export type ProduceResult = z.infer<typeof ProduceResult>;

export const role: Role<ProducerVector> = {
  schema,
  open: (ask) => ({
    async judge({ question, request: fields, script, expect }) {
      const request = requestOf({ threadId: "thread", runId: "run" }, question, fields);
      const { sse } = await ask("produce", { request, script }, ProduceResult);
      expectRun(sse, JSON.stringify(request), expect);
    },
  }),
};
