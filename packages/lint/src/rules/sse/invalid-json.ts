import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { hasEscapedFrameEnd } from "../../engine/recover.ts";
import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";

const LONGEST_SEARCHED = 1 << 16;

function diagnose(text: string): { reason: string; offset?: number } {
  if (/^\s*\{\s*'/.test(text)) return { reason: "it is a Python dict, printed with single quotes" };
  if (/^\s*b['"]/.test(text))
    return { reason: "it is Python bytes, printed as b'…' for lack of .decode()" };
  if (hasEscapedFrameEnd(text))
    return { reason: "its line feeds are written as a backslash and an n" };
  if (text.includes("\0")) return { reason: "it is not UTF-8 text" };
  if (!text.trim()) return { reason: "it is empty" };
  const errors: ParseError[] = [];
  if (text.length <= LONGEST_SEARCHED) parse(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return { reason: "it does not parse" };
  const words = printParseErrorCode(first.error)
    .replace(/(?<=.)[A-Z]/g, " $&")
    .toLowerCase();
  return { reason: `${words} at character ${first.offset + 1}`, offset: first.offset };
}

export default defineRule({
  id: "sse/invalid-json",
  severity: "error",
  summary: "A frame or a request is not JSON.",
  why: "The stock client fails the run at the first frame that it cannot parse.",
  hint: "Write each event with a JSON serialiser, on one line. Python: json.dumps() or model_dump_json(), not str() or an f-string.",
  examples: () => ({
    bad: run("{'type': 'STATE_SNAPSHOT', 'snapshot': None}"),
    good: run({ type: "STATE_SNAPSHOT", snapshot: null }),
  }),
  create: (report, context) => ({
    syntax(fault) {
      if (fault.kind !== "invalid") return;
      const { reason, offset } = diagnose(fault.text);
      const subject = context.place.frame === undefined ? "The request" : "This frame";
      // What is wrong from the first character on is a habit of the producer, and so one cause.
      report({
        message: `${subject} is not JSON: ${reason}.`,
        offset,
        cause: offset ? undefined : reason,
      });
    },
  }),
});
