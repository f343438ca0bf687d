import { ROOT } from "../files.ts";
import { generate, runTask } from "../task.ts";
import { checkRelease } from "./gate.ts";

await runTask(async () => {
  // The gate reads the generated files, so stale ones would hide a change.
  generate("--check");
  const changes = await checkRelease(ROOT);
  console.log(`Changes to the contract since its last release: ${changes.length}, all declared.`);
});
