import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkSentence, FigureSources } from "../../src/figures/check/index.ts";
import { findNumbers } from "../../src/numbers/index.ts";

const page = readFileSync(new URL("../../../../docs/numbers-in-text.md", import.meta.url), "utf8");

it("gives each example in the manual its tier", () => {
  const rows = [...page.matchAll(/^\| `(.+?)` +\| (claim|quantity|framing) +\|/gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, text, tier] of rows) {
    expect(
      findNumbers(text).map((number) => number.tier),
      text,
    ).toEqual(tier === "framing" ? [] : [tier]);
  }
});

/** The tiers in each sentence of a kind, less the values that its request gave. */
function tiersOf(kind) {
  const file = readFileSync(new URL("copilot-sentences.txt", import.meta.url), "utf8");
  return file
    .split(/^@\w+ /m)
    .map((section) => section.trim().split("\n"))
    .flatMap(([heading, ...lines]) => (heading === kind ? lines : []))
    .map((line) => {
      const [text, request = ""] = line.split(" || ");
      const sources = new FigureSources();
      sources.addUserText(request);
      const numbers = findNumbers(text);
      const verdicts = checkSentence({ text }, numbers, sources);
      return numbers
        .filter((_, index) => verdicts[index]?.verdict !== "backed")
        .map(({ tier }) => tier);
    });
}

/** The shares of a kind's sentences that give an error, and that give an error or a warning. */
function ratesOf(kind) {
  const sentences = tiersOf(kind);
  const errors = sentences.filter((tiers) => tiers.includes("claim")).length;
  const reported = sentences.filter((tiers) => tiers.length > 0).length;
  console.info(
    `${kind}: ${sentences.length} sentences, ${errors} errors, ${reported - errors} warnings only`,
  );
  return { errors: errors / sentences.length, reported: reported / sentences.length };
}

it("takes at least 95% of stated values for claims", () => {
  expect(ratesOf("value").errors).toBeGreaterThanOrEqual(0.95);
});

it("reports at least 70% of counts, and takes at most 5% for claims", () => {
  const { errors, reported } = ratesOf("count");
  expect(reported).toBeGreaterThanOrEqual(0.7);
  expect(errors).toBeLessThanOrEqual(0.05);
});

it("takes at most 8% of harmless sentences for claims, and reports at most a third", () => {
  const { errors, reported } = ratesOf("harmless");
  expect(errors).toBeLessThanOrEqual(0.08);
  expect(reported).toBeLessThanOrEqual(1 / 3);
});
