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
