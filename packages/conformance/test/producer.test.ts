import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { loadVectors, runVectors } from "../src/index.ts";
import { produce } from "../src/roles/producer/own.ts";

const vectors = await loadVectors([
  fileURLToPath(new URL("../../../vectors/producer", import.meta.url)),
]);

async function notPassed(implementation, capabilities = ["hold", "figure-modes"]) {
  const adapter = { roles: ["producer"], capabilities, produce: implementation };
  const { outcomes } = await runVectors({ vectors, adapter });
  return outcomes.filter(({ status }) => status !== "passed");
}

const rewriting = (rewrite) => async (input) => ({
  sse: rewrite((await produce(input)).sse, input),
});
const misreading = (misread) => (input) =>
  produce(JSON.parse(JSON.stringify(input), (_, value) => (value?.do ? misread(value) : value)));

it("passes our emitter", async () => {
  expect(await notPassed(produce)).toEqual([]);
});

it("asks for the hold in no vector about anything else", async () => {
  const skipped = await notPassed(produce, []);
  expect(new Set(skipped.map(({ id }) => id.split("/")[1]))).toEqual(new Set(["figures", "hold"]));
});

it("passes an emitter that masks every figure that is not backed", async () => {
  const strict = (input) => produce({ ...input, figures: "strict" });
  expect((await notPassed(strict, ["hold"])).filter(({ status }) => status !== "skipped")).toEqual(
    [],
  );
});

it.each([
  [
    "puts the exception's text on the wire",
    "endings/exception",
    rewriting((sse, { script }) =>
      sse.replace("The run failed.", /"message":"(.*?)"/.exec(JSON.stringify(script))?.[1]),
    ),
  ],
  [
    "finishes from a finally block",
    "endings/coded-exception",
    rewriting((sse) =>
      sse.includes("RUN_ERROR")
        ? `${sse}data: {"type":"RUN_FINISHED","threadId":"thread","runId":"run"}\n\n`
        : sse,
    ),
  ],
  ["ends lines with CRLF", "answers/nothing-done", rewriting((sse) => sse.replace(/\n/g, "\r\n"))],
  [
    "leaves out null cells",
    "widgets/null-cell",
    rewriting((sse) => sse.replace('"spend":null', "")),
  ],
  [
    "sends no verdicts",
    "hold/after-the-data",
    rewriting((sse) => sse.replace(/data: .*"mi\.figures".*\n\n/g, "")),
  ],
  ["ignores the mode", "figures/mode-strict", ({ figures, ...input }) => produce(input)],
  [
    "does not count masked figures",
    "hold/made-up",
    rewriting((sse) => sse.replace(/,"withheld":\d+/, "")),
  ],
  [
    "sends an intent only as the run ends",
    "answers/chart",
    rewriting((sse) => sse.replace(/(data: .*mi\.intent.*\n\n)([\s\S]*)(data: .*\n\n)$/, "$2$1$3")),
  ],
  [
    "fails the run on a refusal",
    "answers/refusal",
    misreading((action) => (action.do === "refuse" ? { do: "throw", message: "no" } : action)),
  ],
  [
    "takes Stop for a failure",
    "endings/abort",
    misreading((action) => (action.do === "abort" ? { do: "throw", message: "stop" } : action)),
  ],
  [
    "swallows a token stream's exception",
    "endings/token-stream-throws",
    misreading(({ throws, ...action }) => action),
  ],
  [
    "sends a step's events before its work",
    "steps/nested",
    misreading((action) =>
      action.do === "step"
        ? { do: "try", actions: [{ ...action, actions: [] }, ...action.actions] }
        : action.do === "wait"
          ? { do: "try", actions: [] }
          : action,
    ),
  ],
])("catches an emitter that %s", async (_, id, broken) => {
  expect(await notPassed(broken)).toContainEqual(
    expect.objectContaining({ id: `producer/${id}`, status: "failed" }),
  );
});
