import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { fault, frame, read, STARTED, saved, sse, TEXT, unreadable } from "./read.ts";

const head = (status, type) => `HTTP/${status}\r\n${type ? `Content-Type: ${type}\r\n` : ""}\r\n`;
const OK = head("1.1 200 OK", "text/event-stream; charset=utf-8");
const BODY = `data: ${TEXT}\n\n`;
const JSON_TYPE = { contentType: "application/json" };

it.each([
  ["HTTP/1.1", OK + BODY, sse(frame(TEXT, 4))],
  [
    "HTTP/3 after a command",
    `$ curl -i\n${head("3 200 ", "Text/Event-Stream")}${BODY}`,
    sse(frame(TEXT, 5)),
  ],
  [
    "a tunnel, a 100 and a redirect",
    head("1.1 200 Connection established") +
      head("1.1 100") +
      head("2 307", "text/html") +
      OK +
      BODY,
    sse(frame(TEXT, 11)),
  ],
  ["two responses", OK + BODY + OK + BODY, [...sse(frame(TEXT, 4)), ...sse(frame(TEXT, 9))]],
  ["CRLF in the body", `${OK}data: 1\r\n\r\n`, sse(["carriage-return", 4], frame("1", 4))],
  ["no body", head("2 200", "application/json"), saved(fault("empty-body", 1))],
  ["cut headers", "HTTP/2 503", saved(fault("http-error", 1, { status: 503, body: "" }))],
  [
    "an error page",
    `${head("2 502", "text/html")}<h1>Bad\ngateway</h1>`,
    saved(fault("http-error", 1, { status: 502, body: "<h1>Bad gateway</h1>" })),
  ],
  [
    "a login page",
    `${head("2 302")}${head("2 200", "text/html")}<!DOCTYPE html><title>Log in</title>`,
    saved(fault("html-body", 3, { status: 200, title: "Log in" })),
  ],
  ["no content type", head("2 200") + BODY, sse(fault("wrong-content-type", 1), frame(TEXT, 3))],
  [
    "events as JSON",
    `${head("2 200", "application/json")}[${STARTED}]`,
    saved(fault("wrong-content-type", 1, JSON_TYPE), frame(STARTED, 4)),
  ],
  [
    "other JSON",
    `${head("2 200", "application/json")}{"error":"no"}`,
    saved(fault("wrong-content-type", 1, JSON_TYPE)),
  ],
  [
    "JSON lines labelled as SSE",
    `${OK}${STARTED}\n`,
    sse(["stray-line", 4], fault("empty-body", 1)),
  ],
  ["a gzip body", Buffer.concat([Buffer.from(OK), gzipSync(BODY)]), [unreadable(/gzip/, 4)]],
])("reads curl output with %s", (_, input, calls) => expect(read(input)).toEqual(calls));
