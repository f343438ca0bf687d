import { describe, expect, it } from "vitest";
import { check, outcome, SUPPLIERS, sourcesOf, table } from "./check-fixtures.ts";

const shares = (rows) => sourcesOf(table({ name: "text", share: "percent" }, rows));

function cases(sources, list) {
  it.each(list)("%j: %s", (sentence, expected) => {
    expect(outcome(sources, sentence)).toBe(expected);
  });
}

describe("a fact and a formula that both give a figure", () => {
  // Norvik and Brückner have 56.3% of the spend.
  const sentence = {
    before: "Norvik and Brückner lead.",
    text: "Together they account for 56% of all spend.",
  };
  const withFact = (value) => {
    const sources = sourcesOf(SUPPLIERS);
    sources.addFacts([{ id: "top_share", value, format: "percent" }]);
    return sources;
  };

  it("name the fact", () => {
    expect(outcome(sourcesOf(SUPPLIERS), sentence)).toBe("share");
    expect(check(withFact(0.56), sentence)[0].source).toMatchObject({ factId: "top_share" });
  });

  it("name the formula if the fact is its result", () => {
    expect(outcome(withFact(11_542 / 20_500), sentence)).toBe("share");
  });
});

describe("labels that share words", () => {
  cases(
    shares([
      ["Rail", 0.31],
      ["Road and rail", 0.23],
      ["Air", 0.02],
      ["Sea", 0.44],
    ]),
    [
      ["In all, 31% went by rail, and 23% by road and rail.", "cell cell"],
      ["In all, 44% went by rail, and 23% by road and rail.", "conflict cell"],
      ["In two of the plants, 44% went by air.", "- conflict"],
    ],
  );
  cases(
    shares([
      ["Premium", 0.12],
      ["No contract", 0.66],
    ]),
    [
      ["Only 66% have a contract premium.", "conflict"],
      ["Some 66% lack a contract.", "cell"],
    ],
  );
  cases(shares(Array.from({ length: 700 }, (_, row) => [`Supplier ${row + 100}`, row / 1000])), [
    ["Supplier 750 has 65%.", "- cell"],
    ["Supplier 750 has 12%.", "- conflict"],
  ]);
});

describe("a series of percents", () => {
  cases(
    shares([
      ["2019", 0.12],
      ["2020", 0.18],
      ["2021", 0.3],
      ["2022", 0.36],
    ]),
    [
      ["It rose from 12% in 2019 to 36% in 2022, most of all after 2020.", "cell cell"],
      ["It rose from 30% in 2019 to 36% in 2022, and 2021 was good.", "conflict cell"],
      ["The rate rose from 24% to 36%.", "unverified cell"],
      ["The rate rose from 12% to 36% (24 points).", "cell cell difference"],
    ],
  );
});

describe("Russian", () => {
  cases(
    shares([
      ["Гана", 0.11],
      ["Чад", 0.23],
      ["Сельская местность", 0.37],
      ["Северный", 0.48],
      ["Высшее", 0.59],
    ]),
    [
      ["В Гане доля равна 11%, а в Чаде 23%.", "cell cell"],
      ["В Гане она равна 23%.", "conflict"],
      ["В Чаде она равна 11%.", "conflict"],
      ["В сельской местности она равна 48%.", "conflict"],
      ["В Северном регионе она равна 37%.", "conflict"],
      ["Среди женщин с высшим образованием это 37%.", "conflict"],
      ["В Гане и Чаде это 23% и 11% соответственно.", "conflict conflict"],
      ["В Гане это около 10%, меньше, чем в Чаде.", "cell"],
      ["В Чаде на 12 процентных пунктов больше, чем в Гане.", "difference"],
    ],
  );
  cases(
    shares([
      ["2024-03", 0.11],
      ["2024-05", 0.23],
    ]),
    [
      ["В марте это 11%.", "cell"],
      ["В мае это 11%.", "conflict"],
    ],
  );
});
