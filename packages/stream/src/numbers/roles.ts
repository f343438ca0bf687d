/** What a word can do to a number beside it. A word may have several roles, as bits. */
export const Role = {
  /** A spelled-out number. */
  numeral: 1,
  /** Multiplies the number before it: "million". */
  magnitude: 1 << 1,
  /** Multiplies the number after it: "milioni 4". */
  magnitudeBefore: 1 << 2,
  /** A magnitude only when it touches the digits or a currency is there: "5k", "5 M€". */
  shortMagnitude: 1 << 3,
  /** A magnitude only beside a currency: "£5m", but not "5m" of cable. */
  moneyMagnitude: 1 << 4,
  percent: 1 << 5,
  percentBefore: 1 << 6,
  currency: 1 << 7,
  currencyBefore: 1 << 8,
  /** Joins the parts of a number or a range, or an amount to its currency: "and", "to", "de". */
  link: 1 << 9,
  /** Makes the next whole number framing: "top", "last", "aged", "March". */
  frameBefore: 1 << 10,
  /** Makes the previous whole number framing: "months", "largest", "March". */
  frameAfter: 1 << 11,
  /** Makes the next number a name, even with a decimal point: "Figure", "version". */
  label: 1 << 12,
  /** Introduces a base or a unit: "per 1,000", "in 2019 dollars". */
  base: 1 << 13,
  /** Follows a base: "1,000人当たり". */
  baseAfter: 1 << 14,
  /** Follows a time of day: "14.30 Uhr". */
  clock: 1 << 15,
  /** Only looks like one of the above. It wins by being the longer match: "成本" over "成". */
  other: 1 << 16,
  /** A numeral that is also an everyday word in some language, so it means nothing alone. */
  ambiguous: 1 << 17,
  /** Matches with any ending. */
  stem: 1 << 18,
  /** Makes the next number a threshold: "more than", "exceed". */
  threshold: 1 << 19,
  /** A currency only as a small letter that touches the digits: "45p". */
  coin: 1 << 20,
  /** A thing that the next whole number names: "invoice", "plant". */
  numbered: 1 << 21,
  /** Makes the next period a measurement: "takes 12 days". */
  measure: 1 << 22,
} as const;

export const ANY_MAGNITUDE: number = Role.magnitude | Role.shortMagnitude | Role.moneyMagnitude;

/** One meaning of a word in one language. */
export interface Sense {
  roles: number;
  /** Empty for signs and codes that every language uses, and for words that only set a tier. */
  language: string;
  /** A numeral's value, a magnitude's factor, a percent's denominator or a coin's worth. */
  value: number;
  /** The exact spelling where case matters, and otherwise empty. */
  spelling: string;
}

/** The roles that any of these senses has. */
export function rolesOf(senses: readonly Sense[]): number {
  return senses.reduce((roles, sense) => roles | sense.roles, 0);
}
