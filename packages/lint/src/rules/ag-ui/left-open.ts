import { defineRule } from "../../rule.ts";
import { run, step } from "../../samples.ts";
import { quote, where } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/left-open",
  severity: "error",
  summary: "A run finishes with a message, tool call, step, reasoning or subagent still open.",
  why: "The stock client fails the run at RUN_FINISHED, although the answer was whole. Only RUN_ERROR may leave things open.",
  hint: "Close it on every path, early returns too: use try/finally, or a context manager in Python and using in .NET.",
  examples: () => ({
    bad: run(step("plan_query")[0]),
    good: run(step("plan_query")),
  }),
  create: (report, context) => ({
    order(fault) {
      if (fault.code !== "left-open" || context.mayHaveLost(fault.kind.end)) return;
      const { kind, id, openedAt } = fault;
      report({
        message: `The ${kind.name} ${quote(id)} starts at ${where(openedAt)}, and has no ${kind.end} before RUN_FINISHED.`,
        place: openedAt,
      });
    },
  }),
});
