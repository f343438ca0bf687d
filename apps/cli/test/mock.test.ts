import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { HttpAgent } from "@ag-ui/client";
import { createThread } from "@mi-wire/client";
import { lint } from "@mi-wire/lint";
import { playScenario, SCENARIO_IDS } from "@mi-wire/scenarios";
import { expect, onTestFinished, test } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";
import { clean, cli, project } from "./cli.ts";

const FAST = ["--speed", "1000"];
const input = { threadId: "my-thread", runId: "my-run", protocolVersion: "1.0", messages: [] };
const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const expected = (id) => sse(playScenario(id, {}, input).frames.map(({ event }) => event));
const post = (url, init) => fetch(url, { method: "POST", body: JSON.stringify(input), ...init });

async function mock(...args) {
  const child = spawn(userNode, [cli, "mock", "--port", "0", ...args]);
  onTestFinished(() => child.kill("SIGKILL"));
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, child };
}

const replay = (capture) => mock(...FAST, "--replay", join(project({ capture }).cwd, "capture"));

test("serves the chosen scenario at / and every other at its path, with the request's ids", async () => {
  const { url } = await mock(...FAST, "--scenario", "refusal");
  const response = await post(url);
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  expect(await response.text()).toBe(expected("refusal"));
  expect(await (await post(`${url}normal?x=1`)).text()).toBe(expected("normal"));
  expect(await (await post(`${url}today`)).text()).toContain("stand_in_answer");
});

test("the client ends each scenario as it should, from ragged chunks", async () => {
  const { url } = await mock(...FAST, "--ragged");
  const statuses = {
    "run-error": "failed",
    approval: "awaiting_approval",
    "cut-connection": "incomplete",
  };
  const widgets = { refusal: [], "not-found": ["empty"], "widget-failure": ["ready", "failed"] };
  await Promise.all(
    SCENARIO_IDS.map(async (id) => {
      const thread = createThread({ url: url + id });
      await thread.send("Hello");
      const [turn] = thread.getSnapshot().turns;
      const deltas = playScenario(id).frames.map(({ event }) => event.delta ?? "");
      expect([id, turn.status, turn.text]).toEqual([
        id,
        statuses[id] ?? "finished",
        deltas.join(""),
      ]);
      expect(turn.widgets.map(({ state }) => state)).toEqual(widgets[id] ?? ["ready"]);
    }),
  );
});

test.each([
  ["approve", "Done."],
  ["reject", "Understood."],
])("the client can %s", async (decide, words) => {
  const thread = createThread(await mock(...FAST, "--scenario", "approval"));
  await thread.send("Hello");
  await thread[decide](thread.getSnapshot().turns[0].approvals[0].id);
  expect(thread.getSnapshot().turns[1]).toMatchObject({
    status: "finished",
    text: expect.stringContaining(words),
  });
});

test("the stock HttpAgent runs against it, through an approval", async () => {
  const { url } = await mock(...FAST, "--ragged");
  const normal = await new HttpAgent({ url }).runAgent();
  expect(normal.result).toEqual({ answer: "answered" });
  expect(normal.newMessages[0].content).toContain("Brückner Stahlwerk leads with €4.82 million");

  const agent = new HttpAgent({ url: `${url}approval` });
  await agent.runAgent();
  const [{ id: interruptId }] = agent.pendingInterrupts;
  const resume = [{ interruptId, status: "resolved", payload: { approved: true } }];
  expect((await agent.runAgent({ resume })).newMessages[0].content).toContain("Done.");
});

test("cut-connection breaks the connection", async () => {
  const response = await post(`${(await mock(...FAST)).url}cut-connection`);
  await expect(response.text()).rejects.toThrow("terminated");
});

test("--ragged splits frames and characters, the same way each time", async () => {
  const { url } = await mock(...FAST, "--ragged");
  async function chunks() {
    const request = httpRequest(url, { method: "POST" }).end(JSON.stringify(input));
    const [response] = await once(request, "response");
    const received = [];
    await once(
      response.on("data", (chunk) => received.push(chunk)),
      "end",
    );
    return received;
  }
  const first = await chunks();
  expect(Buffer.concat(first).toString()).toBe(expected("normal"));
  expect(first.some((chunk) => chunk.toString().includes("\uFFFD"))).toBe(true);
  expect(await chunks()).toEqual(first);
});

