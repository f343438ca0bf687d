import { defineRule } from "../../rule.ts";
import { asked, run, toolCall } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { interruptsOf } from "../shared/interrupts.ts";

const tools = [{ name: "open_page", description: "Opens a page." }];

export default defineRule({
  id: "ag-ui/frontend-tool-handled",
  severity: "error",
  summary: "The producer answers a frontend tool, or interrupts for it.",
  why: "A tool in the request's tools runs in the client, which answers it in its next request. The check needs the request.",
  hint: "Send the call, no result, and finish as a success.",
  examples: () => ({
    bad: asked(
      run(toolCall, { type: "TOOL_CALL_RESULT", messageId: "m1", toolCallId: "c1", content: "ok" }),
      { tools },
    ),
    good: asked(run(toolCall), { tools }),
  }),
  create(report, context) {
    const frontendCalls = new Set<string | undefined>();
    return {
      RUN_STARTED: () => frontendCalls.clear(),
      TOOL_CALL_START({ toolCallId, toolCallName }) {
        const { requested, request } = context.run;
        if (requested && request?.input.tools?.some(({ name }) => name === toolCallName))
          frontendCalls.add(toolCallId);
      },
      TOOL_CALL_RESULT({ toolCallId }) {
        if (frontendCalls.has(toolCallId))
          report({
            message: `${quote(toolCallId)} calls a frontend tool, which only the client may answer.`,
            path: ["toolCallId"],
          });
      },
      RUN_FINISHED(event) {
        const index = interruptsOf(event).findIndex(({ toolCallId }) =>
          frontendCalls.has(toolCallId),
        );
        if (index >= 0)
          report({
            message:
              "A run that waits for a frontend tool finishes as a success, not an interrupt.",
            path: ["outcome", "interrupts", index],
          });
      },
    };
  },
});
