// Behind every root script. Plain JavaScript with no dependencies, as it runs before any install.
import { TaskFailure } from "./run.js";
import { tasks } from "./tasks.js";

const [name = "", ...args] = process.argv.slice(2);

try {
  const task = tasks.get(name);
  if (!task) throw new TaskFailure(`Name a task: ${[...tasks.keys()].join(", ")}.`);
  await task(args);
} catch (error) {
  if (!(error instanceof TaskFailure)) throw error;
  // A step that printed its own failure leaves nothing to add.
  if (error.message) console.error(error.message);
  process.exitCode = error.exitCode;
}
