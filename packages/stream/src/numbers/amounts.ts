import { charAt, isHangul, isLetter } from "./characters.ts";
import type { Reading } from "./digits.ts";
import type { Sense } from "./lexicon.ts";
import { Role } from "./roles.ts";
import { adjacent, type Token } from "./tokens.ts";

/** A number together with the markers that belong to it. Positions index the tokens. */
export interface Amount {
  first: number;
  last: number;
  /** The first digits or numeral. */
  head: number;
  readings: Reading[];
  /** 100 for a percent, 1000 for per mille, and so on; 0 for anything else. */
  per: number;
  currency: boolean;
  /** The largest magnitude that it names, or 1. */
  scale: number;
}

/** A value, or a factor for what came before it. Each may have a second reading. */
type Term = { readings: Reading[] } | { factors: number[] };

const ANY_MAGNITUDE = Role.magnitude | Role.shortMagnitude | Role.moneyMagnitude;
const MAX_TERMS = 24;

export function isYear(token: Token | undefined): boolean {
  const plain = token?.digits?.plain;
  return (
    plain?.length === 4 && plain >= "1900" && plain < "2100" && Number.isInteger(Number(plain))
  );
}

/** The senses of a token in some roles. With `languages`, only those that one of them uses. */
function sensesOf(token: Token | undefined, roles: number, languages?: readonly Sense[]): Sense[] {
  if (!token || !(token.roles & roles)) return [];
  return token.senses.filter(
    (sense) =>
      sense.roles & roles &&
      (!languages || languages.some(({ language }) => language === sense.language)),
  );
}

/** Reads the amounts of a text from left to right. A marker serves one amount only. */
export class AmountReader {
  readonly #text: string;
  readonly #tokens: Token[];
  /** The first token that no amount has taken. */
  #free = 0;

  constructor(text: string, tokens: Token[]) {
    this.#text = text;
    this.#tokens = tokens;
  }

  /** The amount whose number starts at a token, if one does. */
  read(head: number): Amount | undefined {
    const token = this.#tokens[head] as Token;
    if (!token.digits && !(token.roles & (Role.numeral | Role.magnitude))) return undefined;
    const amount: Amount = {
      first: head,
      last: head,
      head,
      readings: [],
      per: 0,
      currency: false,
      scale: 1,
    };
    // Number words collide across languages, so the words of one amount must share a language.
    const languages = token.digits ? undefined : this.#startingSenses(head);
    if (languages?.length === 0) return undefined;
    const leading = this.#takeMarkersBefore(amount, languages);
    const terms = languages ? this.#takeWords(amount, languages) : this.#takeDigits(amount);
    if (leading) terms.push({ factors: [leading] });
    this.#takeMarkerAfter(amount, languages);
    for (const term of terms)
      if ("factors" in term) amount.scale = Math.max(amount.scale, term.factors[0] as number);
    amount.readings = evaluate(terms);
    // Alone, "to" and "on" are not the Danish 2 and the Turkish 10.
    if (amount.first === amount.last && token.roles & Role.ambiguous) return undefined;
    this.#free = amount.last + 1;
    return amount;
  }

