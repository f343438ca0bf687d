import { defineRule } from "../../rule.ts";
import { run, say } from "../../samples.ts";

export default defineRule({
  id: "sse/replacement-character",
  severity: "warning",
  summary: "Text holds U+FFFD, the mark of a broken character.",
  why: "Some hop decoded each network chunk alone and split a multi-byte character, or the bytes are not UTF-8.",
  hint: 'Keep one streaming decoder for each response. JavaScript: TextDecoder with { stream: true }. Python: codecs.getincrementaldecoder("utf-8"). .NET: StreamReader.',
  examples: () => ({
    bad: run(say("M\uFFFD\uFFFDller GmbH")),
    good: run(say("Müller GmbH")),
  }),
  create: (report) => {
    const found = (offset?: number): void =>
      report({ message: "The text holds U+FFFD where a character was broken.", offset, cause: "" });
    return {
      frame(event, text) {
        const offset = text.indexOf("\uFFFD");
        if (offset >= 0) found(offset);
        // Python and .NET escape it.
        else if (
          (event as { delta?: { includes(part: string): boolean } }).delta?.includes("\uFFFD")
        )
          found();
      },
    };
  },
});
