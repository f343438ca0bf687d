// What a heading or a figure says of its currency and scale.
import { fold } from "./words.ts";

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP BRL";

/** The first match counts. A currency that is not here is compared only if it is written as its code. */
const CURRENCIES: [sign: RegExp, codes: string][] = [
  [/€|eur|ユーロ/, "EUR"],
  [/us\$|\$ ?us|usd|us.dollar|米ドル/, "USD"],
  [/\$|dollar|ドル/, DOLLARS],
  [/£|gbp|pound|pfund|sterling|ポンド/, "GBP EGP"],
  [/円|yen|jpy/, "JPY"],
  [/[¥￥]/, "JPY CNY"],
  [/chf|franken/, "CHF"],
  [/₹|inr/, "INR"],
];

/** The ISO 4217 codes, as one string, that an amount may be in. Undefined if it does not say. */
export function currenciesOf(amount: string): string | undefined {
  const code = /\b[A-Z]{3}\b/.exec(amount)?.[0];
  if (code && !["RMB", "CFA", "NIS", "MIO", "MRD"].includes(code)) return code;
  const folded = fold(amount);
  return CURRENCIES.find(([sign]) => sign.test(folded))?.[1];
}

/** A letter such as "M" is a scale only beside a currency, or alone in brackets. */
function scaleWords(words: string, letters: string): RegExp {
  const currency = "(?:[$€£¥]|usd|eur|gbp|chf|jpy)";
  return new RegExp(
    `${words}|${currency}[ _]?${letters}\\b|(?:\\b|_)${letters}[ _]?${currency}|\\(${letters}\\)`,
  );
}

const SCALES: [words: RegExp, scale: number][] = [
  [scaleWords("billion|milliard|\\bmrd\\b|\\bbn\\b|十億|10億", "(?:bn?|md)"), 1e9],
  [/億/, 1e8],
  [scaleWords("million|millon|milho|\\bmio\\b|\\bmn\\b|百万", "(?:mm?|mn)"), 1e6],
  [/万/, 1e4],
  [
    scaleWords("thousand|tausend|\\btsd\\b|millier|\\bteur\\b|\\bt€|千|(?:^|[^\\d,.])000", "k"),
    1e3,
  ],
];

/** The factor in a heading such as "Spend (€M)" or "in thousands", or 1. */
export function scaleOf(foldedHeading: string): number {
  return SCALES.find(([words]) => words.test(foldedHeading))?.[1] ?? 1;
}

export const saysPercent = (foldedHeading: string): boolean =>
  /%|per ?cent|pct|prozent|pourcent/.test(foldedHeading);
