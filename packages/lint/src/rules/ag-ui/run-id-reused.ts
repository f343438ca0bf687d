import { inThread, Recent } from "../../engine/recent.ts";
import { defineRule } from "../../rule.ts";
import { finished, secondRun, sse, started } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/run-id-reused",
  severity: "error",
  summary: "Two runs of a thread have the same runId.",
  why: "A retry or a resume is a new run. With the old id, stores and logs merge the two.",
  hint: "Make a new runId for every request.",
  examples: () => ({
    bad: sse(started, finished, started, finished),
    good: sse(started, finished, secondRun()),
  }),
  create(report) {
    const seen = new Recent<true>();
    return {
      RUN_STARTED({ threadId, runId }) {
        if (!runId) return;
        const key = inThread(threadId, runId);
        if (seen.get(key))
          report({
            message: `An earlier run of this thread had the runId ${quote(runId)}.`,
            path: ["runId"],
          });
        seen.set(key, true);
      },
    };
  },
});
