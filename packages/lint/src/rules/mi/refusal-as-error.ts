import { defineRule } from "../../rule.ts";
import { finished, intent, say, sse, started } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { refusalIn } from "../shared/refusal.ts";

export default defineRule({
  id: "mi/refusal-as-error",
  severity: "error",
  contractRule: 6,
  summary: "A refusal or an empty result is sent as RUN_ERROR.",
  why: "The user sees a failure and a retry button for what is a normal answer, and the error rate stops meaning anything.",
  hint: 'Say it in text, and end with RUN_FINISHED and result: { answer: "refused" } or { answer: "not_found" }.',
  examples: () => ({
    bad: sse(started, {
      type: "RUN_ERROR",
      code: "out_of_scope",
      message: "I can't help with that.",
    }),
    good: sse(started, intent, say("I can't help with that."), {
      ...finished,
      result: { answer: "refused" },
    }),
  }),
  create: (report) => ({
    RUN_ERROR(event) {
      const field = refusalIn(event);
      if (field)
        report({
          message: `The ${field} ${quote(event[field])} is a refusal or an empty result, and not a failure.`,
          path: [field],
        });
    },
  }),
});
