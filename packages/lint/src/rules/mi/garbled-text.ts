import { defineRule } from "../../rule.ts";
import { intent, run, table } from "../../samples.ts";
import { checkVisibleText } from "../shared/visible-text.ts";

// The bytes 0x80 to 0xBF, which continue a UTF-8 character, as Latin-1 and Windows-1252 show them.
const TRAIL = "[\\x80-\\xBF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

const GARBLED = new RegExp(
  [
    // An accented letter. Portuguese capitals such as "IRMÃ”" have no small letter beside them.
    `Ã(?:(?<=[a-z]Ã)${TRAIL}|${TRAIL}(?=[a-z]))`,
    // Currency signs, the degree sign, dashes and curly quotes.
    `Â[£¥°]|â[€‚\\x80\\x82]${TRAIL}`,
    // Two Japanese characters. One alone could be French: "é", a no-break space and "»".
    `(?:[ã-é]${TRAIL}{2}){2}`,
    // Half of a surrogate pair.
    "[\\uD800-\\uDBFF](?![\\uDC00-\\uDFFF])|[\\uDC00-\\uDFFF](?<![\\uD800-\\uDBFF].)",
  ].join("|"),
);

const findGarbled = (text: string): string | undefined => GARBLED.exec(text)?.[0];

export default defineRule({
  id: "mi/garbled-text",
  severity: "warning",
  summary: "Text or a cell was decoded with the wrong encoding, or cut inside a character.",
  why: 'UTF-8 that is read as Latin-1 turns "Müller" into "MÃ¼ller", and half of a surrogate pair cannot be drawn or saved as UTF-8.',
  hint: 'Decode as UTF-8 at every hop, and shorten text by characters. Python\'s requests reads text/event-stream as Latin-1 unless you set response.encoding = "utf-8".',
  examples: () => ({
    bad: run(intent, table({ type: "string" }, "MÃ¼ller GmbH")),
    good: run(intent, table({ type: "string" }, "Müller GmbH")),
  }),
  create: (report) =>
    checkVisibleText(report, {
      inCell: findGarbled,
      inMessage: findGarbled,
      explanation: "which is UTF-8 read as Latin-1, or half of a character",
    }),
});
