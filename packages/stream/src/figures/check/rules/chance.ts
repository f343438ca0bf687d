// On 2,000 rows some cell matches any number, so a match counts only where it is unlikely to be luck.
import type { Claim } from "../text/claim.ts";

/** A table or a group of rows up to this size is small: its cells back a figure with no name. */
export const SMALL_TABLE_ROWS = 31;

/** The highest chance that an invented figure of the same size and precision would match too. */
const MAX_CHANCE = 0.01;

/** How many values of about a figure's size all small sources may hold between them. */
const MAX_SMALL_NEIGHBOURS = 60;

/** The chance that an invented figure like this one matches a given value of about its size. */
function chanceOfMatch({ ranges }: Claim): number {
  return Math.max(...ranges.map(({ value, low, high }) => (high - low) / value));
}

/** `neighbours` counts the values that are within half the figure's size of it. */
export function isUnlikelyByChance(claim: Claim, neighbours: number): boolean {
  return Math.max(neighbours, 1) * chanceOfMatch(claim) <= MAX_CHANCE;
}

/** For two figures that match in the same row. `neighbours` are those of the first. */
export function areUnlikelyTogether(claim: Claim, other: Claim, neighbours: number): boolean {
  return neighbours * chanceOfMatch(claim) * chanceOfMatch(other) <= MAX_CHANCE;
}

/** Adds up the chances of one figure over all sources, which are searched from the likeliest on. */
export class Chances {
  readonly #claim: Claim;
  #neighbours = 0;
  #smallNeighbours = 0;

  constructor(claim: Claim) {
    this.#claim = claim;
  }

  /** Counts one more source, and says whether a match in it would be backing. */
  add(neighbours: number, isSmall: boolean): boolean {
    const hasRoom =
      this.#smallNeighbours === 0 || this.#smallNeighbours + neighbours <= MAX_SMALL_NEIGHBOURS;
    this.#neighbours += neighbours;
    if (isSmall) this.#smallNeighbours += neighbours;
    return (isSmall && hasRoom) || isUnlikelyByChance(this.#claim, this.#neighbours);
  }
}
