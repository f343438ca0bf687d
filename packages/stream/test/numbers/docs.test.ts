import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { findNumbers, KnownValues } from "../../src/numbers/index.ts";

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
      const given = new KnownValues("same");
      given.addText(request);
      return findNumbers(text)
        .filter((number) => !given.has(number))
        .map(({ tier }) => tier);
    });
}

it.each(["value", "count", "harmless"])("has the manual's rates for %s sentences", (kind) => {
  const sentences = tiersOf(kind);
  const errors = sentences.filter((tiers) => tiers.includes("claim")).length;
  const silent = sentences.filter((tiers) => tiers.length === 0).length;
  const row = page.split("\n").find((line) => line.startsWith(`| \`${kind}\``));
  expect(row.split("|").slice(2, -1).map(Number)).toEqual([
    sentences.length,
    errors,
    sentences.length - errors - silent,
    silent,
  ]);
});
