import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lint } from "../../src/index.ts";
import {
  fault,
  frame,
  REQUEST,
  read,
  readChunks,
  recorder,
  STARTED,
  saved,
  sse,
  TEXT,
  unreadable,
} from "./read.ts";

const pretty = (text) => JSON.stringify(JSON.parse(text), null, 2);
const timed = `{"at":12,"event":${STARTED}}`;

describe("SSE", () => {
  it.each([
    ["", 1],
    ["\uFEFF", 1],
    ["\n\n", 3],
    [": ping\n\n", 3],
    ["id: 1\nevent: message\nretry: 5\n", 4],
  ])("may start with %j", (start, line) => {
    expect(read(`${start}data: ${TEXT}\n\n`)).toEqual(sse(frame(TEXT, line)));
  });

  it("reports a pasted command and fences as stray lines", () => {
    expect(read(`\`\`\`\n[me@host]$ curl -N\ndata: ${TEXT}\n\n\`\`\`\n`)).toEqual(
      sse(["stray-line", 1], ["stray-line", 2], frame(TEXT, 3), ["stray-line", 5]),
    );
  });

  it("finds comments alone empty", () => {
    expect(read(": ping\n\n")).toEqual(sse(fault("empty-body", 1)));
  });
});

describe("JSON Lines", () => {
  it("ends a line at a lone CR", () => {
    expect(read(`${timed}\r\r${TEXT}\r`)).toEqual(saved(frame(timed, 1), frame(TEXT, 3)));
  });

  it("skips blank lines, and needs no last newline", () => {
    expect(read(`\r\n${timed}\r\n\r\n${TEXT}`)).toEqual(saved(frame(timed, 2), frame(TEXT, 4)));
  });

  it.each(['{"type":"RUN_ST', '{"type":"RUN_STARTED",', "{", 'Id":"r"}', "{'type': 'X'}", "{}"])(
    "reads on after the first line %s",
    (broken) => {
      expect(read(`${broken}\n${TEXT}\n`)).toEqual(saved(frame(broken, 1), frame(TEXT, 2)));
    },
  );

  it("reports a cut last line", () => {
    expect(read(`${STARTED}\n{"ty`)).toEqual(
      saved(frame(STARTED, 1), ["unterminated", 2], frame('{"ty', 2)),
    );
  });

  it.each(['{"Type":"RUN_STARTED"}', '{"type":"run_started"}', '{"type":"NEW_THING"}'])(
    "leaves %s to the rules",
    (event) => expect(read(event)).toEqual(saved(frame(event, 1))),
  );
});

describe("JSON values", () => {
  it.each([
    [`[${STARTED},null,${TEXT}]`, [frame(STARTED, 1), frame("null", 1), frame(TEXT, 1)]],
    [`[\n${pretty(STARTED)},\n${timed}\n]\n`, [frame(pretty(STARTED), 2), frame(timed, 7)]],
    [`${pretty(STARTED)}\n${pretty(TEXT)}\n`, [frame(pretty(STARTED), 1), frame(pretty(TEXT), 6)]],
    [`{\n "name": "a",\n "stream": [\n${TEXT}\n ]\n}`, [frame(TEXT, 4)]],
    [`{"runId":"r","events":[${TEXT}]}`, [frame(TEXT, 1)]],
    [`[${STARTED},\n{"a":`, [frame(STARTED, 1), ["unterminated", 2], frame('{"a":', 2)]],
    [`[\n${STARTED},\n`, [frame(STARTED, 2), ["unterminated", 2]]],
    [`[${STARTED}}]`, [frame(STARTED, 1), frame("}", 1)]],
  ])("reads %j", (input, calls) => expect(read(input)).toEqual(saved(...calls)));

  it.each([REQUEST, pretty(REQUEST), '{"thread_id":"t"}', '{"Messages":[],}'])(
    "reads the request %j",
    (text) => expect(read(`\n${text}\n`)).toEqual([["request", text, 2, undefined]]),
  );
});

