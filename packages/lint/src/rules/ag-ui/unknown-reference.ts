import type { Message } from "@mi-wire/contract";
import { Recent } from "../../engine/recent.ts";
import { defineRule } from "../../rule.ts";
import { run, toolCall } from "../../samples.ts";
import { quote } from "../../wording.ts";

const result = { type: "TOOL_CALL_RESULT", messageId: "m1", toolCallId: "c1", content: "ok" };

export default defineRule({
  id: "ag-ui/unknown-reference",
  severity: "warning",
  summary: "A tool result or an encrypted value names something that the capture does not hold.",
  why: "The client has nothing to attach it to. Without the request, the id may belong to an earlier turn.",
  hint: "Use the id of a message or tool call of this thread. Give the request, so that its history is known.",
  examples: () => ({
    bad: run(result),
    good: run(toolCall, result),
  }),
  create(report, context) {
    const known = new Recent<true>();
    const learn = (id: string): void => known.set(id, true);
    function learnAll({ messages }: { messages: Message[] }): void {
      for (const message of messages) {
        learn(message.id);
        if (message.role === "assistant")
          for (const call of message.toolCalls ?? []) learn(call.id);
      }
    }
    function check(field: string, id: string): void {
      if (known.get(id) || context.mayHaveLost("TOOL_CALL_START")) return;
      report({
        message: `${field} ${quote(id)} names nothing in this capture.`,
        path: [field],
        cause: id,
      });
    }
    return {
      request: learnAll,
      MESSAGES_SNAPSHOT: learnAll,
      TEXT_MESSAGE_START: ({ messageId }) => learn(messageId),
      REASONING_MESSAGE_START: ({ messageId }) => learn(messageId),
      TOOL_CALL_START({ toolCallId, parentMessageId }) {
        learn(toolCallId);
        if (parentMessageId) learn(parentMessageId);
      },
      TOOL_CALL_RESULT({ messageId, toolCallId }) {
        check("toolCallId", toolCallId);
        learn(messageId);
      },
      REASONING_ENCRYPTED_VALUE: ({ entityId }) => check("entityId", entityId),
    };
  },
});
