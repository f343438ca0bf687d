import { fold, isIgnorable } from "../characters.ts";
import { ANY_MAGNITUDE, Role } from "../roles.ts";
import { AFRICAN_AND_MIDDLE_EASTERN } from "./africa-middle-east.ts";
import { ASIAN } from "./asia.ts";
import { EASTERN_EUROPEAN } from "./eastern-europe.ts";
import { SHARED } from "./shared.ts";
import type { WordTable } from "./table.ts";
import { WESTERN_EUROPEAN } from "./western-europe.ts";

const TABLES: Record<string, WordTable> = {
  "": SHARED,
  ...WESTERN_EUROPEAN,
  ...EASTERN_EUROPEAN,
  ...AFRICAN_AND_MIDDLE_EASTERN,
  ...ASIAN,
};

const ROLES: Record<keyof WordTable, number> = {
  ...Role,
  frame: Role.frameBefore | Role.frameAfter,
  currencyAround: Role.currency | Role.currencyBefore,
};

/** Roles that only set a tier. They need no language, so one sense holds them all. */
const CUES =
  Role.frameBefore |
  Role.frameAfter |
  Role.label |
  Role.numbered |
  Role.measure |
  Role.base |
  Role.baseAfter |
  Role.clock |
  Role.threshold |
  Role.other;

/** These count alone, even where another language shares one, as French does "six". */
const ENGLISH_NUMERALS = new Set(TABLES.en?.numeral?.split(/\s+/));

function impliedValue(roles: number, previous: number): number {
  if (roles & Role.numeral) return previous + (previous < 20 ? 1 : previous < 100 ? 10 : 100);
  if (roles & (ANY_MAGNITUDE | Role.magnitudeBefore)) return (previous || 1) * 1000;
  return roles & (Role.percent | Role.percentBefore) ? 100 : 0;
}

function keyOf(spelling: string): string {
  const codes = Array.from(spelling, (char) => fold(char.charCodeAt(0)));
  return String.fromCharCode(...codes.filter((code) => !isIgnorable(code)));
}

function* sensesOf(
  language: string,
  roles: number,
  entries: string,
): Generator<[key: string, sense: string]> {
  let value = 0;
  for (const entry of entries.trim().split(/\s+/)) {
    const [forms = "", given] = entry.split("=");
    value = given ? Number(given) : impliedValue(roles, value);
    if (Number.isNaN(value))
      throw new Error(`"${entry}" in the table for "${language}" has no valid value.`);
    for (const form of forms.split("|")) {
      const spelling = form.replace(/[*?]+$/, "").replaceAll("_", " ");
      // Short words collide too often to list: "on", "to", "ni", "sei".
      const short = spelling.length <= 3 && language !== "en" && !ENGLISH_NUMERALS.has(form);
      const ambiguous = roles & (Role.numeral | Role.magnitude) && (short || form.endsWith("?"));
      const all = roles | (form.includes("*") ? Role.stem : 0) | (ambiguous ? Role.ambiguous : 0);
      const exact = spelling === spelling.toLowerCase() ? "" : spelling;
      const fields = [all, roles & CUES ? "" : language, value || "", exact];
      yield [keyOf(spelling), fields.join(",").replace(/,+$/, "")];
    }
  }
}

/** The tables as `lexicon.ts` reads them: sorted lines of a folded word, a tab and its senses. */
export function compileLexicon(): string {
  const words = new Map<string, Set<string>>();
  for (const [language, table] of Object.entries(TABLES)) {
    for (const [role, entries] of Object.entries(table)) {
      for (const [key, sense] of sensesOf(language, ROLES[role as keyof WordTable], entries)) {
        words.set(key, (words.get(key) ?? new Set<string>()).add(sense));
      }
    }
  }
  return Array.from(words, ([key, senses]) => `${key}\t${[...senses].join(";")}\n`)
    .sort()
    .join("");
}

/** The first three letters of every numeral that starts in ASCII, as `anchors.ts` reads them. */
export function compileNumeralPrefixes(): string {
  const prefixes = new Set<string>();
  for (const [language, { numeral, magnitude }] of Object.entries(TABLES)) {
    for (const [key] of sensesOf(language, Role.numeral, `${numeral ?? ""} ${magnitude ?? ""}`)) {
      const letters = /^[a-z]{1,3}/.exec(key);
      if (letters) prefixes.add(`${letters[0].padEnd(3, "_")} `);
    }
  }
  return [...prefixes].sort().join("");
}
