import type { Message } from "@mi-wire/contract";
import { inThread, Recent } from "../../engine/recent.ts";
import { defineRule } from "../../rule.ts";
import { finished, say, secondRun, sse, started } from "../../samples.ts";
import { quote } from "../../wording.ts";

export default defineRule({
  id: "ag-ui/message-id-reused",
  severity: "error",
  summary: "Two messages of a thread have the same id.",
  why: "The stock client appends the new text to the old message, so the answer appears in an earlier turn. A tool result is a message too, and needs its own id.",
  hint: "Make a new id for every message, such as a UUID. Do not use a constant, or a counter that starts again with each run.",
  examples: () => ({
    bad: sse(started, say("Hello."), finished, secondRun(say("Again."))),
    good: sse(started, say("Hello."), finished, secondRun(say("Again.", "m2"))),
  }),
  create(report, context) {
    const seen = new Recent<{ run: number; kind: string }>();
    let history = new Set<string>();
    function use(kind: string, id: string): void {
      const { threadId, number } = context.run;
      if (!id) return;
      const key = inThread(threadId, id);
      const first = seen.get(key);
      seen.set(key, { run: number, kind });
      // Within its run, a text or reasoning message may be reopened.
      if (first?.run === number && first.kind === kind && kind !== "tool result") return;
      const holder = first
        ? `a ${first.kind} of ${first.run === number ? "this" : "an earlier"} run`
        : history.has(id) && "a message in the request";
      if (holder)
        report({
          message: `The id ${quote(id)} already belongs to ${holder}.`,
          path: ["messageId"],
          cause: id,
        });
    }
    function checkList(messages: Message[]): void {
      const ids = new Set<string>();
      const index = messages.findIndex(({ id }) => {
        const isRepeat = id !== "" && ids.has(id);
        ids.add(id);
        return isRepeat;
      });
      if (index >= 0)
        report({
          message: `Two messages have the id ${quote(messages[index]?.id)}.`,
          path: ["messages", index, "id"],
          cause: "list",
        });
    }
    return {
      request: ({ messages }) => checkList(messages),
      MESSAGES_SNAPSHOT: ({ messages }) => checkList(messages),
      RUN_STARTED() {
        const { requested, request } = context.run;
        history = new Set(requested ? request?.input.messages.map(({ id }) => id) : []);
      },
      TEXT_MESSAGE_START: ({ messageId }) => use("message", messageId),
      REASONING_MESSAGE_START: ({ messageId }) => use("reasoning message", messageId),
      TOOL_CALL_RESULT: ({ messageId }) => use("tool result", messageId),
    };
  },
});
