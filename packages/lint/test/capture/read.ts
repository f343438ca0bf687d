import * as fc from "fast-check";
import { expect } from "vitest";
import { createCaptureReader } from "../../src/capture/reader.ts";

export const STARTED = '{"type":"RUN_STARTED","threadId":"t","runId":"r"}';
export const TEXT = '{"type":"TEXT_MESSAGE_CHUNK","messageId":"m","delta":"é 日本 🙂 \\"]}\\\\"}';
export const REQUEST = '{"threadId":"t","runId":"r","messages":[]}';

export function recorder() {
  const calls = [];
  const reader = createCaptureReader({
    request: (text, line, entry) => calls.push(["request", text, line, entry]),
    responseStart: (start) => calls.push(["start", start]),
    frame: (text, line) => calls.push(["frame", text, line]),
    framing: (fault, line) => calls.push([fault, line]),
    responseFault: (fault, line) => calls.push(["fault", fault, line]),
    responseEnd: () => calls.push(["end"]),
  });
  return { calls, reader };
}

/** The sink's calls, followed by the error if reading ended in one. */
export function readChunks(chunks) {
  const { calls, reader } = recorder();
  try {
    for (const chunk of chunks) reader.push(chunk);
    reader.end();
  } catch (error) {
    calls.push([error.name, `${error.message} ${error.hint ?? ""}`, error.line]);
  }
  return calls;
}

const CHUNK_SIZES = [
  [1],
  ...(await fc.sample(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }), {
    seed: 7,
    numRuns: 15,
  })),
];

function* split(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length];
    yield bytes.subarray(at, at + size);
    at += size;
  }
}

/** Reads the input whole, and checks that other chunkings give the same. */
export function read(input, chunkings = CHUNK_SIZES.length) {
  const whole = readChunks([input]);
  const bytes = Buffer.from(input);
  for (const sizes of CHUNK_SIZES.slice(0, chunkings)) {
    expect(readChunks(split(bytes, sizes)), `in chunks of ${sizes}`).toEqual(whole);
  }
  return whole;
}

export const response = (start, ...calls) => [["start", start], ...calls, ["end"]];
export const sse = (...calls) => response({ sse: true }, ...calls);
export const saved = (...calls) => response({ sse: false }, ...calls);
export const frame = (text, line) => ["frame", text, line];
export const fault = (kind, line, rest) => ["fault", { kind, ...rest }, line];
export const unreadable = (pattern, line) => [
  "UnreadableError",
  expect.stringMatching(pattern),
  line,
];
