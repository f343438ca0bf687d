import { defineRule } from "../../rule.ts";
import { finished, sse, started } from "../../samples.ts";

export default defineRule({
  id: "ag-ui/client-abort",
  severity: "warning",
  summary: "The run was stopped by the client.",
  why: 'The stock client makes up a RUN_ERROR with the code "abort" when the user stops a run. The capture shows a stop, and neither a failure nor a cut connection.',
  hint: 'Record on the wire, not behind the client. A producer that stops on purpose ends with the outcome { type: "cancelled" }.',
  examples: () => ({
    bad: sse(started, { type: "RUN_ERROR", message: "Aborted", code: "abort" }),
    good: sse(started, { ...finished, outcome: { type: "cancelled" } }),
  }),
  create: (report) => ({
    RUN_ERROR({ code }) {
      if (code === "abort")
        report({
          message: "The client aborted this run; the producer did not fail.",
          path: ["code"],
        });
    },
  }),
});
