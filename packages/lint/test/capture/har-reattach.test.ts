import * as fc from "fast-check";
import { expect, it } from "vitest";
import { lint } from "../../src/index.ts";
import { collectResponses, createCaptureReader } from "../../src/internal.ts";

const eventsOf = (runId) => [
  { type: "RUN_STARTED", threadId: "t", runId, protocolVersion: "1.0" },
  { type: "CUSTOM", name: "mi.intent", value: { intent: "general_question" } },
  { type: "TEXT_MESSAGE_START", messageId: runId },
  { type: "TEXT_MESSAGE_CONTENT", messageId: runId, delta: "Supplier A is " },
  { type: "TEXT_MESSAGE_CONTENT", messageId: runId, delta: "not approved." },
  { type: "TEXT_MESSAGE_END", messageId: runId },
  { type: "RUN_FINISHED", threadId: "t", runId },
];
/** The frames with ids from `first` to `last`. */
const wire = (first, last = 7, runId = "r") =>
  eventsOf(runId)
    .map((event, index) => `id: ${index + 1}\ndata: ${JSON.stringify(event)}\n\n`)
    .slice(first - 1, last)
    .join("");

function entry(headers, body, text, status = 200, mimeType = "text/event-stream") {
  return {
    request: {
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
      postData: { text: JSON.stringify(body) },
    },
    response: { status, content: { mimeType, text } },
  };
}
const start = (text, runId = "r", status = 200) =>
  entry(
    { "mi-run": "start" },
    { threadId: "t", runId, protocolVersion: "1.0", messages: [] },
    text,
    status,
  );
const attach = (after, text, runId = "r", ...response) =>
  entry(
    { "Mi-Run": "attach", "Last-Event-ID": `${after}` },
    { runId, threadId: "t" },
    text,
    ...response,
  );
const failedAttach = (after, status) => attach(after, "", "r", status, "text/html");
const stop = (runId = "r") => entry({ "mi-run": "stop" }, { threadId: "t", runId }, "", 204, "");
const har = (entries) => JSON.stringify({ log: { entries } }, null, 1);
const withoutIds = (text) => text.replace(/^id: .*\n/gm, "");

function responsesIn(entries) {
  const responses = [];
  const reader = createCaptureReader(collectResponses(responses));
  reader.push(har(entries));
  reader.end();
  return responses;
}
const eventsIn = (entries) =>
  responsesIn(entries).map(({ parts }) => parts.map(({ data }) => JSON.parse(data)));
const rulesOf = (entries) => lint(har(entries)).findings.map(({ rule }) => rule);

it.each([
  ["a drop between frames", [start(wire(1, 4)), attach(4, `: attached\n\n${wire(5)}`)]],
  ["a drop inside a frame", [start(wire(1, 5).slice(0, -20)), attach(4, wire(5))]],
  ["a frame that lacks its blank line", [start(wire(1, 5).slice(0, -1)), attach(4, wire(5))]],
  ["frames that the client had not read", [start(wire(1, 5)), attach(3, wire(4))]],
  ["a server that sends everything again", [start(wire(1, 4)), attach(4, wire(1))]],
  ["status 0 for the cut response", [start(wire(1, 4), "r", 0), attach(4, wire(5))]],
  [
    "failed attempts",
    [start(wire(1, 4)), failedAttach(4, 0), failedAttach(4, 502), attach(4, wire(5))],
  ],
  ["a reload", [start(wire(1, 4)), attach(0, wire(1))]],
  ["a reload that lost the first body", [start(undefined), attach(0, wire(1))]],
  ["a reload ahead of the recording", [attach(0, wire(1, 2)), attach(2, wire(3))]],
  ["a reload after the run has expired", [start(wire(1)), failedAttach(0, 404)]],
  ["an unsaved attach after the end", [start(wire(1)), attach(0, undefined)]],
  ["no ids", [start(withoutIds(wire(1, 4))), attach(3, withoutIds(wire(4)))]],
])("reads one whole, clean run from %s", (_, entries) => {
  expect(lint(har(entries))).toMatchObject({ findings: [], runs: 1, frames: 7 });
  expect(eventsIn(entries)).toEqual([eventsOf("r")]);
});

it("keeps interleaved runs apart", () => {
  const entries = [
    start(wire(1, 2, "a"), "a"),
    start(wire(1, 4, "b"), "b"),
    attach(2, wire(3, 7, "a"), "a"),
    attach(4, wire(5, 7, "b"), "b"),
  ];
  expect(rulesOf(entries)).toEqual([]);
  expect(eventsIn(entries)).toEqual([eventsOf("a"), eventsOf("b")]);
});

