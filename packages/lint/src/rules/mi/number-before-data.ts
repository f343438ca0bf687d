import { type Path, STEPS_THAT_READ_DATA, shownTextOf } from "@mi-wire/contract";
import { BEFORE_DATA, findNumbers, isExemptAnswer } from "@mi-wire/stream/numbers";
import { defineRule, type Mention, MOST_LISTED } from "../../rule.ts";
import { data, intent, run, say, spec } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "mi/number-before-data",
  severity: "error",
  contractRule: 3,
  summary: "The text states a figure before the data is there.",
  why: 'A figure that comes before the query\'s result was made up. One with a percent, currency, magnitude, decimal or digit grouping is an error; a bare or spelled-out quantity is a warning. Dates, ids, "top 5" and values from the request, intent or spec are framing, and pass.',
  hint: "While the query runs, only frame the answer. Hold figures until the widget's data has been sent.",
  examples: () => ({
    bad: run(intent, spec, say("Spend was $1.8 million."), data()),
    good: run(intent, spec, data(), say("Spend was $1.8 million.")),
  }),
  create(report, context) {
    // Whether the rule applies is known only when the run ends.
    let early: (Mention & { path: Path })[] = [];
    let queriedAt = Infinity;

    function note(mention: Mention, path: Path): void {
      if (mention.stage !== BEFORE_DATA || context.run.evidence.isGiven(mention.stated)) return;
      const most = mention.stated.tier === "claim" ? 2 * MOST_LISTED : MOST_LISTED;
      if (early.length < most) early.push({ ...mention, path });
    }

    return {
      STEP_FINISHED({ stepName }) {
        if (STEPS_THAT_READ_DATA.includes(stepName))
          queriedAt = Math.min(queriedAt, context.place.frame ?? Infinity);
      },
      mention: (mention) => note(mention, ["delta"]),
      CUSTOM({ name, value }) {
        const { place, run } = context;
        for (const stated of findNumbers(shownTextOf(name, value)))
          note({ stated, place, stage: run.evidence.stage, cut: false }, ["value"]);
      },
      runEnd({ evidence, model: { terminal } }) {
        const mentions = early;
        early = [];
        // The query ran and its data frame was never sent: mi/widget-unresolved names that cause.
        const neverSent =
          terminal?.type === "RUN_FINISHED" &&
          terminal.outcome?.type !== "cancelled" &&
          evidence.stage === BEFORE_DATA;
        const lastJudged = neverSent ? queriedAt : Infinity;
        queriedAt = Infinity;
        const isExempt =
          terminal?.type === "RUN_FINISHED" && isExemptAnswer(terminal.result?.answer);
        if (
          !evidence.applies ||
          isExempt ||
          context.mayHaveLost("mi.widget") ||
          context.mayHaveLost("STEP_FINISHED")
        )
          return;
        for (const { stated, place, path } of mentions) {
          if ((place.frame ?? 0) > lastJudged) continue;
          report({
            message: `${quote(stated.text)} is stated before the data has arrived.`,
            path,
            place,
            lenient: stated.tier !== "claim",
          });
        }
      },
    };
  },
});
