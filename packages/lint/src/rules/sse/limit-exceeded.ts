import { LIMITS } from "@mi-wire/stream";
import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";

export default defineRule({
  id: "sse/limit-exceeded",
  severity: "error",
  locked: true,
  summary: "A frame is too long, or nests too deeply.",
  why: `A frame or request may hold ${LIMITS.frameLength} characters and nest ${LIMITS.nesting} deep. Checking stops there, and the command exits with 2.`,
  hint: "Send fewer rows and set widgetData.truncated, drop RAW events, and check that frames end in a blank line.",
  examples: () => ({
    bad: run(`{"type":"RAW","event":${"[".repeat(LIMITS.nesting)}${"]".repeat(LIMITS.nesting)}}`),
    good: run({ type: "RAW", event: [] }),
  }),
  // The readers raise this one, as no hook runs on such input.
  create: () => ({}),
});
