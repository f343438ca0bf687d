import { ERROR_CODES } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { sse, started } from "../../samples.ts";
import { refusalIn } from "../shared/refusal.ts";

export default defineRule({
  id: "mi/error-code-missing",
  severity: "warning",
  contractRule: 6,
  summary: "RUN_ERROR has no code.",
  why: "The frontend takes its message, and whether to offer a retry, from the code.",
  hint: `Send one of ${ERROR_CODES.join(", ")}.`,
  examples: () => ({
    bad: sse(started, { type: "RUN_ERROR", message: "Query failed" }),
    good: sse(started, { type: "RUN_ERROR", message: "Query failed", code: "query_failed" }),
  }),
  create: (report) => ({
    RUN_ERROR(event) {
      if (event.code === undefined && !refusalIn(event))
        report({ message: "This RUN_ERROR has no code.", path: ["code"] });
    },
  }),
});
