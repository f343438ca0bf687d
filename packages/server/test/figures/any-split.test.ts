import { RunModel } from "@mi-wire/stream";
import { RunFigures } from "@mi-wire/stream/figures";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { around } from "./support.ts";

const PIECES = [
  ...[
    "Alder",
    "Birch",
    "has",
    "the total is",
    "St.",
    "approx.",
    "U.S.",
    "Booking.com",
    "3M",
    "Dezember",
  ],
  ...[
    "$17.8M",
    "$9.3M",
    "$27.1M",
    "47%",
    "4.2 million",
    "twelve percent",
    "two",
    "two million",
    "USD 500",
  ],
  ...[
    "1.234,56 €",
    "1億2000万円",
    "١٢٪",
    "2026",
    "2019.50 EUR",
    "31",
    "10-15%",
    "-3%",
    "PO-4471",
    "$",
    "5",
  ],
  ...[
    " ",
    " ",
    " ",
    " ",
    " ",
    ". ",
    ". ",
    ".",
    ", ",
    "! ",
    "?",
    "。",
    "\n",
    "\n\n",
    "\r\n",
    "\n- ",
    "\n1. ",
  ],
  ...[
    "**",
    "_",
    "`",
    "``",
    "\n```\n",
    "\n~~~sql\n",
    "\n| ",
    " | ",
    "|\n",
    "(",
    ")",
    '"',
    "📊",
    "[…]",
  ],
];
const piece = fc.oneof(
  { weight: 60, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 3, arbitrary: fc.string({ unit: "grapheme", maxLength: 4 }) },
  { weight: 1, arbitrary: fc.constantFrom("word ".repeat(195), "あ".repeat(990)) },
);
const text = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
const sizes = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 5 });

/** By code units, so a token may end inside a character. */
function split(whole, lengths) {
  const tokens = [];
  for (let at = 0; at < whole.length; at += tokens.at(-1).length)
    tokens.push(whole.slice(at, at + lengths[tokens.length % lengths.length]));
  return tokens;
}

/** The figures of the agent's own stream, as the linter finds them. */
function figuresInAgentsStream(events, early, late) {
  const model = new RunModel();
  const figures = new RunFigures(model);
  const [intent, spec, data] = events.filter(({ name }) => name && name !== "mi.figures");
  const say = (delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta });
  const start = { type: "TEXT_MESSAGE_START", messageId: "m" };
  for (const event of [intent, spec, start, say(early), data, say(late)])
    figures.apply(event, model.apply(event));
  figures.end();
  return figures.all;
}

const withoutEmphasis = (shown) => shown.replace(/[*_]/g, "");
const withoutWidgetIds = (figures = []) =>
  JSON.stringify(figures, (key, value) => (key === "widgetId" ? undefined : value));

it.each(["mark", "strict", "observe"])(
  "changes nothing but masked figures in the mode %s, with the same verdicts for any split",
  async (mode) => {
    const seen = new Set();
    const property = fc.asyncProperty(text, text, sizes, async (early, late, lengths) => {
      const options = { figures: mode };
      const { turn, events } = await around([early], [late], options);
      const inTokens = (await around(split(early, lengths), split(late, lengths), options)).turn;
      expect(inTokens.text).toBe(turn.text);
      expect(withoutWidgetIds(inTokens.figures)).toBe(withoutWidgetIds(turn.figures));

      const agents = early + late;
      const shown = turn.figures ?? [];
      const expected = figuresInAgentsStream(events, early, late);
      let restored = turn.text;
      for (const [index, figure] of [...expected.entries()].reverse()) {
        const mustMask =
          figure.verdict !== "backed" &&
          (mode === "strict" || (mode === "mark" && figure.wasWrittenEarly));
        const mark = shown.filter(({ source, verdict }) => source || verdict !== "backed")[index];
        expect([mark.verdict, Boolean(mark.masked)]).toEqual([figure.verdict, mustMask]);
        const own = agents.slice(figure.start, figure.end);
        expect(turn.text.slice(mark.start, mark.end).replace("]\u2060", "]")).toBe(
          mustMask ? "[…]" : own,
        );
        if (mustMask)
          restored =
            restored.slice(0, mark.start) + withoutEmphasis(own) + restored.slice(mark.end);
        seen.add(figure.verdict);
      }
      expect(withoutEmphasis(restored)).toBe(withoutEmphasis(agents));
      expect(turn.text.replace(/[^*_]/g, "")).toBe(agents.replace(/[^*_]/g, ""));
    });
    await fc.assert(property, { seed: 16, numRuns: 300 });
    expect([...seen].sort()).toEqual(["backed", "conflict", "unverified"]);
  },
);
