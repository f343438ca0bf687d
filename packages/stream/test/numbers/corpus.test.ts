import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findNumbers } from "../../src/numbers/index.ts";

const corpus = process.env.MI_WIRE_CORPUS;

function read(name) {
  const lines = readFileSync(`${corpus}/chart-text/${name}-dev.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const isClaim = (text) => findNumbers(text).some(({ tier }) => tier === "claim");

function claimRate(name, texts) {
  const claims = texts.filter(isClaim).length;
  console.info(`${name}: ${claims} of ${texts.length} hold a claim`);
  return claims / texts.length;
}

// The corpus has no labels. This picks out its claims without the scanner's tables.
const MARKED =
  /\p{Nd}\s*(?:[%٪]|per ?cent|pour ?cent|por cento|في الم|بالم|[mb]illion|thousand)|(?:[$€£%٪]|asilimia)\s*\p{Nd}/iu;

describe.skipIf(!corpus)("text that people wrote about tables", () => {
  it.each(["en", "fr", "pt", "ar", "sw"])("catches 95 in 100 marked claims in %s", (language) => {
    const claims = [...read("tata"), ...read("tatqa")]
      .filter(({ lang }) => lang === language)
      .flatMap(({ sentences }) => sentences)
      .filter((sentence) => MARKED.test(sentence));
    expect(claimRate(language, claims)).toBeGreaterThanOrEqual(0.95);
  });

  it("takes at most 1% of titles for claims", () => {
    const titles = read("tata").map(({ title }) => title);
    expect(claimRate("titles", titles)).toBeLessThanOrEqual(0.01);
  });

  it("takes at most 4% of questions for claims", () => {
    const questions = read("tatqa").flatMap((table) => table.questions);
    expect(claimRate("questions", questions)).toBeLessThanOrEqual(0.04);
  });
});
