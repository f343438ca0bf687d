import { expect, it } from "vitest";
import { findNumbers } from "../../src/numbers/index.ts";

it("finds a claim after any UTF-16 code unit", () => {
  const missed = [];
  for (let code = 0; code <= 0xffff; code++) {
    const character = String.fromCharCode(code);
    const found = findNumbers(`a${character}b ${character}7${character} and spend rose 12%.`);
    if (found.at(-1)?.text !== "12%") missed.push(code.toString(16));
  }
  expect(missed).toEqual([]);
});

it("reads the digits of every decimal numbering system as Intl writes them", () => {
  const written = Intl.supportedValuesOf("numberingSystem")
    .map((numberingSystem) =>
      (9081726354).toLocaleString("en", { numberingSystem, useGrouping: false }),
    )
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  const misread = written.filter(
    (digits) => findNumbers(`$${digits}`)[0]?.readings[0].value !== 9081726354,
  );
  expect(misread).toEqual([]);
});

it.each([
  ["an emoji's variation selector", "⚠️five percent", "five percent"],
  ["a soft hyphen", "12 Pro\u00adzent", "12 Pro\u00adzent"],
  ["a currency sign of an alphabet's own", "֏ 12", "֏ 12"],
])("finds a claim beside %s", (_, text, claim) => {
  expect(findNumbers(text)).toMatchObject([{ text: claim, tier: "claim" }]);
});
