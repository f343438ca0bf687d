import { z } from "zod";
import type { Role } from "../../role.ts";
import { JsonObject, vectorFields } from "../../vector.ts";
import { type Action, Script } from "./actions.ts";
import { ExpectedRun, expectRun, requestOf } from "./expect-run.ts";

const FigureMode = z.enum(["mark", "strict", "observe"]);

const schema = z.strictObject({
  ...vectorFields("producer"),
  question: z.string().describe("The user's message."),
  request: JsonObject.optional().describe(
    "Other fields of the request. Its messages go ahead of the question.",
  ),
  figures: FigureMode.optional().describe("The mode in which the emitter checks figures."),
  script: Script,
  tolerated: z.array(z.string()).optional().describe("Lint rules that the response may break."),
  expect: ExpectedRun.describe("What the response must give, beside having no lint error."),
});
export type ProducerVector = z.infer<typeof schema>;

export interface ProduceInput {
  /** A whole RunAgentInput. */
  request: Record<string, unknown>;
  script: Action[];
  figures?: z.infer<typeof FigureMode>;
}

const ProduceResult = z.object({ sse: z.string() });
export type ProduceResult = z.infer<typeof ProduceResult>;

export const role: Role<ProducerVector> = {
  schema,
  open: (ask) => ({
    async judge({ question, request: fields, script, figures, tolerated, expect }) {
      const request = requestOf({ threadId: "thread", runId: "run" }, question, fields);
      const { sse } = await ask("produce", { request, script, figures }, ProduceResult);
      expectRun(sse, JSON.stringify(request), expect, tolerated);
    },
  }),
};
