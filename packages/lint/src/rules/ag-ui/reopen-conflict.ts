import { defineRule } from "../../rule.ts";
import { run, say } from "../../samples.ts";
import { quote } from "../../wording.ts";

type Traits = Record<string, unknown>;

export default defineRule({
  id: "ag-ui/reopen-conflict",
  severity: "error",
  summary: "A message or tool call is reopened with another role, name or owner.",
  why: "Reopening appends to what is there, so the client keeps the first values and shows the new content under them.",
  hint: "Use a new id for a new message or call.",
  examples: () => ({
    bad: run(say("Hello."), { ...say("")[0], role: "user" }, say("")[2]),
    good: run(say("Hello."), say(" Again.")),
  }),
  create(report, context) {
    function compare(kind: string, id: string, first: Traits | undefined, again: Traits): void {
      if (!first) return;
      const field = Object.keys(again).find((key) => (again[key] ?? first[key]) !== first[key]);
      if (!field) return;
      report({
        message: `The ${kind} ${quote(id)} is reopened with the ${field} ${quote(again[field])}, and had ${quote(first[field])}.`,
        path: [field],
      });
    }
    return {
      TEXT_MESSAGE_START({ messageId, role = "assistant", name, subagentRunId }) {
        const first = context.run.model.messages.find("text", messageId);
        // A message with no content exists only to hold tool calls, and was never opened.
        if (first?.content !== undefined)
          compare("message", messageId, first, { role, name, subagentRunId });
      },
      REASONING_MESSAGE_START({ messageId, subagentRunId }) {
        const first = context.run.model.messages.find("reasoning", messageId);
        compare("reasoning message", messageId, first, { subagentRunId });
      },
      TOOL_CALL_START({ toolCallId, toolCallName, parentMessageId, subagentRunId }) {
        const first = context.run.model.messages.toolCalls.get(toolCallId);
        // An empty name is one that the producer never gave.
        if (!toolCallName || !first?.name) return;
        const again = { toolCallName, parentMessageId, subagentRunId };
        compare("tool call", toolCallId, { ...first, toolCallName: first.name }, again);
      },
    };
  },
});
