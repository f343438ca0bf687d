// Finds years, quarters, months and days in text.
import { MONTH_NAMES } from "./month-names.ts";
import { fold, overlaps, type Span } from "./words.ts";

/** Part of a year. Days are written as month × 100 + day, so 315 is 15 March. */
export interface Period {
  /** 0 if the text gives none. */
  year: number;
  firstDay: number;
  lastDay: number;
}

export type PeriodInText = Period & Span;

function months(year: number, first: number, count = 1): Period {
  return { year, firstDay: first * 100 + 1, lastDay: (first + count - 1) * 100 + 31 };
}

function dayOrMonth(year: number, month: number, day: number): Period | undefined {
  if (month < 1 || month > 12 || day > 31) return undefined;
  return day
    ? { year, firstDay: month * 100 + day, lastDay: month * 100 + day }
    : months(year, month);
}

const ABBREVIATIONS = [
  "jan janv",
  "feb fevr fev",
  "mar mrz",
  "apr avr",
  "may",
  "jun",
  "jul juil",
  "aug",
  "sep sept",
  "oct okt",
  "nov",
  "dec dez",
];

/** Russian "в марте" and "к марту" need cases that Intl does not write. Its last name is the genitive. */
function russianCases(names: string): string {
  const genitive = names.slice(names.lastIndexOf(" ") + 1);
  const stem = genitive.slice(0, -1);
  return genitive.endsWith("я") ? `${stem}е ${stem}ю ${stem}ем` : `${stem}е ${stem}у ${stem}ом`;
}

const MONTH_BY_NAME = new Map(
  MONTH_NAMES.flatMap((names, index) =>
    fold(`${names} ${ABBREVIATIONS[index]} ${russianCases(names)}`)
      .split(" ")
      .map((name) => [name, index + 1] as const),
  ),
);

const ORDINALS = [
  "first|erste[nms]?|premier|primer|primeiro",
  "second|zweite[nms]?|deuxieme|segundo",
  "third|dritte[nms]?|troisieme|tercer|terceiro",
  "fourth|vierte[nms]?|quatrieme|cuarto|quarto",
];
const ORDINAL = `(?<nth>${ORDINALS.join("|")}|[1-4])(?:st|nd|rd|th|er|e|\\.)?`;
const YEAR = "(?<year>[12]\\d{3})(?!\\d)";
const YEAR_BEFORE = "(?:(?<yearBefore>[12]\\d{3})(?:年度?の?|[- ]?))?";
const YEAR_AFTER = `(?:(?:,? |[-/])(?:de |of |fy ?)?${YEAR})?`;
const DAY_ENDING = "(?:st|nd|rd|th|er)?";
const LETTER = "[a-zа-яء-ي]";
const MONTH = `(?<!${LETTER})(?<name>${[...MONTH_BY_NAME.keys()].join("|")})(?!${LETTER})`;

type Groups = Record<string, string | undefined>;

const yearOf = ({ year, yearBefore }: Groups): number => Number(year ?? yearBefore ?? 0);

function date(groups: Groups): Period | undefined {
  const month = MONTH_BY_NAME.get(groups.name ?? "") ?? Number(groups.month);
  return dayOrMonth(yearOf(groups), month, Number(groups.day ?? groups.dayBefore ?? 0));
}

/** Reads a quarter, which has 3 months, or a half-year. */
function partOfYear(length: number): (groups: Groups) => Period {
  return (groups) => {
    const { nth = "" } = groups;
    const number = Number(nth) || ORDINALS.findIndex((words) => new RegExp(words).test(nth)) + 1;
    return months(yearOf(groups), (number - 1) * length + 1, length);
  };
}

/** Where two forms overlap, the earlier one counts. */
const FORMS = (
  [
    [`\\b${YEAR}[-/](?<month>\\d\\d)(?:[-/](?<day>\\d\\d))?(?!\\d)`, date],
    [`(?:${YEAR}[年년] ?)?(?<month>\\d\\d?)[月월](?: ?(?<day>\\d\\d?)[日일])?`, date],
    [`\\b(?:(?<day>\\d\\d?)[./])?(?<month>\\d\\d?)[./]${YEAR}`, date],
    [`\\b(?<month>\\d\\d?)/(?<day>\\d\\d?)/${YEAR}`, date],
    [
      `(?:\\b(?<dayBefore>\\d\\d?)${DAY_ENDING}\\.? (?:de |of )?)?${MONTH}(?:\\.? (?<day>\\d\\d?)${DAY_ENDING}\\b)?\\.?${YEAR_AFTER}`,
      date,
    ],
    [`\\b${YEAR_BEFORE}[qt](?<nth>[1-4])\\b${YEAR_AFTER}`, partOfYear(3)],
    [`\\b${ORDINAL}[ -](?:quarter|quartals?|trimestre)${YEAR_AFTER}`, partOfYear(3)],
    [`${YEAR_BEFORE}第(?<nth>[1-4])(?:四半期|季度)`, partOfYear(3)],
    [`\\b${YEAR_BEFORE}h(?<nth>[12])\\b${YEAR_AFTER}`, partOfYear(6)],
    [`\\b${ORDINAL}[ -](?:half|halbjahr(?:es)?|semestre)${YEAR_AFTER}`, partOfYear(6)],
    [`(?:\\bfy ?|\\b)${YEAR}`, (groups: Groups) => months(yearOf(groups), 1, 12)],
  ] as const
).map(([pattern, read]) => ({ pattern: new RegExp(pattern, "g"), read }));

/** The periods in a text, in order. `text` is what `folded` was made from. */
export function findPeriods(folded: string, text: string): PeriodInText[] {
  const found: PeriodInText[] = [];
  for (const { pattern, read } of FORMS) {
    for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
      const span = { start: match.index, end: match.index + match[0].length };
      // With no capital and no number, "may" and "sept" are ordinary words.
      if (/^(?:may|mar|sept?|march)\.?$/.test(text.slice(span.start, span.end))) continue;
      const period = found.some((other) => overlaps(other, span))
        ? undefined
        : read(match.groups ?? {});
      if (period) found.push({ ...period, ...span });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const ISO_DATE = /^[12]\d{3}(?:$|-(?:0\d|1[0-2])(?:$|-\d\d(?:$|[T ])))/;

/** The period that a cell stands for, if that is all that it holds. */
export function periodOfLabel(label: string): Period | undefined {
  if (ISO_DATE.test(label)) {
    const year = Number(label.slice(0, 4));
    if (label.length === 4) return months(year, 1, 12);
    return dayOrMonth(year, Number(label.slice(5, 7)), Number(label.slice(8, 10)));
  }
  const [period] = label.length > 24 ? [] : findPeriods(fold(label), "");
  return period?.start === 0 && /^(?:年度?)?$/.test(label.slice(period.end)) ? period : undefined;
}

export function contains(outer: Period, inner: Period): boolean {
  const isSameYear = outer.year === inner.year || !outer.year || !inner.year;
  return isSameYear && outer.firstDay <= inner.firstDay && inner.lastDay <= outer.lastDay;
}

/** A number by which periods sort. */
export const startOf = ({ year, firstDay }: Period): number => year * 10_000 + firstDay;
