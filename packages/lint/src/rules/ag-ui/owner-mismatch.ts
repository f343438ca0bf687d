import { defineRule } from "../../rule.ts";
import { run, toolCall } from "../../samples.ts";
import { quote, where } from "../../wording.ts";

const call = (opener: string, closer: string): object[] => [
  { ...toolCall[0], subagentRunId: opener },
  { ...toolCall[1], subagentRunId: closer },
];

export default defineRule({
  id: "ag-ui/owner-mismatch",
  severity: "error",
  summary: "An event names another subagent than the item that it belongs to.",
  why: "A continuation repeats its opener's subagentRunId or omits it, and a tool call has its message's owner.",
  hint: "Use the opener's subagentRunId on every event of the item.",
  examples: () => ({
    bad: run(call("s1", "s2")),
    good: run(call("s1", "s1")),
  }),
  create(report, context) {
    const path = ["subagentRunId"];
    return {
      TOOL_CALL_START({ toolCallId, parentMessageId = "", subagentRunId }) {
        const parent = context.run.model.messages.find("text", parentMessageId);
        // A message with no content exists only to hold tool calls, and never had an owner.
        if (subagentRunId === undefined || parent?.content === undefined) return;
        if (parent.subagentRunId === subagentRunId) return;
        report({
          message: `The tool call ${quote(toolCallId)} has another owner than its message.`,
          path,
        });
      },
      order(fault) {
        if (fault.code !== "owner-mismatch") return;
        const { kind, id, openedAt } = fault;
        report({
          message: `The ${kind.name} ${quote(id)} was opened by another owner, at ${where(openedAt)}.`,
          path,
          cause: quote(id),
        });
      },
    };
  },
});
