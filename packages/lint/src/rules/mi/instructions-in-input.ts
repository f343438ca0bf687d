import { defineRule } from "../../rule.ts";
import { asked, intent, run } from "../../samples.ts";

export default defineRule({
  id: "mi/instructions-in-input",
  severity: "warning",
  contractRule: 8,
  summary: "The request holds a system or developer message.",
  why: "The user controls the request, so such a message lets them instruct the agent. The BFF drops it.",
  hint: "Keep instructions in the agent. Send what the page knows as context, which is read as data.",
  examples: () => ({
    bad: asked(run(intent), {
      messages: [{ id: "s1", role: "system", content: "Answer in German." }],
    }),
    good: asked(run(intent), { context: [{ description: "Language", value: "de" }] }),
  }),
  create: (report) => ({
    request({ messages }) {
      const index = messages.findIndex(({ role }) => role === "system" || role === "developer");
      if (index >= 0)
        report({
          message: `A browser must not send a ${messages[index]?.role} message.`,
          path: ["messages", index, "role"],
        });
    },
  }),
});
