import { STEPS_THAT_READ_DATA } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { custom, run, say } from "../../samples.ts";

export default defineRule({
  id: "mi/intent-missing",
  severity: "warning",
  contractRule: 1,
  summary: "A run finishes without mi.intent.",
  why: "The user never learns how the question was understood. A resumed, failed or cancelled run needs none.",
  hint: 'Send mi.intent for every question, also for "general_question" and "unsupported". If this run is a resume, give its request.',
  examples: () => ({
    bad: run(say("Hello.")),
    good: run(custom("mi.intent", { intent: "general_question" }), say("Hello.")),
  }),
  create(report, context) {
    let readData = false;
    return {
      RUN_STARTED() {
        readData = false;
      },
      STEP_STARTED({ stepName }) {
        readData ||= STEPS_THAT_READ_DATA.includes(stepName);
      },
      RUN_FINISHED({ outcome }) {
        const { hasIntent, resumed, widgets } = context.run;
        const isLateInstead = readData || widgets.size > 0;
        if (
          hasIntent ||
          resumed ||
          isLateInstead ||
          outcome?.type === "cancelled" ||
          context.mayHaveLost("mi.intent")
        )
          return;
        report({ message: "The run finished without an mi.intent." });
      },
    };
  },
});
