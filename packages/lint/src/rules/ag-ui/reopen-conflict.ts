import { defineRule } from "../../rule.ts";
import { run, say } from "../../samples.ts";
import { quote } from "../../wording.ts";

type Traits = Record<string, string | undefined>;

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
  create(report) {
    const opened = new Map<string, Traits>();
    function open(kind: string, id: string, traits: Traits): void {
      const first = opened.get(kind + id);
      if (!first) return void opened.set(kind + id, traits);
      const field = Object.keys(traits).find((key) => (traits[key] ?? first[key]) !== first[key]);
      if (!field) return;
      report({
        message: `The ${kind} ${quote(id)} is reopened with the ${field} ${quote(traits[field])}, and had ${quote(first[field])}.`,
        path: [field],
      });
    }
    return {
      RUN_STARTED: () => opened.clear(),
      TEXT_MESSAGE_START: ({ messageId, role = "assistant", name, subagentRunId }) =>
        open("message", messageId, { role, name, subagentRunId }),
      REASONING_MESSAGE_START: ({ messageId, subagentRunId }) =>
        open("reasoning message", messageId, { subagentRunId }),
      TOOL_CALL_START({ toolCallId, toolCallName, parentMessageId, subagentRunId }) {
        // An empty name is one that the producer never gave.
        if (toolCallName)
          open("tool call", toolCallId, { toolCallName, parentMessageId, subagentRunId });
      },
    };
  },
});
