import { expect, it } from "vitest";
import { LEXICON } from "../../src/numbers/generated/lexicon.ts";
import { readWord } from "../../src/numbers/lexicon.ts";

it("finds every word of the tables", () => {
  const spellings = LEXICON.trimEnd()
    .split("\n")
    .map((line) => {
      const [word, senses] = line.split("\t");
      return senses.split(";")[0].split(",")[3] ?? word;
    });
  expect(spellings.length).toBeGreaterThan(0);
  expect(spellings.filter((word) => readWord(word, 0, []) !== word.length)).toEqual([]);
});
