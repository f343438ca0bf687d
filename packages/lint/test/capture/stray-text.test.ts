import { expect, it } from "vitest";
import { lint } from "../../src/index.ts";
import { read } from "./read.ts";

const EVENTS = [
  { type: "RUN_STARTED", threadId: "t", runId: "r", protocolVersion: "1.0" },
  { type: "RUN_FINISHED", threadId: "t", runId: "r" },
];
const FRAMES = EVENTS.map((event) => `data: ${JSON.stringify(event)}\n\n`);
const SSE = FRAMES.join("");
const HEADERS = "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n";

function findingsOf(capture) {
  // This also checks that chunking changes nothing.
  read(capture, 3);
  return lint(Buffer.from(capture), { profile: "ag-ui" }).findings;
}

it.each([
  ["\uFEFF\uFEFF", "error", /byte order mark.*ahead of "data:"/],
  ["ï»¿", "error", /byte order mark/],
  ["\uFEFF\uFEFFid: 1\n", "warning", /byte order mark.*ahead of "id:"/],
  ["\0\0\0", "error", /NUL bytes.*ahead of "data:"/],
  ["\0\0\0\n", "warning", /NUL bytes/],
  [")]}',\n", "warning", /JSON hijacking/],
  [")]}'", "error", /JSON hijacking/],
  ["while(1);", "error", /JSON hijacking/],
  ["{} && ", "error", /JSON hijacking/],
  ["<br />\n<b>Warning</b>:  Undefined variable $x<br />\n", "warning", /PHP/],
  ["\nDeprecated: strlen(): Passing null in a.php on line 3\n", "warning", /PHP/],
  ["<div>\n<p>Severity: Notice</p>\n</div>\n", "warning", /HTML/],
  ["2026-01-04 12:00:01 [INFO] started\n", "warning", /log or debug/],
  ['{"level":"info","msg":"started"}\n', "warning", /log or debug/],
  ["DEBUG step\n".repeat(60), "warning", /log or debug/],
  ["5c\n", "warning", /chunk size/],
  ["    ", "error", /white space/],
  ["\u200B", "error", /invisible/],
  ["okid: 1\n", "warning", /the text "ok" ahead of "id:"/],
  ["ok", "error", /the text "ok" ahead of "data:"/],
])("names %j ahead of the first frame", (bytes, severity, pattern) => {
  const expected = [{ rule: "sse/stray-line", severity, message: expect.stringMatching(pattern) }];
  expect(findingsOf(bytes + SSE)).toMatchObject(expected);
  expect(findingsOf(HEADERS + bytes + SSE)).toMatchObject(expected);
});

it("finds a second byte order mark in a HAR body that is base64", () => {
  const text = Buffer.from(`\uFEFF\uFEFF${SSE}`).toString("base64");
  const content = { mimeType: "text/event-stream", encoding: "base64", text };
  const har = JSON.stringify({ log: { entries: [{ response: { status: 200, content } }] } });
  expect(findingsOf(har)).toMatchObject([{ message: expect.stringMatching(/byte order mark/) }]);
});

it("names chunked encoding once, wherever the chunks end", () => {
  const chunks = [...SSE.match(/.{1,40}/gs), ""];
  const body = chunks.map((chunk) => `${chunk.length.toString(16)}\r\n${chunk}\r\n`).join("");
  const expected = [{ rule: "sse/unreadable", message: expect.stringMatching(/chunked encoding/) }];
  expect(findingsOf(body)).toMatchObject(expected);
  expect(findingsOf(HEADERS + body)).toMatchObject(expected);
});

it("still calls a page a page, though it shows a frame or has a script", () => {
  for (const page of [`<html>\n<pre>\n${SSE}</pre>`, "<script>\nsend({\ndata: { a: 1 } })"])
    expect(findingsOf(page)).toMatchObject([{ rule: "sse/html-body" }]);
});

const JSON_FORMS = {
  "JSON Lines": EVENTS.map((event) => `${JSON.stringify(event)}\n`).join(""),
  "a timed capture": EVENTS.map((event, at) => `${JSON.stringify({ at, event })}\n`).join(""),
  "an array": `${JSON.stringify(EVENTS, null, 2)}\n`,
  "jq's output": EVENTS.map((event) => `${JSON.stringify(event, null, 2)}\n`).join(""),
};

it.each([
  ["```json\n", "```\n", /Markdown fence/],
  ["", "```", /Markdown fence/],
  ["# Monday, first run\n\n", "// end, [1]\n", /comment/],
  ["$ cat run\n", "me@host:~$ ", /shell prompt/],
])("treats %j and %j around JSON as it does around SSE", (before, after, pattern) => {
  const outline = (body) =>
    findingsOf(before + body + after).map(({ line, ...finding }) => finding);
  expect(outline(SSE)).toMatchObject([
    { rule: "sse/stray-line", severity: "warning", message: expect.stringMatching(pattern) },
  ]);
  for (const [form, body] of Object.entries(JSON_FORMS))
    expect(outline(body), form).toEqual(outline(SSE));
});

it("skips SSE comments around JSON Lines, but not a stream that forgot data:", () => {
  expect(findingsOf(`: note\n${JSON_FORMS["JSON Lines"]}: note`)).toEqual([]);
  expect(findingsOf(`: ping\n\n${SSE.replaceAll("data: ", "")}`)).toMatchObject([
    { rule: "sse/stray-line", severity: "error" },
  ]);
});

it("still reports other text in JSON Lines as a broken frame", () => {
  expect(findingsOf(`${JSON_FORMS["JSON Lines"]}undefined`)).toMatchObject([
    { rule: "sse/invalid-json", line: 3 },
  ]);
});
