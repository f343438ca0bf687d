import { describe, expect, it } from "vitest";
import { findNumbers } from "../../src/numbers/index.ts";

const found = (text) => findNumbers(text).map((number) => `${number.tier} ${number.text}`);

describe("findNumbers", () => {
  it("gives the span and the first digit", () => {
    expect(findNumbers("Net was -$4.2M, or twelve percent.")).toMatchObject([
      { start: 8, end: 14, digitAt: 10, text: "-$4.2M", tier: "claim" },
      { start: 19, end: 33, digitAt: 19, text: "twelve percent", tier: "claim" },
    ]);
  });

  it.each([
    ["1.234", [1234, 1.234]],
    ["0.125", [0.125]],
    ["about .5%", [0.5]],
    ["1,234.5", [1234.5]],
    ["1.234,5", [1234.5]],
    ["1\u202f234\u202f567,5", [1234567.5]],
    ["12’500.25", [12500.25]],
    ["12,34,567", [1234567]],
    ["١٬٢٣٤٫٥", [1234.5]],
    ["１，２３４．５", [1234.5]],
    ["1億2000万円", [120e6]],
    ["三千五百万元", [35e6]],
    ["3억 5천만 원", [350e6]],
    ["2 crore 50 lakh", [25e6]],
    ["3 mil millones", [3e9]],
    ["milioni 4", [4e6]],
    ["4 billion", [4e9, 4e12]],
    ["two hundred and five thousand", [205e3]],
    ["zweihundertfünfundzwanzig Euro", [225]],
    ["quatre-vingt-douze pour cent", [92]],
    ["half a million", [5e5]],
    ["treinta y cinco por ciento", [35]],
    ["25 cents", [25, 0.25]],
  ])("reads %s", (text, values) => {
    expect(findNumbers(text).map(({ readings }) => readings.map(({ value }) => value))).toEqual([
      values,
    ]);
  });

  it("reads the digits of every script", () => {
    for (const numberingSystem of Intl.supportedValuesOf("numberingSystem")) {
      const digits = new Intl.NumberFormat("en", { numberingSystem }).format(907);
      if (!/^\p{Nd}+$/u.test(digits)) continue;
      expect(findNumbers(`${digits}%`)[0]?.readings[0].value, numberingSystem).toBe(907);
    }
  });

  it.each([
    ["up **12**% on 340 orders", ["claim 12**%", "quantity 340"]],
    ["| Acme | 12 | % | $5 |", ["quantity 12", "claim $5"]],
    ["\u200f12\u200f\u00a0%", ["claim 12\u200f\u00a0%"]],
    ["$2026 and 2019 million", ["claim $2026", "claim 2019 million"]],
    ["in 2019 USD 5 million", ["claim USD 5 million"]],
    ["the top 3 $5M deals", ["claim $5M"]],
    ["between 10 and 15%", ["claim 10", "claim 15%"]],
    ["$10-15", ["claim $10", "claim 15"]],
    ["it takes 4.5 days", ["claim 4.5"]],
    ["in March 340 orders came from twelve sites", ["quantity 340", "quantity twelve"]],
    ["£5m buys 5m of cable from 3M", ["claim £5m", "quantity 3M"]],
    ["Each dose costs 40 cents", ["claim 40 cents"]],
    ["Odnotowano 5-procentowy wzrost", ["claim 5-procentowy"]],
    ["Dividen 12 sen sesaham", ["claim 12 sen"]],
    ["سود ۳۰ همت بود", ["claim ۳۰ همت"]],
    ["It cost 2024 EUR in all", ["claim 2024 EUR"]],
    ["Churn fell 3 pts, y costó 300 mdp", ["claim 3 pts", "claim 300 mdp"]],
    ["We shipped 12M units", ["claim 12M"]],
    ["Consultația costă 250 lei", ["claim 250 lei"]],
    ["Which orders exceed $500?", ["quantity $500"]],
    ["Orders exceed $500. Shall I go on?", ["claim $500"]],
    ["Stamps went up 7p, then 2.5p and 10c", ["claim 7p", "claim 2.5p", "claim 10c"]],
    ["Die Pauschale ist 350,- EUR", ["claim 350,- EUR"]],
    ["We hold a billion in stock", ["claim billion"]],
    ["The charge per line 15 euros, the next 20 dollars", ["claim 15 euros", "claim 20 dollars"]],
    ["That leaves the account 3,400 short", ["claim 3,400"]],
    ["It was EUR **2019**", ["claim EUR **2019"]],
    ["A 45ft trailer costs 900 Ft", ["claim 900 Ft"]],
    ["up six to eight percent", ["claim six", "claim eight percent"]],
    ["two million to three million", ["claim two million", "claim three million"]],
    ["one of six sites", ["quantity six"]],
    ["Customs clearance takes 11 days", ["quantity 11"]],
    ["Der Transport dauert 4 Wochen, le délai est de 8 jours", ["quantity 4", "quantity 8"]],
    ["Loading stock from Epicor 10.2 and Odoo 2024.1", ["quantity 10.2", "quantity 2024.1"]],
    ["About 4.0 were lost. Acme 3.0", ["claim 4.0", "claim 3.0"]],
    ["It took Acme 4.0 days in May 3.5 in all", ["claim 4.0", "claim 3.5"]],
    ["We owe Acme 1,250 and Globex 310.75", ["claim 1,250", "claim 310.75"]],
    ["See clause 8.1 and 2.5 days of delay", ["claim 2.5"]],
    ["See clause 8.1: 2.5", ["claim 2.5"]],
    ["Did you know that spend rose 12%?", ["claim 12%"]],
  ])("sorts %s into tiers", (text, expected) => {
    expect(found(text)).toEqual(expected);
  });

  it.each([
    "2026-07-01T10:30:00Z, 12/31/2026, 07.2026 and 3 May",
    "at 9:45 or 5 pm",
    "from 9.30 am, vom 1.3. bis 15.3.",
    "Q4'24 $ spend under Basel 3.1",
    "2024 EUR spend by category",
    "12M rolling spend over the last 24M",
    "o efeito da Lei 14.133",
    "women aged 15 to 49, the 3rd wave, a 12-month view",
    "see https://example.com/a%20b/12.5?q=5% or www.example.com/4.5",
    "1. Load\n2) Join\n### 2.1 Spend",
    "Table 3 % of total, Q3 USD spend, top 5 euro accounts",
    "Figure 4.2 Percent of women",
    "COVID-19, B2B, P95 latency, PM2.5 and 10.0.0.1",
    "Sales (1,000 EUR), 2019 $m",
    "Reading stock from Baan ERP 5.0 and S/4HANA",
    "在庫はMAPICS 7.0から取得します",
    "under clauses 8.1 or 8.4, § 12 and customs code 4819.10",
    "for warehouse 12 or 14, Konto 8400 oder 8300",
    "Here are 6 months of orders; the cut-off is 15 March",
    "1080p screens from 3P sellers at gate 4c, a 501c(3)",
    "run 7a41b2c0-12c4-4d1e-954c-3f0e5a6b7c1c",
    "Thanks a million",
    "Once the one on top is due, un euro fort",
    "the 2020 US dollar rate, euro to dollar, on sterling terms",
  ])("leaves out %s", (text) => {
    expect(found(text)).toEqual([]);
  });

  it.each(["1", "1,", "支出增长了", "ein", "\u200f"])("gets through a megabyte of %j", (unit) => {
    expect(found(`${unit.repeat(1e6 / unit.length)}\nup 12%`)).toEqual(["claim 12%"]);
  });
});
