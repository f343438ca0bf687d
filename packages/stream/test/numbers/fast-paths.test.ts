// Each fast path against the plain way of getting the same answer.
import { expect, it } from "vitest";
import { describeCharacter } from "../../src/numbers/character-traits.ts";
import * as characters from "../../src/numbers/characters.ts";
import { readWords } from "../../src/numbers/lexicon.ts";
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
