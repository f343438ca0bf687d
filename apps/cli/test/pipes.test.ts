import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";
import { clean, cli, faulty, project } from "./cli.ts";

/** More findings than a pipe holds. */
const manyFaultyFiles = Object.fromEntries(
  Array.from({ length: 600 }, (_, index) => [`${index}.sse`, faulty]),
);

/** Starts the command with one output closed, and with standard input left open after `input`. */
async function runWithClosed(output, args, input = "") {
  const { cwd } = project({ "clean.sse": clean, "faulty.sse": faulty });
  const child = spawn(userNode, [cli, ...args.split(" ")], { cwd });
  onTestFinished(() => void child.kill());
  child[output].destroy();
  child.stdin.write(input);
  const other = output === "stdout" ? child.stderr : child.stdout;
  const [printed, [status]] = await Promise.all([text(other), once(child, "exit")]);
  return { status, printed };
}

test("a long report reaches a slow reader whole", () => {
  const { stdout } = project(manyFaultyFiles).shell(
    "mi-wire lint . --format json | (sleep 0.5; cat)",
  );
  expect(JSON.parse(stdout).findings).toHaveLength(600);
});

test("a reader that leaves in the middle of a report does not change the exit code", () => {
  const { shell } = project(manyFaultyFiles);
  const result = shell("set -o pipefail; mi-wire lint . --format json | head -c 1");
  expect(result).toMatchObject({ status: 1, stdout: "{", stderr: "" });
});

test.each([
  ["--help", 0],
  ["explain", 0],
  ["lint clean.sse", 0],
  ["lint faulty.sse", 1],
  ["fold clean.sse", 0],
  ["export registries out", 0],
  ["conformance --role payload", 0],
])("with its output closed, mi-wire %s exits quietly with %i", async (args, status) => {
  expect(await runWithClosed("stdout", args)).toEqual({ status, printed: "" });
});

test.each([
  ["an error", "lint -", 1],
  ["only a warning", "lint - --rule mi/number-before-data=warning", 2],
])("lint stops reading when its output is closed after %s", async (_found, args, status) => {
  expect(await runWithClosed("stdout", args, faulty)).toEqual({ status, printed: "" });
});

test.each([
  ["is counted", 'data: {"type":"NOPE"}\n\n'],
  ["is reported once", ": ping\r\n\r\n"],
])("lint stops when its reader has left, and an endless fault %s", async (_how, frame) => {
  const child = spawn(userNode, [cli, "lint", "-"]);
  child.stdin.write(clean);
  const sender = setInterval(() => child.stdin.write(frame), 20);
  onTestFinished(() => {
    clearInterval(sender);
    child.kill();
  });
  // A frame may be on its way when the command exits.
  child.stdin.on("error", () => {});
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "exit")).toEqual([1, null]);
});

test("the mock stops when it cannot print its URL", async () => {
  expect((await runWithClosed("stdout", "mock --port 0")).status).toBe(2);
});

test("a closed standard error does not change the exit code", async () => {
  expect(await runWithClosed("stderr", "lint --bogus")).toEqual({ status: 2, printed: "" });
});

test("any other failure to write is reported", () => {
  expect(project({ "a.sse": clean }).shell("mi-wire lint a.sse 1< a.sse")).toMatchObject({
    status: 2,
    stderr: "mi-wire: Cannot write the output: bad file descriptor.\n",
  });
});
