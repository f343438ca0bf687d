import { defineRule } from "../../rule.ts";
import { asked, run } from "../../samples.ts";
import { isBadValue, reportOf } from "../shared/shape.ts";

export default defineRule({
  id: "ag-ui/invalid-request",
  severity: "error",
  summary: "The request is not a valid RunAgentInput.",
  why: "A producer refuses a malformed request before any stream. threadId, runId and messages are required.",
  hint: "Send the fields of RunAgentInput. mi-wire export schema writes the JSON Schema.",
  examples: () => ({
    bad: asked(run(), { messages: [{ role: "user", content: "Hello" }] }),
    good: asked(run(), { messages: [{ id: "u1", role: "user", content: "Hello" }] }),
  }),
  create: (report) => ({
    shape(fault) {
      if (fault.subject === "request" && isBadValue(fault)) report(reportOf(fault));
    },
  }),
});
