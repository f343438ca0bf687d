import { describe, expect, it } from "vitest";
import { findNumbers, KnownValues } from "../../src/numbers/index.ts";

function accounts(match, source, text) {
  const known = new KnownValues(match);
  if (typeof source === "number") known.addNumber(source);
  else known.addText(source);
  return known.has(findNumbers(text)[0]);
}

describe("KnownValues", () => {
  it.each([
    ["over $5M", "5 million", true],
    ["over 5000000", "$5 million", true],
    [4_100_000, "$4.1M", true],
    ["over 10%", "ten percent", true],
    [0.1, "10%", true],
    ["top 5", "5 suppliers", true],
    ["top 5", "5%", false],
    ["top 5", "$5", false],
    ["top 5", "$5 million", false],
    ["in 2026", "$2026", false],
    [5, "5%", false],
    [5, "500%", false],
    [4_213_900, "4.2 million", false],
  ])("same: %j accounts for %j: %j", (source, text, expected) => {
    expect(accounts("same", source, text)).toBe(expected);
  });

  it.each([
    [4_213_900, "4.2 million", true],
    [4_213_900, "4,200,000", true],
    [4_213_900, "421万", true],
    [4_213_900, "4.3 million", false],
    [4_213_900, "4.20 million", false],
    [4_213_900, "4.2 billion", false],
    [4_600, "5,000", false],
    [0.1204, "12%", true],
    [12.04, "12%", true],
    ["12.04%", "12%", true],
    [0.126, "12%", false],
    [-0.03, "fell 3%", true],
    [0.0035, "35 bps", true],
    [0.31, "3割", true],
    [0.45, "45p", true],
    [45, "45p", true],
    [4.5, "45p", false],
    [0.06, "six to eight percent", true],
    [0.14, "six to eight percent", false],
    [1234, "1.234", true],
    [10_200_000, "10 to 15 million", true],
    [Number.NaN, "12%", false],
  ])("rounded: %j accounts for %j: %j", (source, text, expected) => {
    expect(accounts("rounded", source, text)).toBe(expected);
  });

  it("takes values between questions, and never adds them up", () => {
    const known = new KnownValues("rounded");
    const has = (value) => known.has(findNumbers(`$${value}`)[0]);
    for (let index = 0; index < 500; index++) {
      const value = ((index * 7919) % 500) * 10 + 3;
      expect(has(value)).toBe(false);
      known.addNumber(value);
      expect(has(value)).toBe(true);
    }
    expect([has(3), has(13), has(16)]).toEqual([true, true, false]);
  });
});
