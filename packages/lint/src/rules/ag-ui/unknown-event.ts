import { normalizeKey } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { custom, run } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/unknown-event",
  severity: "error",
  summary: "An event's type is not one of AG-UI's.",
  why: "Clients drop such an event, so what it carries is lost.",
  hint: "Use one of AG-UI's event types, in upper case. Send an extension as CUSTOM, with a prefixed name.",
  examples: () => ({
    bad: run({ type: "CHART", rows: [] }),
    good: run(custom("acme.chart", { rows: [] })),
  }),
  create: (report) => ({
    shape(fault) {
      if (fault.kind !== "unknown-type") return;
      const { value, meant, path } = fault;
      if (String(value).startsWith("THINKING_")) {
        const hint =
          "Send REASONING_START, REASONING_MESSAGE_* and REASONING_END, each with a messageId.";
        return report({
          message: `${quote(value)} was retired in AG-UI 1.0.`,
          hint,
          path,
          cause: "retired",
        });
      }
      const suggestion = meant ? ` Did you mean "${meant}"?` : "";
      const isStyle = meant && normalizeKey(String(value)).startsWith(normalizeKey(meant));
      report({
        message: `${quote(value)} is not an AG-UI event type.${suggestion}`,
        path,
        cause: isStyle ? "style" : quote(value),
      });
    },
  }),
});
