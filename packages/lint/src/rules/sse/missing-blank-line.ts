import { defineRule } from "../../rule.ts";
import { edited, run } from "../../samples.ts";

export default defineRule({
  id: "sse/missing-blank-line",
  severity: "error",
  summary: "Two events share a frame.",
  why: "Without a blank line between them, SSE joins both into one text, which is not JSON.",
  hint: 'End each event with two line feeds: f"data: {payload}\\n\\n".',
  examples: () => ({
    bad: edited(run(), (text) => text.replace("\n\n", "\n")),
    good: run(),
  }),
  create: (report) => ({
    syntax({ kind }) {
      if (kind === "joined")
        report({
          message: "Several events follow each other with no blank line between them.",
          cause: "",
        });
    },
  }),
});
