// A row of a Markdown table is checked cell by cell, each reworded as "row | heading: figure".
import { withScaled } from "../../../numbers/digits.ts";
import type { StatedNumber } from "../../../numbers/scan.ts";
import { type Claim, claimOf, isSmallCount } from "./claim.ts";
import { RANK_HEADING } from "./cues.ts";
import { Passage } from "./passage.ts";
import { currenciesOf, saysPercent, scaleOf } from "./units.ts";
import { fold, overlaps, type Span } from "./words.ts";

interface Cell extends Span {
  text: string;
}

const MAX_HEADING = 80;

function cellsOf(line: string): Cell[] {
  return [...line.matchAll(/(?:\\.|[^|\\])+/g)]
    .filter(({ 0: text, index }) => index > 0 || text.trim() !== "")
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** For each number, a passage whose only claim it is. Undefined for a row's rank. */
export function passagesOfRow(
  row: string,
  header: string,
  numbers: StatedNumber[],
): (Passage | undefined)[] {
  const cells = cellsOf(row);
  const headings = cellsOf(header);
  const isValue = (cell: Cell): boolean =>
    numbers.some(
      (number) => overlaps(number, cell) && (number.tier === "claim" || !/\p{L}/u.test(cell.text)),
    );
  const names = cells.filter(
    (cell, index) => !isValue(cell) || (index === 0 && /\p{L}/u.test(cell.text)),
  );
  return numbers.map((number) => {
    const cell = cells.find((candidate) => overlaps(candidate, number));
    const heading =
      (cell && headings[cells.indexOf(cell)]?.text.trim().slice(0, MAX_HEADING)) ?? "";
    if (!cell || RANK_HEADING.test(fold(heading))) return undefined;
    const otherNames = names.filter((name) => name !== cell).map(({ text }) => text);
    const lead = `${otherNames.join("|")}| ${heading}:`;
    const text = lead + cell.text;
    const folded = fold(text);
    const shift = lead.length - cell.start;
    const moved = { ...number, start: number.start + shift, end: number.end + shift };
    return new Passage(text, folded, [claimUnder(heading, moved, folded)]);
  });
}

/** A cell takes the unit that its heading gives, as "4.2" does under "Spend (€M)". */
function claimUnder(heading: string, number: StatedNumber, folded: string): Claim {
  const foldedHeading = fold(heading);
  if (number.denominator) return claimOf(number, folded);
  if (!number.currency && saysPercent(foldedHeading))
    return claimOf({ ...number, denominator: 100 }, folded);
  const scale = scaleOf(foldedHeading);
  const readings = scale > 1 ? withScaled(number.readings, scale) : number.readings;
  const claim = claimOf({ ...number, readings }, folded);
  const sign = /[$€£¥円]|\b(?:USD|EUR|GBP|CHF|JPY)\b/.exec(heading)?.[0];
  if (sign && !number.currency) return { ...claim, kind: "amount", currencies: currenciesOf(sign) };
  // A table may leave out the currency of a whole amount.
  return claim.kind === "count" && !isSmallCount(claim) ? { ...claim, kind: "number" } : claim;
}