it.each([
  `data: ${TEXT}\n\n`,
  `${TEXT}\n`,
  `[${TEXT}`,
  pretty(TEXT),
  `HTTP/2 200\n\ndata: ${TEXT}\n\n`,
])("delivers the frame of %j before the input ends", (input) => {
  const { calls, reader } = recorder();
  for (const char of input) reader.push(char);
  expect(calls.at(-1)[0]).toBe("frame");
});

describe("UTF-16 with a byte order mark", () => {
  const marked = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

  it.each([`data: ${TEXT}\r\n\r\n`, `[${STARTED},${TEXT}]`, REQUEST, ""])(
    "reads as UTF-8 does: %j",
    (text) => {
      expect(read(marked(text))).toEqual(read(text));
      expect(read(marked(text).swap16())).toEqual(read(text));
    },
  );

  it("is refused from a connection, as no client can read it", () => {
    const { refused, findings } = lint(marked(`data: ${STARTED}\n\n`), { live: true });
    expect([refused, findings[0].message]).toEqual([true, expect.stringContaining("UTF-16")]);
  });
});

describe("input with no frames", () => {
  it.each(["", " \r\n\n", "\uFEFF", "[ ]", '{"events":[]}'])("finds %j empty", (input) => {
    expect(read(input)).toEqual(saved(fault("empty-body", 1)));
  });

  it("names an HTML page", () => {
    expect(read("<!-- a -->\n<html>\n<title>\n Sign in</title>")).toEqual(
      saved(fault("html-body", 1, { title: "Sign in" })),
    );
  });

  it.each([
    [pretty('{"name":"a","version":"1.0.0","type":"module"}'), /package manifest/],
    ['{"error":"No such agent"}', /error.*No such agent/],
    ['{"type":"object"}\n{"a":1}\n', /keys "type"/],
    ['[{"id":1}]', /array/],
    ["[1, 2]", /array/],
    ["site,spend\nLyon,4\n", /CSV/],
    ["kind: ConfigMap\ndata:\n  a: b\n", /plain text/],
    ["<svg></svg>", /markup/],
    [Buffer.from(`${STARTED}\n`, "utf16le"), /UTF-16.*byte order mark/],
    [gzipSync(`data: ${TEXT}\n\n`), /gzip.*--compressed/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 0x1a, 10, 0]), /binary/],
  ])("refuses sample %#", (input, pattern) => {
    expect(read(input)).toEqual([unreadable(pattern, 1)]);
  });
});

it.each([
  "data: ",
  '{"type":"RAW","event":"',
  `${STARTED}\n`,
  '[{"a":"',
  '{\n "a": "',
  "<html>",
  "HTTP/2 200\nx: ",
  "HTTP/2 500\n\n",
  "HTTP/2 200\n\ndata: ",
])("refuses an endless line after %j", (start) => {
  const chunks = [start, ...Array(33).fill("x".repeat(1024 * 1024))];
  expect(readChunks(chunks).at(-1).slice(0, 2)).toEqual([
    "LimitError",
    expect.stringMatching(/longer than/),
  ]);
});

it("gives any mix of formats a chunk-independent verdict, and never silence", async () => {
  const piece = fc.constantFrom(
    ...[STARTED, TEXT, REQUEST, "data: ", "\n", "\n", "\r\n", "\r", "\uFEFF", "<html>", "H"],
    ...["[", "]", "{", "}", ",", '"', " ", "\\", ":", "\0", '{"events":[', '{"log":{"entries":['],
    ...["HTTP/2 200\n", "HTTP/1.1 302 Found\r\n", "content-type: text/event-stream\n\n"],
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const names = read(pieces.join(""), 3).map(([name]) => name);
      expect(["end", "request", "UnreadableError"]).toContain(names.at(-1));
    }),
    { seed: 11, numRuns: 1500 },
  );
});

describe.skipIf(!process.env.MI_WIRE_CORPUS)("AG-UI's stream fixtures", () => {
  it("gives every event of each", () => {
    const folder = join(process.env.MI_WIRE_CORPUS, "ag-ui/streams");
    const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const text = readFileSync(join(folder, name), "utf8");
      const frames = readChunks([text]).filter(([call]) => call === "frame");
      expect(
        frames.map(([, event]) => JSON.parse(event)),
        name,
      ).toEqual(JSON.parse(text).stream);
    }
  });
});
