import { expect, it } from "vitest";
import { custom, data, intent, run, spec } from "../src/samples.ts";
import { findingsOf } from "./support/check.ts";

const linesOf = (example) => findingsOf(example).map(({ rule, message }) => `${rule}: ${message}`);
const followups = (...questions) => custom("mi.followups", { questions });

it.each([
  ["a valid one", run(intent, followups("And by site?")), []],
  ["a wrong shape", run(intent, followups()), [/^mi\/invalid-payload: .*questions/]],
  ["a misspelled name", run(intent, custom("mi.follow-ups", {})), [/Did you mean "mi.followups"/]],
  ["one with no intent", run(followups("And by site?")), [/^mi\/intent-missing/]],
  [
    "an early figure",
    run(intent, spec, followups("Why 37%?"), data()),
    [/^mi\/number-before-data/],
  ],
  ["garbled prose", run(intent, followups("And MÃ¼ller?")), [/^mi\/garbled-text: mi.followups/]],
  ["a leaked value", run(intent, followups("And [object Object]?")), [/^mi\/leaked-value/]],
  [
    "a figure after the data",
    run(intent, spec, data(), followups("Why 37%?")),
    [/^mi\/ungrounded-number/],
  ],
  ["a backed figure", run(intent, spec, data(), followups("Why $1.8M?")), []],
])("judges a declared payload: %s", (_, example, expected) => {
  expect(linesOf(example)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
