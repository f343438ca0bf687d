import { defineRule } from "../../rule.ts";
import { edited, run, step } from "../../samples.ts";

export default defineRule({
  id: "sse/stray-line",
  severity: "error",
  summary: "A line is neither an SSE field nor a comment.",
  why: "Readers skip such a line without a word, so an event on it is lost. A line that holds no event is only a warning.",
  hint: 'Start each line of a frame with "data: ", in lower case and with no indent, and write the JSON on one line. Start a comment with ":".',
  examples: () => ({
    bad: edited(run(step("plan_query")), (text) =>
      text.replace('data: {"type":"STEP_S', '{"type":"STEP_S'),
    ),
    good: run(step("plan_query")),
  }),
  create: (report) => ({
    framing(fault, text) {
      if (fault !== "stray-line") return;
      const holdsEvent = text.includes('"type"');
      const message = holdsEvent
        ? 'This event does not start with "data:", so clients never see it.'
        : "This line is not part of SSE, and clients skip it.";
      report({ message, lenient: !holdsEvent, cause: message });
    },
  }),
});
