import { hasOnlySubagentText } from "@mi-wire/stream";
import { defineRule } from "../../rule.ts";
import { intent, run, say } from "../../samples.ts";

const notes = { type: "TEXT_MESSAGE_CHUNK", messageId: "n1", subagentRunId: "s1", delta: "North." };

export default defineRule({
  id: "mi/answer-in-subagent",
  severity: "warning",
  summary: "Only a subagent has text, so the answer is blank.",
  why: "A subagent writes for the agent that called it, so neither the client nor the relay shows its text.",
  hint: "Send the message that is meant for the user without a subagentRunId.",
  examples: () => ({
    bad: run(intent, notes),
    good: run(intent, notes, say("North leads.")),
  }),
  create: (report, context) => ({
    RUN_FINISHED({ outcome }) {
      const isSuccess = (outcome?.type ?? "success") === "success";
      if (isSuccess && hasOnlySubagentText(context.run.model.messages.all))
        report({ message: "The run finished with a subagent's text, and none for the user." });
    },
  }),
});
