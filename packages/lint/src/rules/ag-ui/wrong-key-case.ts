import { defineRule } from "../../rule.ts";
import { run, sse, started } from "../../samples.ts";
import { USE_CAMEL_CASE } from "../../wording.ts";
import { reportOf } from "../shared/shape.ts";

export default defineRule({
  id: "ag-ui/wrong-key-case",
  severity: "error",
  summary: "Keys are in snake_case or PascalCase.",
  why: "Clients strip the keys that they do not know, and then miss the required ones.",
  hint: USE_CAMEL_CASE,
  examples: () => ({
    bad: sse(started, { type: "RUN_FINISHED", thread_id: "t1", run_id: "r1" }),
    good: run(),
  }),
  create: (report) => ({
    shape(fault) {
      if (fault.kind === "wrong-case" && fault.subject !== "payload") report(reportOf(fault));
    },
  }),
});
