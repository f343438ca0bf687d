import { foldForLookup, isIgnorable } from "../characters.ts";
import { ANY_MAGNITUDE, Role, type Sense } from "../roles.ts";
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

/** Roles that only set a tier. They apply in text of any language. */
const TIER_ROLES =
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

/** These are never marked ambiguous, even where another language shares one, as French does "six". */
const ENGLISH_NUMERALS = new Set(TABLES.en?.numeral?.split(/\s+/));

/** The value of an entry that gives none, as table.ts describes. */
function impliedValue(roles: number, previous: number): number {
  if (roles & Role.numeral) {
    if (previous < 20) return previous + 1;
    return previous + (previous < 100 ? 10 : 100);
  }
  if (roles & (ANY_MAGNITUDE | Role.magnitudeBefore)) return (previous || 1) * 1000;
  return roles & (Role.percent | Role.percentBefore) ? 100 : 0;
}

function keyOf(spelling: string): string {
  const codes = Array.from(spelling, (char) => foldForLookup(char.charCodeAt(0)));
  return String.fromCharCode(...codes.filter((code) => !isIgnorable(code)));
}

function* sensesOf(
  language: string,
  roles: number,
  entries: string,
): Generator<[key: string, sense: Sense]> {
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
      yield [
        keyOf(spelling),
        {
          roles: roles | (form.includes("*") ? Role.stem : 0) | (ambiguous ? Role.ambiguous : 0),
          language: roles & TIER_ROLES ? "" : language,
          value,
          spelling: spelling === spelling.toLowerCase() ? "" : spelling,
        },
      ];
    }
  }
}

/** Every word of the tables, folded for lookup, with its distinct senses. */
export function sensesByWord(): Map<string, Sense[]> {
  const words = new Map<string, Sense[]>();
  for (const [language, table] of Object.entries(TABLES)) {
    for (const [role, entries] of Object.entries(table)) {
      for (const [key, sense] of sensesOf(language, ROLES[role as keyof WordTable], entries)) {
        const senses = words.get(key) ?? [];
        const isNew = senses.every((other) => writeSense(other) !== writeSense(sense));
        if (isNew) words.set(key, [...senses, sense]);
      }
    }
  }
  return words;
}

/** Empty fields at the end are left out. */
function writeSense({ roles, language, value, spelling }: Sense): string {
  return [roles, language, value || "", spelling].join(",").replace(/,+$/, "");
}

/** The tables as word-trie.ts reads them: sorted lines of a folded word, a tab and its senses. */
export function compileLexicon(): string {
  return Array.from(
    sensesByWord(),
    ([key, senses]) => `${key}\t${senses.map(writeSense).join(";")}\n`,
  )
    .sort()
    .join("");
}
