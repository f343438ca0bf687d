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
