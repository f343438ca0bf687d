import { defineRule } from "../../rule.ts";
import { run, subagent } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/subagent-misannounced",
  severity: "error",
  summary: "A subagent is announced late, twice, or under an unknown parent.",
  why: "An invocation has one id, is announced before its events, and names only a parent that was announced. Otherwise the client cannot build the tree of who did what.",
  hint: "Send SUBAGENT_STARTED first, with a new subagentRunId for each invocation.",
  examples: () => ({
    bad: run(subagent("s1"), subagent("s1")),
    good: run(subagent("s1"), subagent("s2")),
  }),
  create(report, context) {
    const announced = new Set<string>();
    const tagged = new Set<string>();
    return {
      RUN_STARTED() {
        announced.clear();
        tagged.clear();
      },
      frame(event) {
        const { subagentRunId } = event as { subagentRunId?: string };
        if (subagentRunId !== undefined && !event.type.startsWith("SUBAGENT_"))
          tagged.add(subagentRunId);
      },
      SUBAGENT_STARTED({ subagentRunId: id, parentSubagentRunId: parent }) {
        const path = ["subagentRunId"];
        if (announced.has(id))
          report({ message: `The subagent ${quote(id)} has already run in this run.`, path });
        else if (tagged.has(id))
          report({
            message: `The subagent ${quote(id)} is announced after its first event.`,
            path,
          });
        if (
          parent !== undefined &&
          !announced.has(parent) &&
          !context.mayHaveLost("SUBAGENT_STARTED")
        ) {
          report({
            message: `The parent ${quote(parent)} has not been announced.`,
            path: ["parentSubagentRunId"],
          });
        }
        announced.add(id);
      },
    };
  },
});
