import { defineRule } from "../../rule.ts";
import { finished, sse, started } from "../../samples.ts";
import { where } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/event-after-end",
  severity: "error",
  summary: "An event follows the end of its run.",
  why: "After RUN_FINISHED only RUN_STARTED or RUN_ERROR may come, and after RUN_ERROR only RUN_STARTED.",
  hint: "Send exactly one terminal event, last. Do not send RUN_FINISHED from a finally block, which also runs after RUN_ERROR.",
  examples: () => ({
    bad: sse(started, { type: "RUN_ERROR", message: "Query failed" }, finished),
    good: sse(started, { type: "RUN_ERROR", message: "Query failed" }),
  }),
  create: (report, context) => ({
    order({ code, openedAt }) {
      if ((code !== "after-finish" && code !== "after-error") || context.mayHaveLost("RUN_STARTED"))
        return;
      const terminal = code === "after-finish" ? "RUN_FINISHED" : "RUN_ERROR";
      report({
        message: `The run has already ended, with ${terminal} at ${where(openedAt)}.`,
        cause: where(openedAt),
      });
    },
  }),
});
