import { defineRule } from "../../rule.ts";
import { intent, run, say, suppliers } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { describeConflict } from "../shared/conflict.ts";

export default defineRule({
  id: "mi/ungrounded-number",
  severity: "warning",
  contractRule: 3,
  summary: "The text states a figure that no source holds, or that the data contradicts.",
  why: "The linter checks each figure as the server does: against cells, totals, shares and differences, facts, basis counts, earlier charts, tool results, an approval's params and what the user wrote, allowing for rounding and scale. A figure beside the name of a row that has another value is a conflict, and the finding names that cell. A figure that mi/number-before-data reports is not reported again.",
  hint: "Cite the value that the data has. Send any other value that the agent works out as a fact.",
  examples: () => ({
    bad: run(intent, suppliers(), say("Okoro billed €6.4M.")),
    good: run(intent, suppliers(), say("Norvik billed €6.4M of the €9.9M total.")),
  }),
  create: (report) => ({
    figure({ stated, isEarly, conflict, place, path }) {
      if (isEarly) return;
      report({
        message: () =>
          conflict
            ? describeConflict(conflict, stated)
            : `${quote(stated.text)} is not found in the data.`,
        path,
        place,
        cause: JSON.stringify([stated.text, conflict?.source]),
      });
    },
  }),
});
