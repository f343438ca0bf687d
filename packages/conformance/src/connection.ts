import { isRecord } from "@mi-wire/contract";
import { AdapterError } from "./errors.ts";
import { Mismatch } from "./match.ts";
import type { Adapter } from "./own-adapter.ts";
import { startProgram } from "./program.ts";

/** A way to ask an adapter. An operation that it reports as failed is a `Mismatch`. */
export interface Connection {
  ask(op: string, input: object): Promise<unknown>;
  close(): void;
}

const LONGEST_LINE = 64 * 1024 * 1024;
const excerpt = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text);
const failedWith = (message: unknown): Mismatch =>
  new Mismatch(`The adapter failed: ${excerpt(String(message))}`);

/** Values cross as JSON here too, so that a verdict does not depend on where the adapter runs. */
export function connectInProcess(adapter: Adapter): Connection {
  const copy = (value: unknown): unknown => JSON.parse(JSON.stringify(value) ?? "null");
  return {
    async ask(op, input) {
      if (op === "hello") return copy(adapter);
      const operation = adapter[op as keyof Adapter];
      if (typeof operation !== "function")
        throw new AdapterError(`The adapter declares a role, and lacks its ${op}().`);
      try {
        return copy(await Reflect.apply(operation, adapter, [copy(input)]));
      } catch (error) {
        throw failedWith(error);
      }
    },
    close() {},
  };
}

/** Starts a program, with no shell, and speaks JSON Lines with it. */
export function connectToProgram(command: readonly string[]): Connection {
  const { child, stop } = startProgram(command);
  const waiting = new Map<
    unknown,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  let lastId = 0;
  let stderr = "";
  let partialLine = "";
  let broken: AdapterError | undefined;

  function fail(reason: string): void {
    broken ??= new AdapterError(
      stderr.trim() ? `${reason} Its standard error ends:\n${stderr.trim()}` : reason,
    );
    for (const { reject } of waiting.values()) reject(broken);
    waiting.clear();
  }

  function read(line: string): void {
    if (!line.trim()) return;
    let reply: unknown;
    try {
      reply = JSON.parse(line.replace(/^\uFEFF/, ""));
    } catch {
      fail(
        `The adapter wrote a line that is not JSON; logs go to standard error: ${excerpt(line)}`,
      );
      return;
    }
    const asked = isRecord(reply) && waiting.get(reply.id);
    if (!isRecord(reply) || !asked)
      fail(`The adapter wrote a line that answers no request: ${excerpt(line)}`);
    else if ("result" in reply || "error" in reply) {
      waiting.delete(reply.id);
      if (reply.error == null) asked.resolve(reply.result);
      else asked.reject(failedWith(reply.error));
    } else if ("op" in reply) fail("The adapter echoed the request, in place of answering it.");
    else fail(`The adapter's answer has neither result nor error: ${excerpt(line)}`);
  }

  child.on("error", (error) => fail(`The adapter could not be started: ${error.message}.`));
  child.on("close", (code, signal) =>
    fail(`The adapter exited with ${signal ?? `code ${code}`} before it answered.`),
  );
  // A closed pipe is reported by the exit that follows it.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-2000);
  });
  // Not `readline`, which also ends a line at U+2028, and JSON may hold that unescaped.
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() as string;
    lines.forEach(read);
    if (partialLine.length <= LONGEST_LINE) return;
    fail(`The adapter wrote a line of over ${LONGEST_LINE} characters.`);
    child.stdout.destroy();
  });

  return {
    ask: (op, input) =>
      new Promise((resolve, reject) => {
        if (broken) throw broken;
        waiting.set(++lastId, { resolve, reject });
        child.stdin.write(`${JSON.stringify({ id: lastId, op, input })}\n`);
      }),
    close: stop,
  };
}
