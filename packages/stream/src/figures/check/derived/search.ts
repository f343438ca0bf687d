// Looks for a formula that gives a figure. Each formula is one more chance of a false match, so
// one counts only if the passage gives a reason for it, or if the figure is too exact to be luck.
import type { FigureSource } from "@mi-wire/contract";
import type { NumberColumn } from "../data/number-column.ts";
import { backingFactors, mayBePercent } from "../data/unit.ts";
import { isUnlikelyByChance } from "../rules/chance.ts";
import type { Conflict } from "../rules/conflict.ts";
import { allows, type Claim, equals, isNeighbour, isSmallCount } from "../text/claim.ts";
import { hasCue, LEVEL_BEFORE } from "../text/cues.ts";
import type { Passage } from "../text/passage.ts";
import { betweenColumns, betweenNames, overTime, withUnnamedRow } from "./comparisons.ts";
import { type Derived, sourceOf } from "./formulas.ts";
import { counts, ofEachName, ofNamesTogether, ofRanks, ofWholeColumn } from "./groups.ts";
import type { Scope } from "./scope.ts";

/** The commonest first. */
const FAMILIES: ((scope: Scope, column: NumberColumn) => Derived[])[] = [
  ofEachName,
  ofWholeColumn,
  betweenNames,
  ofNamesTogether,
  ofRanks,
  overTime,
  betweenColumns,
  withUnnamedRow,
];

export class FormulaSearch {
  readonly #scope: Scope;
  /** By column and family. Each is worked out when a figure first needs it. */
  readonly #derived: Derived[][] = [];

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** `isInFocus` says that the answer is about this chart, even where it names no row. */
  find(claim: Claim, conflict: Conflict | undefined, isInFocus: boolean): FigureSource | undefined {
    const { chart, reading } = this.#scope;
    const isAboutChart = isInFocus || reading.mentions.length > 0;
    const count =
      claim.kind === "count" && isAboutChart
        ? counts(this.#scope).find(({ value }) => equals(claim, value))
        : undefined;
    const match =
      count && !conflict?.foundIn ? count : this.#bestMatch(claim, conflict, isAboutChart);
    return match && chart.source(sourceOf(match));
  }

  #bestMatch(
    claim: Claim,
    conflict: Conflict | undefined,
    isAboutChart: boolean,
  ): Derived | undefined {
    const scope = this.#scope;
    const matches: Derived[] = [];
    let neighbours = 0;
    let slot = 0;
    for (const column of scope.columns) {
      for (const family of FAMILIES) {
        this.#derived[slot] ??= family(scope, column);
        for (const derived of this.#derived[slot++] as Derived[]) {
          for (const factor of factorsOf(claim, derived)) {
            if (!isNeighbour(claim, derived.value * factor)) continue;
            neighbours++;
            if (!allows(claim, derived.value * factor)) continue;
            if (
              derived.formula === "change" &&
              !scope.reading.passage.allowsDirection(claim, derived.value)
            )
              continue;
            if (isLevelMistakenForChange(derived, claim, scope.reading.passage)) continue;
            if (conflict && !outweighsConflict(derived, claim, scope.reading.passage)) continue;
            if (derived.reason === "words" && isAboutChart) return derived;
            matches.push(derived);
          }
        }
      }
    }
    // Against a conflict that shows whose figure it is, a formula needs words in its favour.
    if (conflict?.foundIn) return undefined;
    const named = matches.find(({ reason }) => reason === "names" && isAboutChart);
    return (
      named ??
      (matches.length > 0 && isUnlikelyByChance(claim, neighbours) ? matches[0] : undefined)
    );
  }
}

function factorsOf(claim: Claim, { formula, unit }: Derived): readonly number[] {
  if (unit.kind === "percent" && claim.kind !== "percent") return [];
  // Some difference or other would back any "two steps".
  if (claim.kind === "count" && formula !== "count" && isSmallCount(claim)) return [];
  return backingFactors(claim, unit);
}

/** In "it fell from 9% to 4%", the 9% is a value, even if some change between percents equals it. */
function isLevelMistakenForChange(
  { formula, operands }: Derived,
  claim: Claim,
  passage: Passage,
): boolean {
  if (formula !== "change" && formula !== "difference") return false;
  if (claim.kind !== "percent" || !operands.some(({ column }) => mayBePercent(column.unit)))
    return false;
  const ahead = passage.ahead(claim);
  // "From 12% to 18% (50%)", "(+6%)" and "at 5 points above" do give changes.
  const followsFigure = /\d[^,]{0,12}\($/.test(ahead);
  const [ownClause = ""] = passage.folded.slice(claim.start, claim.end + 16).split(/[)]|, /);
  const saysChange = hasCue(ownClause, "change") || /^[-−]/.test(ownClause);
  return LEVEL_BEFORE.test(ahead) && !followsFigure && !saysChange;
}

/**
 * Sums and differences of percents look just like the cells, so against a conflict the word for the
 * formula must stand next to the figure.
 */
function outweighsConflict(
  { formula, operands }: Derived,
  claim: Claim,
  passage: Passage,
): boolean {
  if (!operands.some(({ column }) => mayBePercent(column.unit))) return true;
  const ahead = passage.ahead(claim);
  const nearby = ahead + passage.folded.slice(claim.start, claim.end + 16);
  if (formula === "total" || formula === "sum")
    return hasCue(nearby, "total") || hasCue(nearby, "rank");
  if (formula === "mean" || formula === "share") return hasCue(nearby, formula);
  return hasCue(nearby, "change") && !LEVEL_BEFORE.test(ahead);
}
