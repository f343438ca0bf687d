import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";
import { quote, where } from "../../wording.ts";

const chunk = { type: "TEXT_MESSAGE_CHUNK", messageId: "m1", delta: "Hello." };

export default defineRule({
  id: "ag-ui/chunk-mixed",
  severity: "error",
  summary: "One item is sent partly as chunks and partly as start, content and end.",
  why: "Clients supply the start and end of a chunked item themselves, so the explicit ones come twice.",
  hint: "Use one form for each message or tool call.",
  examples: () => ({
    bad: run(chunk, { type: "TEXT_MESSAGE_END", messageId: "m1" }),
    good: run(chunk),
  }),
  create: (report) => ({
    order(fault) {
      if (fault.code !== "chunk-mixed") return;
      const { kind, id, openedAt } = fault;
      report({
        message: `The ${kind.name} ${quote(id)}, opened at ${where(openedAt)}, mixes chunks with explicit events.`,
        cause: kind.name,
      });
    },
  }),
});
