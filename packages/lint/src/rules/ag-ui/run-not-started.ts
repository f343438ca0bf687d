import { defineRule } from "../../rule.ts";
import { finished, run, say, sse } from "../../samples.ts";

export default defineRule({
  id: "ag-ui/run-not-started",
  severity: "error",
  summary: "The stream does not open with RUN_STARTED or RUN_ERROR.",
  why: "The stock client fails on any other first event.",
  hint: "Send RUN_STARTED first, before any work. If the server did, record from the start of the response.",
  examples: () => ({
    bad: sse(say("Hello."), finished),
    good: run(say("Hello.")),
  }),
  create: (report, context) => ({
    order({ code }) {
      if (code === "run-not-started" && !context.mayHaveLost("RUN_STARTED"))
        report({ message: "This event comes before any RUN_STARTED." });
    },
  }),
});
