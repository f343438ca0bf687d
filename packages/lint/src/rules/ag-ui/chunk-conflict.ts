import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";
import { quote, where } from "../../wording.ts";

const chunk = (role: string): object => ({
  type: "TEXT_MESSAGE_CHUNK",
  messageId: "m1",
  role,
  delta: "Hi",
});

export default defineRule({
  id: "ag-ui/chunk-conflict",
  severity: "error",
  summary: "A later chunk contradicts the first.",
  why: "Role, name and parent are fixed by an item's first chunk. The stock client fails the run on a change.",
  hint: "Repeat the first chunk's value, or leave the field out. Use a new id for a new item.",
  examples: () => ({
    bad: run(chunk("assistant"), chunk("user")),
    good: run(chunk("assistant"), chunk("assistant")),
  }),
  create: (report) => ({
    order(fault) {
      if (fault.code !== "chunk-conflict") return;
      const { kind, id, field = "", openedAt } = fault;
      report({
        message: `This chunk changes the ${field} of the ${kind.name} ${quote(id)}, set at ${where(openedAt)}.`,
        path: [field],
        cause: field,
      });
    },
  }),
});
