import { describe, expect, it } from "vitest";
import { custom, edited, finished, intent, run, say, sse, started, table } from "../src/samples.ts";
import { brief, findingsOf } from "./support/check.ts";

const messagesOf = (example) => findingsOf(example).map(({ message }) => message);
const inCell = (text) => brief(run(intent, table({ type: "string" }, text)));

describe("a finding names the cause", () => {
  it("of a number that is too large to hold", () => {
    const example = edited(run(intent, table({ type: "number" }, 7)), (text) =>
      text.replace('"value":7', '"value":1e999'),
    );
    expect(messagesOf(example)).toEqual([expect.stringContaining("It is Infinity.")]);
  });

  it.each([
    [1790000000, "seconds"],
    [1790000000.25, "seconds"],
    [1790000000000000, "microseconds"],
    [1790000000000000000, "nanoseconds"],
  ])("of the timestamp %d", (timestamp, unit) => {
    expect(messagesOf(sse({ ...started, timestamp }, intent, finished))).toEqual([
      expect.stringContaining(`is in ${unit}, not milliseconds`),
    ]);
  });

  it.each([
    ["an intent", run(custom("mi.intent", '{"intent":"general_question"}'))],
    ["a result", sse(started, intent, { ...finished, result: '{"answer":"refused"}' })],
    [
      "rows",
      run(
        intent,
        table({ type: "number" })[0],
        custom("mi.widget", {
          phase: "data",
          widgetId: "w1",
          widgetData: { rows: '[{"value":1}]' },
          basis: {},
        }),
      ),
    ],
  ])("of %s sent as a JSON string", (_, example) => {
    expect(findingsOf(example)).toMatchObject([
      {
        message: expect.stringContaining("JSON string, so it was encoded twice"),
        hint: expect.stringContaining("model_dump()"),
      },
    ]);
  });

  it("of an id that was sent as a number, once", () => {
    expect(brief(run(intent, table({ type: "string" }, 2 ** 60)))).toEqual(["mi/rounded-number@3"]);
  });

  it("of a rounded filter value", () => {
    const filters = [{ field: "order", values: [1, 2 ** 60] }];
    expect(messagesOf(run(custom("mi.intent", { intent: "data_question", filters })))).toEqual([
      expect.stringContaining("$.value.filters[0].values[1]"),
    ]);
  });
});

describe("the assistant's text", () => {
  const general = custom("mi.intent", { intent: "general_question" });
  const inText = (text) => findingsOf(run(general, say(text))).map(({ rule }) => rule);

  it.each([
    "Your top supplier is [object Promise].",
    "You spent $undefined this year.",
    "You spent None on freight.",
    "On-time delivery was nan%.",
    "Total spend was NaN.",
    "The largest is b'Acme'.",
    "The total is np.float64(x).",
    "Spend rose by %!d(string=x).",
    "undefinedThe largest is Acme.",
    "The largest is Acme.None",
    "You spent {total} this year.",
    "You spent {{ total }} this year.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an unfilled slot is the fault
    "You spent ${total} this year.",
    "You spent {total:,.2f} this year.",
  ])("%j holds a leaked value", (text) => {
    expect(inText(text)).toEqual(["mi/leaked-value"]);
  });

  it.each([
    "None of them is late.",
    "Risk: None",
    "We spent none of it.",
    "Growth is undefined, as last year's spend is null.",
    "Rows with NaN values were left out.",
    "The share is $\\frac{spend}{total}$, in \\text{percent}.",
    "Open /orders/{id} to see it.",
    "JavaScript prints `[object Object]`.\n```js\nconst { total } = NaN;\n```",
  ])("%j is clean", (text) => {
    expect(inText(text)).toEqual([]);
  });

  it("is checked only where the user reads it", () => {
    const [start, ...rest] = say("[object Object]");
    expect(brief(run(general, { ...start, role: "user" }, rest))).toEqual([]);
  });
});

it("finds U+FFFD in a cell when it is escaped, and not the text of that escape", () => {
  const escaped = (text) => text.replace("@", "\\ufffd");
  expect(brief(edited(run(intent, table({ type: "string" }, "M@ller")), escaped))).toEqual([
    "sse/replacement-character@3?",
  ]);
  expect(inCell("\\ufffd")).toEqual([]);
});

describe("a cell", () => {
  it.each([
    "[object Object]",
    "Invalid Date",
    "undefined",
    "NaT",
    "<NA>",
    "b'Acme'",
    "Decimal('1.50')",
    "<memory at 0x7f3a2c1b4d00>",
    "<nil>",
    "[B@1b6d3586",
    "System.Byte[]",
    "1.2345678901234568e+17",
  ])("of %s is a leaked value", (text) => {
    expect(inCell(text)).toEqual(["mi/leaked-value@3?"]);
  });

  it.each([
    "SociÃ©tÃ©",
    "Ã–sterreich",
    "Â£ sterling",
    "Oslo â€“ Bergen",
    Buffer.from("東京").toString("latin1"),
    "Parcels 📦".slice(0, -1),
    "📦".slice(1),
  ])("of %j is garbled", (text) => {
    expect(inCell(text)).toEqual(["mi/garbled-text@3?"]);
  });

  it.each([
    "None",
    "Nan",
    "Nullarbor",
    "Bob's 'best'",
    "b'nai b'rith",
    "1E10",
    "SÃO PAULO",
    "“IRMÃ”",
    "«\u00a0été\u00a0»",
    "📦 東京",
  ])("of %s is clean", (text) => {
    expect(inCell(text)).toEqual([]);
  });
});
