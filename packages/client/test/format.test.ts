import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createFormatter } from "../src/format/index.ts";
import { de } from "../src/labels/de.ts";
import { en } from "../src/labels/en.ts";
import { fr } from "../src/labels/fr.ts";
import { ja } from "../src/labels/ja.ts";

const format = createFormatter(en);
const basis = {
  records: { count: 1204, unit: "contract" },
  entities: [{ count: 1, unit: "category" }],
  excluded: [{ count: 2, unit: "contract", reason: "duplicate" }],
};

afterEach(() => vi.unstubAllEnvs());

describe("ids", () => {
  test("a registered id has its label", () => {
    expect(format.step("assess_impact")).toBe("Assessing the impact…");
    expect(format.intent("data_question")).toBe("Question about your data");
    expect(format.action("expedite_order")).toBe("Expedite the order");
    expect(format.error("query_failed")).toBe("The data could not be loaded.");
    expect(format.error("unauthenticated")).toBe("Please sign in again.");
  });

  test.each(["not_a_registered_id", "toString", "__proto__", "", undefined])(
    "%j is unknown",
    (id) => {
      expect(format.step(id)).toBe("Working…");
      expect(format.intent(id)).toBe("");
      expect(format.action(id)).toBe("");
      expect(format.error(id)).toBe("Something went wrong.");
      expect(format.basis({ excluded: [{ count: 1500, unit: id, reason: id }] })).toBe(
        "Excludes 1,500",
      );
    },
  );
});

describe("the footer", () => {
  test.each([
    [en, "Based on 1,204 contracts, 1 category · Excludes 2 contracts (duplicate)"],
    [de, "Grundlage: 1.204 Verträge, 1 Kategorie · Nicht enthalten: 2 Verträge (Duplikat)"],
    [fr, "Sur la base de 1\u202f204 contrats, 1 catégorie · Hors 2 contrats (doublon)"],
    [ja, "対象：契約1,204件、カテゴリ1件 · 除外：契約2件（重複）"],
  ])("in $language", (labels, footer) => {
    expect(createFormatter(labels).basis(basis)).toBe(footer);
  });

  test("plurals follow the labels' language, and digits the locale", () => {
    const of = (count) => ({ records: { count, unit: "contract" } });
    expect(createFormatter(fr).basis(of(0))).toBe("Sur la base de 0 contrat");
    expect(createFormatter(fr, "en").basis(of(1e6))).toBe("Sur la base de 1,000,000 contrats");
    expect(createFormatter(en, "fr").basis(of(0))).toBe("Based on 0 contracts");
  });

  test("is empty when nothing is known", () => {
    expect(format.basis()).toBe("");
    expect(format.basis({ entities: [], queryId: "q-1" })).toBe("");
  });

  test("gives the time of the data in the user's zone", () => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    expect(createFormatter(de).basis({ asOf: "2026-03-31T20:00:00Z" })).toBe(
      "Stand: 01.04.2026, 05:00",
    );
    expect(format.basis({ asOf: "$& {value}" })).toBe("As of $& {value}");
  });
});

test("the notice for withheld has no count, as 0.1.0 counted sentences and not figures", () => {
  for (const labels of [en, de, fr, ja])
    for (const count of [1, 2]) expect(createFormatter(labels).withheld(count)).toMatch(/^\D+$/);
  expect([format.withheld(0), format.withheld()]).toEqual(["", ""]);
});

describe("cells", () => {
  test.each([
    [1234.5, { format: "currency", currency: "USD" }, "$1,234.50"],
    [1234, { format: "currency", currency: "JPY" }, "¥1,234"],
    [1234.5, { format: "currency", currency: "dollars" }, "1,234.5"],
    [1234.5, { format: "currency" }, "1,234.5"],
    [1234.5, { format: "furlongs" }, "1,234.5"],
    [0.12, { format: "percent" }, "12%"],
    [0.00002, { format: "percent" }, "0.002%"],
    [-0.001, { format: "currency", currency: "USD" }, "-$0.001"],
    [0.00423, { format: "currency", currency: "USD" }, "$0.0042"],
    [0.005, { format: "currency", currency: "USD" }, "$0.01"],
    [0.5, { format: "currency", currency: "USD" }, "$0.50"],
    [-0.4, { format: "currency", currency: "JPY" }, "-¥0.4"],
    [-0, { format: "currency", currency: "USD" }, "$0.00"],
    [0.3 - 0.1 - 0.2, { format: "currency", currency: "USD" }, "$0.00"],
    [-0, { format: "percent" }, "0%"],
    [-0, undefined, "0"],
    [0.999996, { format: "percent" }, "99.99%"],
    [0.7 + 0.2 + 0.1, { format: "percent" }, "100%"],
    [1, { format: "percent" }, "100%"],
    [1.5, { format: "percent" }, "150%"],
    [0.0004, undefined, "0.0004"],
    [0, { format: "count" }, "0"],
    [null, { format: "currency", currency: "USD" }, "–"],
    [undefined, { type: "number" }, "–"],
    [true, { type: "boolean" }, "Yes"],
    [false, { type: "boolean" }, "No"],
    ["00123", { type: "number" }, "00123"],
    ["2026-03-01", { type: "string" }, "2026-03-01"],
    ["2026-02-30", { type: "date" }, "2026-02-30"],
    ["Q1", { type: "date" }, "Q1"],
    ["5", { type: "datetime" }, "5"],
    ["2026-03-01T06:00:00", { type: "datetime" }, "2026-03-01T06:00:00"],
  ])("%j as %j is %s", (value, column, text) => {
    expect(format.cell(value, column)).toBe(text);
  });

  test.each(["America/Los_Angeles", "Pacific/Kiritimati"])(
    "a date does not shift in %s",
    (zone) => {
      vi.stubEnv("TZ", zone);
      expect(createFormatter(en).cell("2026-03-01", { type: "date" })).toBe("Mar 1, 2026");
    },
  );

  test("a malformed locale gives way to the labels' language", () => {
    expect(createFormatter(de, "en_US").cell(1234.5)).toBe("1.234,5");
  });

  test("any value, column and locale give text", async () => {
    const word = (...known) => fc.oneof(fc.string(), fc.constantFrom(...known, undefined));
    const column = fc.record({
      type: word("date"),
      format: word("currency", "percent"),
      currency: word("EUR"),
    });
    const value = fc.oneof(fc.double(), fc.boolean(), word("2026-01-01", null));
    await fc.assert(
      fc.property(value, column, word("de-CH"), (value, column, locale) => {
        expect(createFormatter(en, locale).cell(value, column)).toBeTypeOf("string");
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test.each([
  ["Asia/Tokyo", "02.03.2026, 07:30"],
  ["America/New_York", "01.03.2026, 17:30"],
])("a datetime is shown in the user's time zone, %s", (zone, expected) => {
  vi.stubEnv("TZ", zone);
  expect(createFormatter(de).cell("2026-03-01T23:30:00+01:00", { type: "datetime" })).toBe(
    expected,
  );
});
