import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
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
