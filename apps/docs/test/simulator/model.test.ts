import { foldEvents } from "@mi-wire/client";
import { lint } from "@mi-wire/lint";
import { playScenario, SCENARIO_IDS } from "@mi-wire/scenarios";
import { expect, test } from "vitest";
import { analyse } from "../../src/simulator/editor/analyse.ts";
import { compareEmitters } from "../../src/simulator/model/emitters.ts";
import { filesOf } from "../../src/simulator/model/files.ts";
import { inspect } from "../../src/simulator/model/inspect.ts";
import { createLane } from "../../src/simulator/model/lane.ts";
import { createPlayer, finalScreen } from "../../src/simulator/model/run.ts";
import { scenarioRuns } from "../../src/simulator/model/scenario.ts";
import { readHash, writeHash } from "../../src/simulator/model/setup.ts";

const setupOf = (hash) => readHash(hash).setup;
const laneOf = async (hash) => createLane("AG-UI", await scenarioRuns(setupOf(hash)));

test.each(SCENARIO_IDS)("%s ends on the client's screen, also after going back", async (id) => {
  const { runs, endsAt } = await laneOf(`scenario=${id}`);
  const screenAt = createPlayer(runs);
  const [{ status, text, widgets }] = foldEvents(
    playScenario(id).frames.map(({ event }) => event),
  ).turns;
  expect(screenAt(endsAt).turns).toMatchObject([{ status, text, widgets }]);
  expect(screenAt(0).turns).toMatchObject([{ status: "streaming", text: "", widgets: [] }]);
  expect(screenAt(endsAt).turns).toMatchObject([{ status, text, widgets }]);
});

test.each(SCENARIO_IDS)("%s is translated into sound AG-UI with the same words", async (id) => {
  const { native, translated } = await compareEmitters(setupOf(`scenario=${id}&tokens=false`));
  const [own, relayed] = [native, translated].map(({ runs }) => finalScreen(runs[0]).turns[0]);
  expect(lint(filesOf(translated).sse, { profile: "ag-ui" }).findings).toEqual([]);
  expect(relayed.status).toBe(own.status === "incomplete" ? "failed" : own.status);
  // With no tokens, a run that fails has said nothing.
  expect(relayed.text).toBe(relayed.status === "failed" ? "" : own.text);
});

test.each(["approve", "reject"])(
  "the files of a run that the user would %s are clean",
  async (decision) => {
    const { request, sse, timed } = filesOf(await laneOf(`scenario=approval&decision=${decision}`));
    for (const capture of [sse, timed]) {
      const result = lint(capture, { request: { file: "request", text: request } });
      expect(result).toMatchObject({ runs: 2, findings: [] });
    }
  },
);

test.each([
  ["approve", "approved"],
  ["reject", "rejected"],
])("after %s, the card is being sent until the run starts", async (decision, decided) => {
  const { runs } = await laneOf(`scenario=approval&decision=${decision}`);
  const screenAt = createPlayer(runs);
  const { sentAt, endsAt } = runs[1];
  const cards = [sentAt - 1, sentAt, endsAt].map((time) => screenAt(time).turns[0].approvals[0]);
  expect(cards.map(({ state }) => state)).toEqual(["open", "sending", decided]);
  expect(cards[2].outcome).toBeUndefined();
});

test("a hash gives back the set-up that wrote it", () => {
  const hash =
    "view=emitters&scenario=approval&queryMs=4000&speed=0.25&tokens=false&decision=reject&comment=a%26b+%23&at=0";
  expect(readHash(`#${hash}`)).toEqual({
    setup: expect.objectContaining({ comment: "a&b #", at: 0 }),
  });
  expect(writeHash(setupOf(hash))).toBe(hash);
  expect(writeHash(setupOf(""))).toBe("");
});

test.each([
  "scenario=constructor",
  "queryMs=-1",
  "queryMs=1e3",
  "queryMs=",
  "queryMs=30100",
  "tokenMs=7",
  "at=NaN",
  "__proto__=x",
  "%E0%A4%A",
  `comment=${"x".repeat(201)}`,
])("the garbled hash %s gives the defaults and a notice", (hash) => {
  expect(readHash(hash)).toEqual({
    setup: setupOf(""),
    notice: expect.stringContaining("garbled"),
  });
});

test.each([
  [
    { type: "STEP_STARTED", stepName: "query_data" },
    { "AG-UI": true, step: true },
  ],
  [
    { type: "STEP_STARTED", stepName: "not_a_registered_step" },
    { "AG-UI": true, step: false },
  ],
  [
    { type: "CUSTOM", name: "mi.intent", value: { intent: "unsupported" } },
    { "AG-UI": true, "mi.*": true },
  ],
  [
    { type: "CUSTOM", name: "mi.intent", value: {} },
    { "AG-UI": true, "mi.*": false },
  ],
  [{ type: "stand_in_done" }, { "AG-UI": false }],
  [null, { "AG-UI": false }],
])("the badges of %j", (event, expected) => {
  const { badges } = inspect(JSON.stringify(event));
  expect(Object.fromEntries(badges.map(({ label, passes }) => [label, passes]))).toEqual(expected);
});

test.each([
  ["plain words", "sse/unreadable", undefined],
  ['{"at":"soon","event":{"type":"RUN_STARTED"}}', "sse/unreadable", undefined],
  ["HTTP/1.1 502 Bad Gateway\r\n\r\nNo upstream", "sse/http-error", "failed"],
  [
    'data: {"type":"RUN_STARTED","threadId":"t","runId":"r","protocolVersion":"1.0"}\n\n',
    "ag-ui/truncated",
    "incomplete",
  ],
])("the editor makes sense of %j", (capture, rule, status) => {
  const { findings, lane } = analyse({ capture, request: "" });
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
  expect(createPlayer(lane.runs)(0).turns[0]?.status).toBe(status);
});

test("a capture whose clock starts again plays its runs one after another", () => {
  const capture = ["r1", "r2"]
    .flatMap((runId) => playScenario("normal", {}, { runId }).frames)
    .map((frame) => JSON.stringify(frame))
    .join("\n");
  const { lane } = analyse({ capture, request: "" });
  expect(lane.endsAt).toBe(2 * lane.milestones.P5);
  expect(createPlayer(lane.runs)(lane.milestones.P5).turns).toHaveLength(1);
});