it("does not count a gateway's frame, which has no id", () => {
  const ping = 'data: {"type":"ping"}\n\n';
  const [events] = eventsIn([start(wire(1, 4) + ping), attach(4, ping), attach(4, wire(5))]);
  expect(events.filter(({ type }) => type !== "ping")).toEqual(eventsOf("r"));
});

it("joins the frames that Chrome lists in place of a body", () => {
  const listed = eventsOf("r").map((event, index) => ({
    eventId: `${index + 1}`,
    data: JSON.stringify(event),
  }));
  const entries = [
    { ...start(undefined), _eventSourceMessages: listed.slice(0, 4) },
    { ...attach(3, undefined), _eventSourceMessages: listed.slice(3) },
  ];
  expect(eventsIn(entries)).toEqual([eventsOf("r")]);
});

it("does not call a stopped run truncated, but still a run beside it", () => {
  const stopped = [start(wire(1, 5).slice(0, -20)), stop()];
  expect(rulesOf(stopped)).toEqual([]);
  expect(responsesIn(stopped)).toMatchObject([{ wasStopped: true, parts: { length: 4 } }]);
  expect(rulesOf([start(wire(1, 4)), stop("other")])).toEqual(["ag-ui/truncated"]);
});

it("places a finding in the entry that holds its frame", () => {
  const faulty = wire(5).replace('"delta"', '"extra":1,"delta"');
  const text = har([start(wire(1, 4)), failedAttach(4, 502), attach(4, faulty)]);
  const line = text.split("\n").findLastIndex((one) => one.includes('"response"')) + 1;
  expect(lint(text).findings).toMatchObject([
    { rule: "ag-ui/unknown-field", entry: 2, frame: 4, line },
  ]);
});

it.each([
  ["a run that never came back", [start(wire(1, 4)), failedAttach(4, 404)], "ag-ui/truncated"],
  ["a second cut", [start(wire(1, 4)), attach(4, wire(5, 6).slice(0, -9))], "ag-ui/truncated"],
  ["a server that skips a frame", [start(wire(1, 4)), attach(4, wire(6))], "sse/missing-frames"],
])("reports %s once", (_, entries, rule) => expect(rulesOf(entries)).toEqual([rule]));

it.each([
  [[start(undefined), attach(4, wire(5))], /entry 0.*without its response body/],
  [[start(wire(1, 4)), attach(4, undefined)], /entry 1.*without its response body/],
  [[start(wire(1, 2)), attach(4, wire(5))], /entry 1.*after id 4.*lacks frames/],
  [[attach(4, wire(5))], /entry 0.*after id 4.*lacks frames/],
])("refuses a file that lacks frames, and does not blame the server: %#", (entries, pattern) => {
  expect(lint(har(entries))).toMatchObject({
    refused: true,
    findings: [{ rule: "sse/unreadable", message: expect.stringMatching(pattern) }],
  });
});

it("gives the undisturbed run wherever its connections are cut", async () => {
  const connection = fc.record({ length: fc.nat(wire(1).length), rewind: fc.nat(2) });
  await fc.assert(
    fc.property(fc.nat(wire(1).length), fc.array(connection), (firstLength, connections) => {
      const wholeFrames = (text) => text.split("\n\n").length - 1;
      const first = wire(1).slice(0, firstLength);
      const entries = [start(first)];
      let received = wholeFrames(first);
      for (const { length, rewind } of connections) {
        const after = Math.max(0, received - rewind);
        const text = wire(after + 1).slice(0, length);
        entries.push(attach(after, text));
        received = Math.max(received, after + wholeFrames(text));
      }
      entries.push(attach(received, wire(received + 1)));
      expect(rulesOf(entries)).toEqual([]);
      expect(eventsIn(entries)).toEqual([eventsOf("r")]);
    }),
    { seed: 13, numRuns: 200 },
  );
});

it.each(["_error", "_failureText"])("names a cut as the cause of a missing body, by %s", (key) => {
  const cut = start(undefined);
  cut.response[key] = "net::ERR_INCOMPLETE_CHUNKED_ENCODING";
  expect(lint(har([cut, attach(4, wire(5))])).findings).toMatchObject([
    {
      message: expect.stringMatching(/entry 0.*was cut or stopped/),
      hint: expect.stringContaining("Last-Event-ID: 0"),
    },
  ]);
});
