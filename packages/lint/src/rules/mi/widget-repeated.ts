import { defineRule } from "../../rule.ts";
import { data, intent, run, spec } from "../../samples.ts";
import { quote, where } from "../../wording.ts";

export default defineRule({
  id: "mi/widget-repeated",
  severity: "error",
  contractRule: 2,
  summary: "A widget gets a second spec, or a second data or error.",
  why: "A chart that changes after the text has cited it makes that text wrong.",
  hint: "Send one spec, then one data or error. Give another chart another widgetId.",
  examples: () => ({
    bad: run(intent, spec, data(), data()),
    good: run(intent, spec, data()),
  }),
  create: (report) => ({
    widget({ widgetId: id, phase, earlier }) {
      const first = phase === "spec" ? earlier.specFrame : earlier.resultFrame;
      if (!first) return;
      const had = phase === "spec" ? "its spec" : "its data or error";
      report({
        message: `The widget ${quote(id)} already got ${had} at ${where(first.at)}.`,
        path: ["value", "widgetId"],
        cause: id,
      });
    },
  }),
});
