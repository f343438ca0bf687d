import { defineRule } from "../../rule.ts";
import type { Example } from "../../rule-doc.ts";
import { finished, sse, started, toolCall } from "../../samples.ts";
import { quote } from "../../wording.ts";

const pending = (...ids: string[]): Example =>
  sse(started, toolCall, { ...finished, outcome: { type: "success", pendingToolCallIds: ids } });

export default defineRule({
  id: "ag-ui/pending-calls-mismatch",
  severity: "error",
  summary: "pendingToolCallIds does not list exactly the unanswered tool calls.",
  why: "The client answers the calls on that list, so it misses one or answers one twice.",
  hint: "List every call of this run that has no TOOL_CALL_RESULT, or leave the field out.",
  examples: () => ({
    bad: pending(),
    good: pending("c1"),
  }),
  create: (report, context) => ({
    RUN_FINISHED({ outcome }) {
      const listed = outcome?.type === "success" && outcome.pendingToolCallIds;
      if (!listed) return;
      if (context.mayHaveLost("TOOL_CALL_START") || context.mayHaveLost("TOOL_CALL_RESULT")) return;
      const calls = [...context.run.model.messages.toolCalls];
      const unanswered = new Set(calls.filter(([, call]) => !call.hasResult).map(([id]) => id));
      if (new Set(listed).size === unanswered.size && listed.every((id) => unanswered.has(id)))
        return;
      report({
        message: `It lists ${quote(listed)}, but the unanswered calls are ${quote([...unanswered])}.`,
        path: ["outcome", "pendingToolCallIds"],
      });
    },
  }),
});
