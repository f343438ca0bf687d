import { expect, it } from "vitest";
import { keyOf } from "../../src/figures/check/text/word-key.ts";
import { randomNumbers } from "./check-fixtures.ts";

function plainKey(word) {
  let letters = 0;
  return [...word.replace(/\p{M}/gu, "")]
    .filter((character) => /\d/.test(character) || letters++ < 4)
    .join("");
}

it("groups words as their first four letters and their digits do", () => {
  const random = randomNumbers(16);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const alphabets = ["abnor019", "ганеч12\u0301", "سلمن\u064e\u0650", "東京鋼材"];
  const keyByPlain = new Map();
  const plainByKey = new Map();
  for (let count = 0; count < 5000; count++) {
    const alphabet = pick(alphabets);
    const word = Array.from({ length: pick([1, 2, 4, 5, 7]) }, () => pick(alphabet)).join("");
    const key = keyOf(`x ${word} y`, 2, 2 + word.length);
    const plain = plainKey(word);
    expect(keyByPlain.get(plain) ?? key, word).toBe(key);
    expect(plainByKey.get(key) ?? plain, word).toBe(plain);
    keyByPlain.set(plain, key);
    plainByKey.set(key, plain);
  }
});
