import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure that its message explains, so that it needs no stack trace. */
export class TaskFailure extends Error {
  /** @param {string} message */
  constructor(message, exitCode = 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * Runs a whole task, and turns a `TaskFailure` into its message and exit code.
 * @param {() => void | Promise<void>} task
 */
export async function runTask(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof TaskFailure)) throw error;
    // The message is empty when the step has already printed its own failure.
    if (error.message) console.error(error.message);
    process.exitCode = error.exitCode;
  }
}

/**
 * Runs a step that only prepares, and returns what it printed. The user sees that only on failure.
 * @param {string} program
 * @param {...string} args
 */
export function setUp(program, ...args) {
  const { status, stdout, stderr } = spawn(program, args, ["ignore", "pipe", "pipe"]);
  if (status === 0) return stdout;
  throw new TaskFailure(`${stdout}${stderr}\nSet-up failed at: ${program} ${args.join(" ")}`);
}

/**
 * Runs a step whose output and exit code are the task's own.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  const { status } = spawn(program, args, "inherit");
  if (status !== 0) throw new TaskFailure("", status ?? 1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  const result = spawnSync(program, args, {
    cwd: root,
    stdio,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (result.error) throw new TaskFailure(`Could not start ${program}: ${result.error.message}`);
  return result;
}
