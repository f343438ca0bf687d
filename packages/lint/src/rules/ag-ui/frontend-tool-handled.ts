import { interruptsOf } from "@mi-wire/stream";
import { defineRule } from "../../rule.ts";
import { asked, run, toolCall } from "../../samples.ts";
import { quote } from "../../wording.ts";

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
    function callsFrontendTool(toolCallId = ""): boolean {
      const { requested, request, model } = context.run;
      const call = model.messages.toolCalls.get(toolCallId);
      const frontendTools = (requested && request?.input.tools) || [];
      return frontendTools.some(({ name }) => name === call?.name);
    }
    return {
      TOOL_CALL_RESULT({ toolCallId }) {
        if (callsFrontendTool(toolCallId))
          report({
            message: `${quote(toolCallId)} calls a frontend tool, which only the client may answer.`,
            path: ["toolCallId"],
          });
      },
      RUN_FINISHED(event) {
        const index = interruptsOf(event).findIndex(({ toolCallId }) =>
          callsFrontendTool(toolCallId),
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
