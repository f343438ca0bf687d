import { defineRule } from "../../rule.ts";
import { finished, sse, started } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { isTimestamp } from "../shared/shape.ts";

export default defineRule({
  id: "ag-ui/invalid-timestamp",
  severity: "error",
  summary: "A timestamp is not an integer.",
  why: "The stock client fails the run on a fraction or an ISO string.",
  hint: "Send whole milliseconds since 1970, or leave it out. Python: int(time.time() * 1000). .NET: DateTimeOffset.UtcNow.ToUnixTimeMilliseconds().",
  examples: () => ({
    bad: sse({ ...started, timestamp: 1790000000.25 }, finished),
    good: sse({ ...started, timestamp: 1790000000250 }, finished),
  }),
  create: (report) => ({
    shape(fault) {
      if (isTimestamp(fault))
        report({
          message: () => `The timestamp ${quote(fault.value)} is not a safe integer.`,
          path: fault.path,
          cause: "",
        });
    },
  }),
});
