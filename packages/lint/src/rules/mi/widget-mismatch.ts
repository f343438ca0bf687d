import { dataMismatches, type Mismatch, specMismatches } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { data, intent, run, SPEND, spec, specFrame } from "../../samples.ts";

const HINTS: Partial<Record<Mismatch["kind"], string>> = {
  "number-as-string":
    "Send a JSON number. Python: float(value), as pydantic writes a Decimal as a string. .NET: do not set JsonNumberHandling.WriteAsString.",
  "misspelled-column":
    'Snowflake and Oracle upper-case a name that is not quoted, and PostgreSQL lower-cases it. Quote the alias, as in AS "spend", or rename the keys.',
};

// A renamed column shows as one unknown key and one missing cell, so these make one finding.
const KEY_FAULTS: Mismatch["kind"][] = ["misspelled-column", "unknown-column", "missing-cell"];

export default defineRule({
  id: "mi/widget-mismatch",
  severity: "error",
  contractRule: 2,
  summary: "A widget's rows or axes disagree with its columns.",
  why: "The chart comes out empty or wrong: numbers sent as strings sort as 1, 10, 2.",
  hint: "Give each row one cell for each column, of the column's type, with null for a gap. Declare each column once, and name only declared ones in x, y and series.",
  examples: () => ({
    bad: run(intent, specFrame({ type: "kpi", columns: [SPEND, SPEND] }), data()),
    good: run(intent, spec, data()),
  }),
  create(report) {
    const brokenSpecs = new WeakSet<object>();
    function reportAll(id: string, mismatches: Mismatch[]): void {
      for (const { kind, path, message } of mismatches) {
        // mi/rounded-number reports it, as it does outside cells.
        if (kind === "rounded-number") continue;
        const cause = KEY_FAULTS.includes(kind) ? "keys" : kind;
        report({ message, hint: HINTS[kind], path: ["value", ...path], cause: `${id} ${cause}` });
      }
    }
    return {
      widget({ widgetId: id, value, before: { spec } }) {
        if (value?.phase === "spec") {
          const mismatches = specMismatches(value.widgetSpec);
          if (mismatches.length) brokenSpecs.add(value.widgetSpec);
          reportAll(id, mismatches);
        } else if (value?.phase === "data" && spec && !brokenSpecs.has(spec))
          reportAll(id, dataMismatches(spec, value.widgetData));
      },
    };
  },
});
