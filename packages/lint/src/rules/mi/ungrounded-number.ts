import { defineRule } from "../../rule.ts";
import { data, intent, run, say, spec } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "mi/ungrounded-number",
  severity: "warning",
  contractRule: 3,
  summary: "The text states a figure that is not found in the data.",
  why: "A figure is matched against cells, basis counts and facts, allowing for rounding and scale. Totals, shares and differences are not worked out, because a search that wide matches wrong figures too. A match verifies nothing: the right number beside the wrong supplier passes.",
  hint: "Cite values from the widget. Declare a total, share or difference in the data frame's facts.",
  examples: () => ({
    bad: run(intent, spec, data(), say("Spend was $2.4 million.")),
    good: run(intent, spec, data(), say("Spend was $1.8 million.")),
  }),
  create: (report, context) => ({
    mention({ stated, stage, place, cut }) {
      const { evidence } = context.run;
      if (
        stage < 1 ||
        cut ||
        evidence.isInData(stated, stage) ||
        evidence.isGiven(stated) ||
        context.mayHaveLost("mi.widget")
      )
        return;
      const when = stage < evidence.stage ? " that had arrived by then" : "";
      report({
        message: `${quote(stated.text)} is not found in the data${when}.`,
        path: ["delta"],
        place,
        cause: stated.text,
      });
    },
  }),
});
