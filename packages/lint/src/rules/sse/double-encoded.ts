import { defineRule } from "../../rule.ts";
import { finished, run, sse, started } from "../../samples.ts";

export default defineRule({
  id: "sse/double-encoded",
  severity: "error",
  summary: "Frames are encoded twice.",
  why: "An event that is already JSON text, or already a whole SSE frame, went through a second encoder. No client can read it.",
  hint: "Encode once. Python: EventEncoder.encode() returns a whole frame, so yield it from StreamingResponse, not EventSourceResponse, and do not json.dumps() it. .NET: do not serialise a string that is already JSON.",
  examples: () => ({
    bad: sse(`data: ${JSON.stringify(started)}`, `data: ${JSON.stringify(finished)}`),
    good: run(),
  }),
  create: (report) => ({
    syntax({ kind }) {
      if (kind === "double-encoded")
        report({
          message: "The event is encoded twice: the frame holds a JSON string or another frame.",
          cause: "",
        });
    },
  }),
});
