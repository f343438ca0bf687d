import { foldEvents } from "@mi-wire/client";
import { playScenario } from "@mi-wire/scenarios";
import { expect, test } from "vitest";
import { project, request } from "./cli.ts";

const { frames } = playScenario("normal");
const events = frames.map(({ event }) => event);
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const sse = (values) => values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join("");
const http = (status, type, body) => `HTTP/1.1 ${status}\r\nContent-Type: ${type}\r\n\r\n${body}`;
const har = (...exchanges) =>
  JSON.stringify({
    log: {
      entries: exchanges.map((exchange) => ({
        request: { postData: { text: JSON.stringify(exchange.request) } },
        response: {
          status: 200,
          content: {
            mimeType: "text/event-stream",
            text: sse(exchange.frames.map(({ event }) => event)),
          },
        },
      })),
    },
  });

function fold(capture) {
  const { status, stdout, stderr } = project({ capture }).run("fold", "capture");
  expect(status).toBe(0);
  return { screen: JSON.parse(stdout), stderr };
}

test.each([
  ["SSE", sse(events)],
  ["curl -i output", http(200, "text/event-stream", sse(events))],
  ["JSON Lines", lines(events)],
  ["a JSON array", JSON.stringify(events, null, 2)],
  ["a timed capture", lines(frames)],
  ["a HAR export", har(playScenario("normal"))],
])("folds %s as the client does", (_format, capture) => {
  const { screen, stderr } = fold(capture);
  expect(screen.turns).toMatchObject([{ status: "finished", widgets: [{ state: "ready" }] }]);
  expect([screen, stderr]).toEqual([foldEvents(events), ""]);
});

test("reads standard input", () => {
  const { stdout } = project({ "a.sse": sse(events) }).shell("cat a.sse | mi-wire fold -");
  expect(JSON.parse(stdout)).toEqual(foldEvents(events));
});

test("several responses continue one screen", () => {
  const ids = ["cut-connection", "run-error", "approval"];
  const { screen } = fold(har(...ids.map((id) => playScenario(id, {}, { runId: id }))));
  expect(screen.turns.map(({ runId, status }) => [runId, status])).toEqual([
    ["cut-connection", "incomplete"],
    ["run-error", "failed"],
    ["approval", "awaiting_approval"],
  ]);
});

const LOGIN = "<!doctype html><html><title>Sign in</title></html>";

test.each([
  ["an empty body", "", { status: "incomplete" }],
  ["a cut last frame", sse(events).slice(0, -9), { status: "incomplete" }],
  [
    "an event outside any frame",
    sse(events).replace(/data: (?=.*Tidewell")/, ""),
    { status: "failed" },
  ],
  ["JSON in place of a stream", http(200, "application/json", lines(events)), { status: "failed" }],
  ["a login page", LOGIN, { status: "failed", error: { code: "unauthenticated" } }],
  [
    "an HTTP error",
    http(502, "text/plain", "No upstream"),
    { status: "failed", error: { status: 502, message: expect.stringContaining("No upstream") } },
  ],
])("%s is a turn like any other", (_name, capture, turn) => {
  expect(fold(capture).screen.turns).toMatchObject([turn]);
});

test("says what the client tolerated, as inert text", () => {
  const { screen, stderr } = fold(sse(events.toSpliced(1, 0, { type: "NEW_\u001b[2J" })));
  expect(screen).toEqual(foldEvents(events));
  expect(stderr).toMatch(/^mi-wire: tolerated .*NEW_\\u001b\[2J.*\n$/);
});

test.each([
  ["name,spend\nAoba,12\n", "it seems to be CSV"],
  [request, "holds no response"],
  [lines([{ at: "soon", event: events[0] }]), 'capture:1: "at" is not a number'],
  [`data: {"type":"STATE_SNAPSHOT","snapshot":"${"x".repeat(2 ** 25)}"}\n\n`, "capture: "],
])("refuses what it cannot fold (%#)", (capture, cause) => {
  const { status, stdout, stderr } = project({ capture }).run("fold", "capture");
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
});

test("folds a frame that nests too deep into a failed turn, as the client does", () => {
  const capture = `${sse([events[0]])}data: {"type":"STATE_SNAPSHOT","snapshot":${"[".repeat(5e4)}${"]".repeat(5e4)}}\n\n`;
  expect(JSON.parse(project({ capture }).run("fold", "capture").stdout).turns).toMatchObject([
    { status: "failed", error: { message: expect.stringContaining("nested more than") } },
  ]);
});
