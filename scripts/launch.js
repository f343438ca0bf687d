// Behind every root script. Plain JavaScript with no dependencies, as it runs before any install.
import { runTask, TaskFailure } from "./run.js";
import { tasks } from "./tasks.js";

const [name = "", ...args] = process.argv.slice(2);

await runTask(() => {
  const task = tasks.get(name);
  if (!task) throw new TaskFailure(`Name a task: ${[...tasks.keys()].join(", ")}.`);
  return task(args);
});
