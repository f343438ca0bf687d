import { defineRule } from "../../rule.ts";
import { edited, run } from "../../samples.ts";

export default defineRule({
  id: "sse/empty-data",
  severity: "error",
  summary: "A frame has an empty data field.",
  why: "The stock client parses every frame as JSON, and fails the run on an empty one.",
  hint: 'Keep a connection alive with a comment: ": ping\\n\\n".',
  examples: () => ({
    bad: run(""),
    good: edited(run(), (text) => `: ping\n\n${text}`),
  }),
  create: (report) => ({
    syntax({ kind }) {
      if (kind === "empty")
        report({
          message: "This frame's data is empty. A heartbeat must be a comment.",
          cause: "",
        });
    },
  }),
});
