// Each fast path against the plain way of getting the same answer.
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { describeCharacter } from "../../src/numbers/character-traits.ts";
import * as characters from "../../src/numbers/characters.ts";
import { readWords } from "../../src/numbers/lexicon.ts";
import { SortedValues } from "../../src/numbers/sorted-values.ts";
import { childOf, TRIE_ROOT } from "../../src/numbers/word-trie.ts";
import { sensesByWord } from "../../src/numbers/words/compile.ts";

const words = sensesByWord();

function sensesInTrie(word) {
  let node = TRIE_ROOT;
  for (let at = 0; node && at < word.length; at++) node = childOf(node, word.charCodeAt(at));
  return node?.senses;
}

it("has in the trie what a map of the tables has, for each word and its near misses", () => {
  const keys = [...words.keys()].flatMap((word) => [
    word,
    word.slice(0, -1),
    `${word}s`,
    `${word}\t`,
  ]);
  expect(keys.length).toBeGreaterThan(0);
  expect(keys.map(sensesInTrie)).toEqual(keys.map((key) => words.get(key)));
});

it("reads every word of the tables whole", () => {
  const spellings = [...words].map(([word, [{ spelling }]]) => spelling || word);
  expect(spellings.filter((word) => readWords(word, 0)?.at(-1).end !== word.length)).toEqual([]);
});

it("answers a range query as a search of every value does, between additions too", async () => {
  const value = fc.integer({ min: 0, max: 300 });
  const step = fc.tuple(fc.array(value, { maxLength: 4 }), value, fc.nat(5));
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    const sorted = new SortedValues();
    const all = [];
    for (const [added, low, width] of steps) {
      for (const number of added) sorted.add(number);
      all.push(...added);
      const high = low + width;
      expect(sorted.hasBetween(low, high)).toBe(all.some((one) => one >= low && one <= high));
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

it("remembers of each code unit what describing it afresh gives", () => {
  const codes = Array.from({ length: 0x10000 }, (_, code) => code);
  const differing = codes.filter((code) => {
    const { isLetter, digit, folded } = describeCharacter(String.fromCharCode(code));
    return (
      characters.isLetter(code) !== isLetter ||
      characters.digitValue(code) !== digit ||
      characters.foldForLookup(code) !== folded
    );
  });
  expect(differing).toEqual([]);
});
