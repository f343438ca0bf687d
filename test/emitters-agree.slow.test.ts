import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { foldSse } from "../packages/client/src/index.ts";
import { ROOT } from "../packages/codegen/src/files.ts";
import { PYTHON_SDK } from "../packages/codegen/src/sdk/python.ts";
import type { Action } from "../packages/conformance/src/roles/producer/actions.ts";
import { requestOf } from "../packages/conformance/src/roles/producer/expect-run.ts";
import { produce } from "../packages/conformance/src/roles/producer/own.ts";
import { describeWith } from "./support/outside-program.ts";

// Only TypeScript holds text back, so each token is a whole sentence with no figure.
const text = "It is late.\n";
const spec = { type: "kpi", columns: [{ id: "spend", type: "number" }] };
const approval = { action: "expedite_order", params: {}, message: "By air?" };
const fill = (...rows: object[]): Action => ({ do: "data", name: "w", data: { rows }, basis: {} });
const attempt = (action: Action): Action => ({ do: "try", actions: [action] });

/** Calls that need no handle. */
const runCall = fc.constantFrom<Action>(
  { do: "intent", value: { intent: "data_question" } },
  { do: "say", tokens: [text] },
  { do: "say", tokens: [""] },
  { do: "say", tokens: [text], throws: "The model broke off." },
  { do: "sayDecisions" },
  { do: "step", id: "query_data", actions: [] },
  { do: "step", id: "plan_query", actions: [{ do: "throw", message: "No plan." }] },
  { do: "refuse", text },
  { do: "notFound", text },
  { do: "clarify", text },
  { do: "askApproval", approvals: [approval] },
  { do: "throw", message: "Too many.", code: "rate_limited" },
  { do: "finish" },
);

/** A call that gives a handle, and then calls on that handle among others. */
function withHandle(open: Action, ...uses: Action[]): fc.Arbitrary<Action[]> {
  const call = fc.oneof({ arbitrary: fc.constantFrom(...uses), weight: 3 }, runCall);
  const calls = fc.array(fc.oneof(call, call.map(attempt)), { maxLength: 3 });
  return calls.map((later) => [open, ...later]);
}

const part = fc.oneof(
  fc.oneof(runCall, runCall.map(attempt)).map((action) => [action]),
  withHandle({ do: "widget", name: "w", spec }, fill({ spend: 5 }), fill(), fill({ SPEND: 5 }), {
    do: "failWidget",
    name: "w",
    code: "query_failed",
  }),
  withHandle({ do: "openMessage", name: "m" }, { do: "write", name: "m", text }).map(
    (actions): Action[] => [...actions, { do: "endMessage", name: "m" }],
  ),
  withHandle({ do: "openMessage", name: "open" }, { do: "write", name: "open", text }),
);

const opening = fc.constantFrom<Action[]>(
  [],
  [{ do: "intent", value: { intent: "data_question" } }],
  [{ do: "intent", value: { intent: "general_question" } }],
);

const decision = { interruptId: "a", status: "resolved", payload: { approved: true } };
const record = { "mi.approval": { ...approval, idempotencyKey: "key" } };
const resume = fc.constantFrom(undefined, [decision], [{ ...decision, metadata: record }]);

const input = fc
  .tuple(opening, fc.array(part, { maxLength: 3 }), resume)
  .map(([first, parts, resume]) => ({
    request: requestOf({ threadId: "t", runId: "r" }, "Is it late?", { resume }),
    script: [...first, ...parts.flat()],
  }));

function outcomeOf(sse: string): object[] {
  return foldSse(sse).turns.map(({ status, text, error, widgets, approvals }) => ({
    status,
    text,
    code: error?.code,
    widgets: widgets.map(({ state, code }) => ({ state, code })),
    approvals: approvals.length,
  }));
}

const UV = { command: "uv", install: "pip install uv, or conda-forge's uv" };

describeWith(UV, "the TypeScript and Python emitters", () => {
  it("give the same screen for the same calls", { timeout: 300_000 }, async () => {
    const inputs = await fc.sample(input, { seed: 1, numRuns: 1000 });
    const answers = execFileSync("uv", ["run", "python", "-m", "mi_wire.conformance"], {
      cwd: join(ROOT, PYTHON_SDK),
      input: inputs
        .map((input, id) => `${JSON.stringify({ id, op: "produce", input })}\n`)
        .join(""),
      stdio: "pipe",
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    }).split("\n");
    for (const [index, input] of inputs.entries()) {
      const python = JSON.parse(answers[index] ?? "").result.sse;
      const { sse } = await produce(input);
      expect(outcomeOf(sse), JSON.stringify(input)).toEqual(outcomeOf(python));
    }
  });
});
