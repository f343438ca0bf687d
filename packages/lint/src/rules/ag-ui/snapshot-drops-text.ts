import type { Message } from "@mi-wire/contract";
import { isAnswer, textOf } from "@mi-wire/stream";
import { defineRule } from "../../rule.ts";
import { run, say } from "../../samples.ts";
import { quote } from "../../wording.ts";

const snapshot = (...messages: object[]): object => ({ type: "MESSAGES_SNAPSHOT", messages });
const question = { id: "q1", role: "user", content: "Who leads?" };

/** The first of the shown messages whose text the snapshot lacks. */
function firstDropped(shown: readonly Message[], snapshot: Message[]): Message | undefined {
  const kept = new Map(snapshot.filter(isAnswer).map((message) => [message.id, textOf(message)]));
  const keptTexts = new Set([...kept.values()].map((text) => text.trim()));
  return shown.filter(isAnswer).find((message) => {
    const text = textOf(message).trim();
    // An agent with a store of its own gives the same text another id.
    return text !== "" && !keptTexts.has(text) && !kept.get(message.id)?.includes(text);
  });
}

export default defineRule({
  id: "ag-ui/snapshot-drops-text",
  severity: "warning",
  summary: "A MESSAGES_SNAPSHOT lacks text that the user has been shown.",
  why: "A snapshot replaces the whole conversation, so a client that reads the agent directly erases or changes that text. Earlier answers are checked when the request is given. The relay passes no snapshot on, so behind it the text stays.",
  hint: "Put every message of the conversation in the snapshot, this run's too, or send no snapshot. Trim the model's context in a copy.",
  examples: () => ({
    bad: run(say("North leads."), snapshot(question)),
    good: run(
      say("North leads."),
      snapshot(question, { id: "m1", role: "assistant", content: "North leads." }),
    ),
  }),
  create: (report, context) => ({
    MESSAGES_SNAPSHOT({ messages }) {
      if (context.mayHaveLost("TEXT_MESSAGE_CONTENT")) return;
      const { model, request, requested } = context.run;
      const streamed = firstDropped(model.messages.all, messages);
      const earlier = firstDropped((requested && request?.input.messages) || [], messages);
      const dropped = streamed ?? earlier;
      if (!dropped) return;
      const source = streamed ? "which this run streamed" : "an earlier answer";
      report({
        message: `The snapshot drops ${quote(textOf(dropped))}, ${source}.`,
        path: ["messages"],
        cause: source,
      });
    },
  }),
});