test.each(["SIGINT", "SIGTERM"])(
  "streams ahead of a long query, and exits on %s",
  async (signal) => {
    const { url, child } = await mock("--query-ms", "600000", "--classifier-ms", "0");
    const left = await post(url);
    await left.body.cancel();
    const reader = (await post(url)).body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    while (!text.includes("June.")) text += (await reader.read()).value;
    expect(text).not.toContain('"phase":"data"');
    // A timer left behind by either client would keep the process alive.
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test("lets in loopback origins alone", async () => {
  const { url } = await mock(...FAST);
  for (const origin of ["http://localhost:5173", "https://127.0.0.1", "http://[::1]:3000"]) {
    const headers = { origin, "access-control-request-headers": "content-type,x-csrf" };
    const preflight = await fetch(url, { method: "OPTIONS", headers });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get("access-control-allow-headers")).toBe("content-type,x-csrf");
    for (const response of [preflight, await post(url, { headers: { origin } })]) {
      expect(response.headers.get("access-control-allow-origin")).toBe(origin);
      expect(response.headers.get("access-control-allow-credentials")).toBe("true");
    }
  }
  for (const origin of ["https://example.com", "http://localhost.example.com", "null"]) {
    const { status, headers } = await post(url, { headers: { origin } });
    expect([status, headers.get("access-control-allow-origin")]).toEqual([403, null]);
  }
});

test("refuses a bad request with a problem, and goes on serving", async () => {
  const { url } = await mock(...FAST);
  const changed = (fields) => ({ body: JSON.stringify({ ...input, ...fields }) });
  for (const [path, init, status, detail] of [
    ["", { body: "{" }, 400, "not JSON"],
    ["", changed({ runId: undefined }), 400, "$.runId is missing"],
    ["", changed({ runId: "r".repeat(257) }), 400, "1 to 256"],
    ["approval", changed({ resume: [{ interruptId: "i", status: "resolved" }] }), 400, "approved"],
    ["", { body: " ".repeat(2 ** 25 + 1) }, 413, `over ${2 ** 25} bytes`],
    ["", { method: "GET", body: undefined }, 405, "POST"],
    ["nromal", {}, 404, "/normal"],
  ]) {
    const response = await post(url + path, init);
    expect(response.status).toBe(status);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(await response.json()).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
    });
  }
  expect(await (await post(url)).text()).toBe(expected("normal"));
});

test("a busy port is refused", async () => {
  const { port } = new URL((await mock()).url);
  const { status, stdout, stderr } = project().run("mock", "--port", port);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`Cannot listen on port ${port}: address already in use`);
});

test("replays a capture with the request's ids", async () => {
  const text = await (await post((await replay(clean)).url)).text();
  const request = { file: "request", text: JSON.stringify(input) };
  expect(lint(text, { request })).toMatchObject({ findings: [], frames: lint(clean).frames });
});

test("replays one run for each request, in a loop", async () => {
  const frames = ["refusal", "not-found"].flatMap((id) => playScenario(id, {}, input).frames);
  const { url } = await replay(frames.map((frame) => JSON.stringify(frame)).join("\n"));
  for (const id of ["refusal", "not-found", "refusal"]) {
    expect(await (await post(url)).text()).toBe(expected(id));
  }
});

test("holds a replayed frame until its time", async () => {
  const [first, ...rest] = playScenario("refusal", {}, input).frames;
  const frames = [first, ...rest.map(({ event }) => ({ at: 1e12, event }))];
  const { url, child } = await replay(frames.map((frame) => JSON.stringify(frame)).join("\n"));
  const response = await post(url);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe(sse([first.event]));
  child.kill();
  await expect(reader.read()).rejects.toThrow("terminated");
});

test("replays a capture's faults", async () => {
  const broken = 'data: {"type":\ndata: NaN}\n\ndata: {"type":"TEXT_MES';
  expect(await (await post((await replay(broken)).url)).text()).toBe(broken);
  const refused = await post((await replay("HTTP/1.1 502 Bad Gateway\r\n\r\nNo upstream")).url);
  expect([refused.status, await refused.text()]).toEqual([502, "No upstream"]);
});

test("the manual lists every option and scenario", () => {
  const page = readFileSync(join(import.meta.dirname, "../../../docs/mock.md"), "utf8");
  const names = (text, start) => text.match(new RegExp(`(?<=^${start})[a-z-]+`, "gm"));
  expect(names(page, "\\| `").sort()).toEqual(
    names(project().run("mock", "-h").stdout, "  ").sort(),
  );
});
