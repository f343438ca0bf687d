import { join } from "node:path";
import { expect, test } from "vitest";
import { loadVectors, runVectors } from "../src/index.ts";
import { fold } from "../src/roles/consumer/own.ts";

const vectors = await loadVectors([join(import.meta.dirname, "../../../vectors/consumer")]);

const run = (fold) =>
  runVectors({
    vectors,
    adapter: {
      roles: ["consumer"],
      capabilities: ["live", "reload", "reattach", "recovery"],
      fold,
    },
  });

// A fault is put in ahead of our client, or after it.
const reading = (change) => (input) =>
  fold({ ...input, turns: input.turns.map((turn) => ({ ...turn, ...change(turn) })) });

const decoding = (change) =>
  reading(({ chunks }) => ({
    chunks: chunks.map((chunk) => {
      const bytes = Buffer.from(chunk, "base64");
      return Buffer.from(change(bytes.toString("latin1"), bytes), "latin1").toString("base64");
    }),
  }));

const altering = (change) => async (input) => {
  const result = structuredClone(await fold(input));
  change(result, input);
  return result;
};

const showing = (change) => altering(({ screen }) => screen.turns.forEach(change));

const FAULTS = [
  [
    "decodes each chunk on its own",
    decoding((_text, bytes) => Buffer.from(bytes.toString()).toString("latin1")),
    ["framing/split-character"],
  ],
  [
    "mends line ends in each chunk on its own",
    decoding((text) => text.replace(/\r\n?/g, "\n")),
    ["framing/split-crlf"],
  ],
  [
    "takes [DONE] for success",
    decoding((text) =>
      text.replace("[DONE]", '{"type":"RUN_FINISHED","threadId":"t","runId":"r1"}'),
    ),
    ["framing/done-is-not-success"],
  ],
  ["reads NaN as zero", decoding((text) => text.replace("NaN", "0")), ["widgets/nan"]],
  [
    "ignores the HTTP status",
    reading(() => ({ status: 200 })),
    [
      "endings/http-error",
      "refused-question/empty-resume",
      "refused-question/less-history",
      "stop/ahead-of-its-run",
    ],
  ],
  [
    "takes Stop for a broken connection",
    reading(({ end }) => ({ end: end === "stop" ? "break" : end })),
    [
      "endings/stop",
      "endings/turn-after-stop",
      "reattach/stop",
      "stop/unanswered",
      "stop/unavailable",
    ],
  ],
  [
    "shows tool results",
    showing((turn) => {
      for (const { role, content } of turn.messages) if (role === "tool") turn.text += content;
    }),
    ["text/tool-call"],
  ],
  [
    "shows a refusal as an error",
    showing((turn) => {
      if (turn.answer === "refused") turn.status = "failed";
    }),
    ["endings/refusal"],
  ],
  [
    "takes a cut stream for a whole answer",
    showing((turn) => {
      if (turn.status === "incomplete") turn.status = "finished";
    }),
    [
      "approval-record/cut",
      "endings/closed-early",
      "endings/connection-breaks",
      "endings/cut-in-frame",
      "endings/empty-body",
      "framing/done-is-not-success",
      "reattach/run-is-gone",
      "reload/while-streaming",
    ],
  ],
  [
    "saves only the messages",
    altering(({ screen }, { turns }) => {
      if (turns[0].reload) screen.turns[0].widgets = [];
    }),
    ["reload/chart", "reload/while-streaming"],
  ],
  [
    "sends a run for each click",
    altering(({ requests }, { turns }) => {
      if (turns.at(-1).decisions?.length > 1) requests.push(requests.at(-1));
    }),
    ["approvals/all-at-once", "approvals/double-click"],
  ],
  [
    "only hangs up on Stop",
    altering((result) => {
      result.followUps = result.followUps.filter((headers) => headers["mi-run"] !== "stop");
    }),
    ["reattach/stop"],
  ],
  [
    "never reattaches",
    reading(({ headers }) => ({ headers: { "content-type": headers["content-type"] } })),
    [
      ...["gap", "gateway-frame", "repeated"].map((name) => `frame-ids/${name}`),
      ...["decision", "half-a-frame", "payloads", "reload", "run-is-gone", "stop"].map(
        (name) => `reattach/${name}`,
      ),
      ...["already-ended", "connection-lost", "signed-out", "unanswered", "unavailable"].map(
        (name) => `stop/${name}`,
      ),
    ],
  ],
  [
    "shows the click as the decision",
    showing(({ approvals }) => {
      for (const card of approvals) card.state = card.choice ?? card.state;
    }),
    ["approval-record/offline", "approval-record/sending"],
  ],
  [
    "takes any answer to Stop for a confirmation",
    reading(() => ({ stopAnswer: "stopped" })),
    ["stop/already-ended", "stop/unanswered", "stop/unavailable"],
  ],
  [
    "offers Retry after every failure",
    altering((result) => {
      result.canRetry = true;
    }),
    ["approval-record/conflict", "approval-record/fails-after-acting"],
  ],
  [
    "states the package's version",
    altering(({ requests }) => {
      for (const request of requests) request.protocolVersion = "1.0.2";
    }),
    ["requests/version"],
  ],
];

test("our client passes every consumer vector", async () => {
  const { outcomes, summary } = await run(fold);
  expect(outcomes.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(summary.passed).toBe(vectors.length);
});

// Most of a run is the client waiting between attempts.
test.concurrent.each(FAULTS)("a client that %s is caught", async (_fault, broken, caughtBy) => {
  const { outcomes } = await run(broken);
  const failed = outcomes.filter(({ status }) => status === "failed").map(({ id }) => id);
  expect(failed.sort()).toEqual(caughtBy.map((name) => `consumer/${name}`));
});
