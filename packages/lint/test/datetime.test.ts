import { expect, test } from "vitest";
import { lint } from "../src/index.ts";
import { intent, run, say, table } from "../src/samples.ts";

const times = (...cells) => table({ type: "datetime" }, ...cells);
const findingsOf = (...frames) => lint(run(intent, frames).capture).findings;
const rulesOf = (...frames) => findingsOf(...frames).map(({ rule }) => rule);
const deliveries = times("2026-10-01T06:45:17Z", "2026-10-01T14:30:00.123456+02:00", null);

test.each([
  "The peak was at 14:30.",
  "It came at 2:30 pm on 1 October 2026.",
  "It came at 8:45 am, local time.",
  "It came at 6 am.",
  "Sie kam um 14.30 Uhr.",
  "Elle est arrivée à 14 h 30.",
  "14時30分に届きました。",
])("a time of day is no made-up figure: %s", (text) => {
  expect(rulesOf(deliveries, say(text))).toEqual([]);
});

test.each(["45 orders were late.", "17 orders were late."])(
  "the minutes and seconds of a time back no count: %s",
  (text) => {
    expect(rulesOf(deliveries, say(text))).toEqual(["mi/ungrounded-number"]);
  },
);

test.each([
  ["2026-10-01T06:00:00", "a time with no time zone"],
  ["2026-10-01 06:00:00.123", "a time with no time zone"],
  ["2026-10-01", "not an RFC 3339 time"],
  ["2026-02-30T06:00:00Z", "not an RFC 3339 time"],
  ["2026-10-01 06:00:00+00", "not an RFC 3339 time"],
])("%s is refused as %s", (cell, cause) => {
  expect(findingsOf(times(cell))).toMatchObject([
    { rule: "mi/widget-mismatch", message: expect.stringContaining(cause) },
  ]);
});

test.each(["0001-01-01T00:00:00Z", "1970-01-21T17:26:14Z", "9999-12-31T23:59:59.999999+00:00"])(
  "%s is a placeholder for no time",
  (cell) => {
    expect(rulesOf(times(cell))).toEqual(["mi/implausible-value"]);
  },
);
