import { describe, expect, it } from "vitest";
import { findNumbers } from "../../src/numbers/index.ts";
import { SENTENCES } from "./sentences.ts";

describe.each(Object.entries(SENTENCES))("%s", (_, [claims, framing]) => {
  it.each(claims)("finds a claim in: %s", (text) => {
    expect(findNumbers(text).map(({ tier }) => tier)).toContain("claim");
  });

  it.each(framing)("finds nothing in: %s", (text) => {
    expect(findNumbers(text)).toEqual([]);
  });
});

it.each(["attention", "mitigation", "feminine", "fourni", "attendue", "karibuni", "Motte"])(
  "does not read %s as a chain of numerals from several languages",
  (word) => {
    expect(findNumbers(`the ${word} here, and the ${word} in 2026`)).toEqual([]);
  },
);
