import { describe, expect, it } from "vitest";
import {
  asked,
  custom,
  data,
  edited,
  intent,
  interrupted,
  run,
  say,
  secondRun,
  spec,
  sse,
  started,
  step,
} from "../src/samples.ts";
import { brief, findingsOf } from "./support/check.ts";

describe("a producer's habit is named once", () => {
  it.each([
    [(text) => text.replaceAll("\n", "\\n"), "a backslash and an n"],
    [(text) => text.replace(/\{.*\}/g, "b'$&'"), "Python bytes"],
    [(text) => text.replace(/\{.*\}/g, "type=<EventType>"), "at character 1"],
  ])("%#", (edit, reason) => {
    expect(findingsOf(edited(run(intent, say("Hello.")), edit))).toMatchObject([
      { rule: "sse/invalid-json", frame: 0, message: expect.stringContaining(reason) },
    ]);
  });
});

describe("figures are not blamed for another fault", () => {
  const cutAfter = (text) => brief(sse(started, intent, spec, data(), say(text).slice(0, 2)));

  it("when the stream is cut inside one", () => {
    expect(cutAfter("Spend was $1.")).toEqual(["ag-ui/truncated@5"]);
    expect(cutAfter("Spend was $1.8 mil")).toEqual(["ag-ui/truncated@5"]);
    expect(cutAfter("Spend was $7 million in the")).toContain("mi/ungrounded-number@5?");
  });

  it("when the query ran and its data frame was never sent", () => {
    const claim = say("Up 12%.");
    expect(brief(run(intent, spec, step("query_data"), claim))).toEqual(["mi/widget-unresolved@2"]);
    expect(brief(run(intent, spec, claim, step("query_data")))).toEqual([
      "mi/widget-unresolved@2",
      "mi/number-before-data@4",
    ]);
  });

  it("when the messages that gave them have no id", () => {
    const messages = ["Hello", "Orders over $5M?"].map((content) => ({ role: "user", content }));
    const answer = run(intent, spec, say("Orders above $5 million."), data());
    expect(brief(asked(answer, { messages }))).toEqual(["ag-ui/invalid-request"]);
  });
});

it.each([{ interruptId: "i1", status: "abandoned" }, { status: "cancelled" }])(
  "takes the faulty entry %j for a resume",
  (entry) => {
    const capture = sse(started, interrupted("i1"), secondRun());
    const example = asked(capture, { runId: "r2", resume: [entry] });
    expect(brief(example, { profile: "ag-ui" })).toEqual(["ag-ui/invalid-request"]);
    expect(brief(asked(run(), { resume: [entry] }))).toEqual(["ag-ui/invalid-request"]);
  },
);

it("quotes the faulty cell of a frame of over a megabyte", () => {
  const { value } = data();
  const rows = [
    ...Array(80_000).fill(value.widgetData.rows[0]),
    ...data("oops").value.widgetData.rows,
  ];
  const large = custom("mi.widget", { ...value, widgetData: { rows } });
  expect(findingsOf(run(intent, spec, large))).toMatchObject([
    { rule: "mi/widget-mismatch", excerpt: expect.stringContaining('"oops"') },
  ]);
});
