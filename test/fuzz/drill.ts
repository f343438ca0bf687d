// Feeds one input that is past a limit to one part of the product, and prints `{ message, ms }`.
// `node --max-old-space-size=N drill.ts PART INPUT`; the command gets the same cap.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createThread } from "../../packages/client/src/index.ts";
import { createHandler, relay } from "../../packages/server/src/index.ts";
import { userNode } from "../support/user-node.ts";

const CLI = join(import.meta.dirname, "../../apps/cli/dist/mi-wire.cjs");
const URL_IN_MEMORY = "http://localhost/copilot";
const CHUNK = 64 * 1024;

function* repeated(piece, mebibytes) {
  const chunk = piece.repeat(CHUNK / piece.length);
  for (let sent = 0; sent < mebibytes * 2 ** 20; sent += chunk.length) yield chunk;
}

/** Each is a JSON value. `newline` is how a line ends where the value stands. */
const INPUTS = {
  *"endless line"() {
    yield '"';
    yield* repeated("x", Infinity);
  },
  // Short enough to pass every limit on length.
  *"deep nesting"() {
    yield* repeated("[", 3);
    yield* repeated("]", 3);
  },
  *"huge frame"(newline) {
    yield "[";
    yield* repeated(`${"1,".repeat(100)}${newline}`, 1024);
    yield "1]";
  },
  *"endless frame"(newline) {
    yield "[";
    yield* repeated(`1,${newline}`, Infinity);
  },
};

function* encoded(before, pieces, after) {
  yield Buffer.from(before);
  for (const piece of pieces) yield Buffer.from(piece);
  yield Buffer.from(after);
}

const stream = (input) =>
  encoded(
    'data: {"type":"RUN_STARTED","threadId":"t","runId":"r"}\n\ndata: {"type":"STATE_SNAPSHOT","snapshot":',
    input("\ndata: "),
    '}\n\ndata: {"type":"RUN_FINISHED","threadId":"t","runId":"r"}\n\n',
  );

const serving = (input) => async () => new Response(ReadableStream.from(stream(input)));

function post(options, state) {
  const handler = createHandler({
    authenticate: () => ({ tenantId: "a", userId: "u" }),
    ...options,
  });
  const body = encoded('{"threadId":"t","runId":"r","messages":[],"state":', state, "}");
  return handler(
    new Request(URL_IN_MEMORY, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: ReadableStream.from(body),
      duplex: "half",
    }),
  );
}

const PARTS = {
  async command(input) {
    const cap = process.execArgv.filter((option) => option.startsWith("--max-old-space-size"));
    const child = spawn(userNode, [...cap, CLI, "lint", "-", "--format=json"], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    // The pipe breaks when the command stops reading.
    pipeline(stream(input), child.stdin).catch(() => {});
    const [report, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    return `${code}: ${JSON.parse(report).findings.at(-1).message}`;
  },
  async client(input) {
    const thread = createThread({ url: URL_IN_MEMORY, fetch: serving(input) });
    await thread.send("Top suppliers?");
    const [{ status, error }] = thread.getSnapshot().turns;
    return `${status}: ${error?.message}`;
  },
  async handler(input) {
    const response = await post({ agent: async () => {} }, input("\n"));
    return `${response.status}: ${response.ok ? "accepted" : (await response.json()).detail}`;
  },
  async relay(input) {
    let cause: Error | undefined;
    const agent = relay({ url: URL_IN_MEMORY, fetch: serving(input) });
    const log = ({ error }) => {
      cause ??= error;
    };
    const body = await (await post({ agent, log }, ["{}"])).text();
    return `${/"code":"(\w+)"/.exec(body)?.[1]}: ${cause?.message}`;
  },
};

const [part, input] = process.argv.slice(2);
const start = performance.now();
const message = await PARTS[part](INPUTS[input]);
console.log(JSON.stringify({ message, ms: performance.now() - start }));
