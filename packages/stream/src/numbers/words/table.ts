import type { Role } from "../roles.ts";

/**
 * The words of one language, by role. All tables are model-translated.
 *
 * - Spaces separate the entries, and `_` is a space within one.
 * - `|` separates the forms of one entry, and a final `*` allows any ending.
 * - `=` gives a value. A numeral without one follows the numeral before it: 1, 2 … 20, 30 … 100,
 *   200. A magnitude without one is 1000 times the one before it, and a percent is out of 100.
 *   A currency has one only if it is a coin, such as `cent=0.01`.
 * - A final `?` marks a numeral that is an everyday word in some language.
 * - A spelled-out number takes markers of its own language only. So Danish, whose 2 is "to", must
 *   not list "dollar", or "euro to dollar" would be a claim. After digits, every language counts.
 * - An entry with a capital matches only in that case.
 */
export type WordTable = {
  [role in Exclude<keyof typeof Role, "ambiguous" | "stem">]?: string;
} & {
  /** Frames a number on either side: months, and periods in some languages. */
  frame?: string;
  /** A currency on either side. */
  currencyAround?: string;
};