  /** Whether the token after `index` has one of the roles and stands next to it. */
  #follows(index: number, roles: number, also = ""): boolean {
    const next = this.#tokens[index + 1];
    return next !== undefined && (next.roles & roles) !== 0 && this.#joined(index, also);
  }

  #joined(index: number, also = ""): boolean {
    return adjacent(this.#text, this.#tokens[index], this.#tokens[index + 1], also);
  }

  #touches(index: number): boolean {
    return this.#tokens[index]?.end === this.#tokens[index + 1]?.start;
  }

  /** "十", "cent" and "a million" can start a number. "Million dollars" and "百万円" only name a unit. */
  #startingSenses(head: number): Sense[] {
    const { start, roles } = this.#tokens[head] as Token;
    if (!(roles & Role.magnitude)) return sensesOf(this.#tokens[head], Role.numeral);
    const unit = this.#follows(head, Role.magnitude) && this.#touches(head);
    const counted = this.#follows(head, Role.numeral);
    const article =
      this.#text
        .slice(Math.max(0, start - 3), start)
        .trim()
        .toLowerCase() === "a";
    return sensesOf(this.#tokens[head], Role.numeral | Role.magnitude).filter(
      ({ roles, value, language }) =>
        roles & Role.numeral ||
        (article && language === "en") ||
        value === 10 ||
        (value === 100 && !unit) ||
        (value === 1000 && counted),
    );
  }

  /** Takes "$", "asilimia" or "dola milioni". Returns the factor of a leading magnitude, or 0. */
  #takeMarkersBefore(amount: Amount, languages: Sense[] | undefined): number {
    let factor = 0;
    const year = isYear(this.#tokens[amount.head]);
    while (amount.first > this.#free && !amount.per && !amount.currency) {
      const index = amount.first - 1;
      const token = this.#tokens[index] as Token;
      const [sense] = sensesOf(
        token,
        Role.percentBefore | Role.currencyBefore | Role.magnitudeBefore,
        languages,
      );
      if (!sense || (factor && sense.roles & Role.magnitudeBefore)) break;
      const sign = !isLetter(this.#text.charCodeAt(token.end - 1));
      if (!this.#joined(index, sign ? "-+(" : this.#signBefore(amount.first))) break;
      if (!this.#touches(index)) {
        // "USD 2019-2025" and "as % 2019" are headings, and a lone "R" is a letter.
        if (year && (!(sense.roles & Role.currencyBefore) || this.#yearHeading(index))) break;
        if (sense.roles & Role.percentBefore && sign && this.#follows(amount.head, Role.frameAfter))
          break;
      }
      if (sense.roles & Role.magnitudeBefore) factor = sense.value;
      else if (sense.roles & Role.percentBefore) amount.per = sense.value;
      else amount.currency = true;
      amount.first = index;
    }
    return factor;
  }

  /** Lets a minus sign stand between a word and its number, but not the hyphen of "CAD-12". */
  #signBefore(index: number): string {
    return charAt(this.#text, (this.#tokens[index] as Token).start - 2) === " " ? "-+" : "";
  }

  /** Whether the year after a currency dates the figures, rather than counting money. */
  #yearHeading(currency: number): boolean {
    const year = this.#tokens[currency + 1] as Token;
    if (this.#follows(currency + 1, ANY_MAGNITUDE)) return false;
    return Number(year.digits?.plain) % 100 !== 0 && this.#text.charCodeAt(year.start - 2) > 64;
  }

  /** Digits and their magnitudes, with compounds such as "1億2000万" and "2 crore 50 lakh". */
  #takeDigits(amount: Amount): Term[] {
    const terms: Term[] = [{ readings: this.#tokens[amount.head]?.digits?.readings ?? [] }];
    let factor = 0;
    while (terms.length < MAX_TERMS) {
      const factors = this.#factorsAfter(amount.last, amount.currency);
      const digits = this.#tokens[amount.last + 1]?.digits;
      if (factors[0] !== undefined && factors[0] > factor) {
        terms.push({ factors });
        factor = factors[0];
      } else if (digits && this.#continues(amount.last, factor)) {
        terms.push({ readings: digits.readings });
        factor = 0;
      } else break;
      amount.last++;
    }
    return terms;
  }

  #continues(magnitude: number, factor: number): boolean {
    const value = this.#tokens[magnitude + 1]?.digits?.readings[0]?.value ?? Infinity;
    if (value >= factor || !this.#joined(magnitude)) return false;
    const [next] = this.#factorsAfter(magnitude + 1, false);
    if (next !== undefined) return value * next < factor;
    return (
      this.#touches(magnitude) ||
      (this.#touches(magnitude + 1) && this.#follows(magnitude + 1, Role.currency))
    );
  }

  #factorsAfter(index: number, currency: boolean): number[] {
    if (!this.#follows(index, ANY_MAGNITUDE, this.#hyphenAfter(index))) return [];
    const token = this.#tokens[index + 1] as Token;
    let roles: number = Role.magnitude;
    if (currency || this.#follows(index + 1, Role.currency)) roles = ANY_MAGNITUDE;
    else if (this.#touches(index)) roles |= Role.shortMagnitude;
    // In "2019 million tonnes" the year is a count, but not in "in 2019 million tonnes".
    if (!currency && this.#namesUnit(index)) return [];
    const factors = [...new Set(sensesOf(token, roles).map(({ value }) => value))];
    // After digits, "cents" is money and not the French for hundreds.
    return token.roles & Role.currency ? factors.filter((factor) => factor !== 100) : factors;
  }

  /** Allows the mark in "12-percent" or "(12)%", but not the dash of "2019 - % of total". */
  #hyphenAfter(index: number, marks = "-"): string {
    const { end } = this.#tokens[index] as Token;
    return this.#tokens[index + 1]?.start === end + 1 ? marks : "";
  }

  /** Whether a token is the year of "in 2019 dollars". */
  #namesUnit(index: number): boolean {
    const token = this.#tokens[index];
    if (!isYear(token) || Number(token?.digits?.plain) % 100 === 0) return false;
    if (this.#text.startsWith("the ", (token as Token).start - 4)) return true;
    // Korean attaches a unit to its number, so "2024 원가" is the year's cost.
    if (!this.#touches(index) && isHangul(this.#text.charCodeAt((token as Token).end + 1)))
      return true;
    return (
      ((this.#tokens[index - 1]?.roles ?? 0) & (Role.base | Role.frameBefore)) !== 0 &&
      this.#joined(index - 1)
    );
  }

  #takeWords(amount: Amount, languages: Sense[]): Term[] {
    const terms: Term[] = [{ readings: [{ value: (languages[0] as Sense).value, step: 1 }] }];
    while (terms.length < MAX_TERMS && this.#joined(amount.last, "-")) {
      let next = amount.last + 1;
      const roles = Role.numeral | Role.magnitude;
      let [sense] = sensesOf(this.#tokens[next], roles, languages);
      if (
        !sense &&
        sensesOf(this.#tokens[next], Role.link, languages).length > 0 &&
        this.#joined(next, "-")
      ) {
        [sense] = sensesOf(this.#tokens[++next], roles, languages);
        if (
          sense &&
          !(sense.roles & Role.numeral) &&
          terms.length === 1 &&
          (languages[0] as Sense).value >= 1
        )
          break;
      }
      if (!sense) break;
      const { value } = sense;
      terms.push(
        sense.roles & Role.numeral ? { readings: [{ value, step: 1 }] } : { factors: [value] },
      );
      amount.last = next;
    }
    return terms;
  }

  #takeMarkerAfter(amount: Amount, languages: Sense[] | undefined): void {
    if (amount.per) return;
    let index = amount.last;
    const roles = amount.currency ? Role.currency : Role.percent | Role.currency;
    // "4 millions d'euros", "20 de lei". After a bare number a link may be a range or a date.
    const linked =
      index > amount.head && !this.#follows(index, roles) && this.#follows(index, Role.link);
    if (linked) index++;
    if (!this.#follows(index, linked ? Role.currency : roles, this.#hyphenAfter(index, "-)")))
      return;
    const marker = this.#tokens[index + 1] as Token;
    const [sense] = sensesOf(marker, roles, languages);
    if (!sense || this.#belongsToNext(index + 1)) return;
    if (index === amount.head && isYear(this.#tokens[index]) && !amount.currency) {
      // "2024 EUR spend" opens a title.
      const { start } = this.#tokens[index] as Token;
      const opens =
        (start === 0 || this.#text[start - 1] === "\n") &&
        /^[A-Z]{3} \p{L}/u.test(this.#text.slice(marker.start, marker.start + 5));
      const heading =
        opens || sense.roles & Role.percent || this.#follows(index + 1, ANY_MAGNITUDE);
      if (this.#namesUnit(index) || (heading && !this.#touches(index))) return;
    }
    if (sense.roles & Role.percent) amount.per = sense.value;
    else amount.currency = true;
    amount.last = index + 1;
  }

  /** The "$" of "top 3 $5M deals" and the "USD" of "in 2019 USD 5 million". */
  #belongsToNext(marker: number): boolean {
    const leads =
      ((this.#tokens[marker] as Token).roles & (Role.currencyBefore | Role.percentBefore)) !== 0;
    if (!leads || !this.#tokens[marker + 1]?.digits || this.#touches(marker - 1)) return false;
    const { roles, start } = this.#tokens[marker] as Token;
    const percentWord =
      (roles & Role.percentBefore) !== 0 && isLetter(this.#text.charCodeAt(start));
    return (
      this.#touches(marker) ||
      (this.#joined(marker) && (percentWord || isYear(this.#tokens[marker - 1])))
    );
  }
}

/** Every value that the terms can have: "1.234 billion" has two numbers and two billions. */
function evaluate(terms: Term[]): Reading[] {
  const head = (terms[0] as { readings: Reading[] }).readings;
  if (terms.length === 1) return head;
  const twoScales = terms.some((term) => "factors" in term && term.factors.length > 1);
  return head.flatMap((_, reading) =>
    (twoScales ? [0, 1] : [0]).map((scale) => sum(terms, reading, scale)),
  );
}

/** A factor multiplies the value before it, and all smaller ones before that. */
function sum(terms: Term[], reading: number, scale: number): Reading {
  const parts: number[] = [];
  let step = 1;
  for (const term of terms) {
    if ("readings" in term) {
      const chosen = (term.readings[reading] ?? term.readings[0]) as Reading;
      parts.push(chosen.value);
      step = chosen.step;
      continue;
    }
    const factor = (term.factors[scale] ?? term.factors[0]) as number;
    let part = parts.pop() as number;
    while ((parts.at(-1) ?? Infinity) < factor) part += parts.pop() as number;
    parts.push(part * factor);
    step *= factor;
  }
  return { value: parts.reduce((total, part) => total + part), step };
}
