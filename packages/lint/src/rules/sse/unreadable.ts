import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";

export default defineRule({
  id: "sse/unreadable",
  severity: "error",
  locked: true,
  summary: "The input is not a capture, or could not be opened.",
  why: "Nothing in it was checked, so the command exits with 2.",
  hint: "Give SSE, curl -i output, JSON Lines, a JSON array, a HAR export or a request, as UTF-8.",
  examples: () => ({
    bad: { capture: "supplier,spend\nA,1840000\n" },
    good: run(),
  }),
  // The readers raise this one, as no hook runs on such input.
  create: () => ({}),
});
