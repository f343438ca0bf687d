import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";

export default defineRule({
  id: "ag-ui/chunk-incomplete",
  severity: "error",
  summary: "A chunk opens an item without its id or tool name.",
  why: "A chunk may omit them only while its stream is open, and while no other subagent's could be meant. CUSTOM, step, state and other message events close that stream.",
  hint: "Put the id on every chunk, and toolCallName on a tool call's first.",
  examples: () => ({
    bad: run({ type: "TEXT_MESSAGE_CHUNK", delta: "Hello." }),
    good: run({ type: "TEXT_MESSAGE_CHUNK", messageId: "m1", delta: "Hello." }),
  }),
  create: (report, context) => ({
    order(fault) {
      if (
        fault.code !== "chunk-incomplete" ||
        context.mayHaveLost(fault.kind.chunk ?? fault.kind.start)
      )
        return;
      const { kind, field = "" } = fault;
      report({
        message: `This chunk has no ${field}, and there is no one open ${kind.name} for it to continue.`,
        path: [field],
        cause: field,
      });
    },
  }),
});
