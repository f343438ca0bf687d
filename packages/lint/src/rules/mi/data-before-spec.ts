import { defineRule } from "../../rule.ts";
import { data, intent, run, spec } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "mi/data-before-spec",
  severity: "error",
  contractRule: 2,
  summary: "A widget's data or error comes before its spec.",
  why: "The spec puts the chart frame on screen while the query runs, and says how to read the rows.",
  hint: 'Send phase "spec" before the query starts, and use the same widgetId afterwards.',
  examples: () => ({
    bad: run(intent, data(), spec),
    good: run(intent, spec, data()),
  }),
  create: (report, context) => ({
    widget({ widgetId: id, phase, earlier }) {
      if (phase === "spec" || earlier.specFrame || context.mayHaveLost("mi.widget")) return;
      report({
        message: `The widget ${quote(id)} gets its ${phase} before any spec.`,
        path: ["value", "widgetId"],
        cause: id,
      });
    },
  }),
});
