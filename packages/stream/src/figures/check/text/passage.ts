import type { Claim } from "./claim.ts";
import {
  CLAUSE_BREAK,
  COMPARED_AFTER,
  COMPARED_BEFORE,
  type Cue,
  DIRECTIONS,
  hasCue,
} from "./cues.ts";
import { findPeriods, type PeriodInText } from "./periods.ts";
import { fold, overlaps, type Span, type Word, wordsOf } from "./words.ts";

/** How many characters a clause break, and another figure, add to a distance. */
const BREAK_DISTANCE = 25;
const FIGURE_DISTANCE = 40;

/** A piece of the answer, read once for all charts. */
export class Passage {
  readonly text: string;
  readonly claims: Claim[];
  #folded: string | undefined;
  #words: Word[] | undefined;
  #periods: PeriodInText[] | undefined;
  readonly #cues: Partial<Record<Cue, boolean>> = {};

  /** With no `folded`, the text is folded when it is first needed. */
  constructor(text: string, folded: string | undefined, claims: Claim[]) {
    this.text = text;
    this.#folded = folded;
    this.claims = claims;
  }

  get folded(): string {
    this.#folded ??= fold(this.text);
    return this.#folded;
  }

  get words(): Word[] {
    this.#words ??= wordsOf(this.folded);
    return this.#words;
  }

  get periods(): PeriodInText[] {
    if (!this.#periods) {
      // The 12 of "in March 12% more" is no day. A bare 1865 may be a year, though.
      let rest = this.folded;
      for (const { start, end, kind, text } of this.claims) {
        if (kind !== "count" || text.length !== 4)
          rest = rest.slice(0, start) + "#".repeat(end - start) + rest.slice(end);
      }
      this.#periods = findPeriods(rest, this.text);
    }
    return this.#periods;
  }

  has(cue: Cue): boolean {
    this.#cues[cue] ??= hasCue(this.folded, cue);
    return this.#cues[cue];
  }

  claimAt(span: Span): Claim | undefined {
    return this.claims.find((claim) => overlaps(claim, span));
  }

  /** The folded text just ahead of a span. */
  ahead({ start }: Span): string {
    return this.folded.slice(Math.max(0, start - 24), start);
  }

  between(a: Span, b: Span): string {
    return this.folded.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  }

  isSameClause(a: Span, b: Span): boolean {
    return !CLAUSE_BREAK.test(this.between(a, b));
  }

  hasClaimBetween(a: Span, b: Span): boolean {
    const start = Math.min(a.end, b.end);
    const end = Math.max(a.start, b.start);
    return this.claims.some((claim) => claim.start >= start && claim.end <= end);
  }

  /** How far apart two spans read. */
  distance(a: Span, b: Span): number {
    const breaks = this.isSameClause(a, b) ? 0 : BREAK_DISTANCE;
    return this.between(a, b).length + breaks + (this.hasClaimBetween(a, b) ? FIGURE_DISTANCE : 0);
  }

  nearest<Item extends Span>(items: Item[], to: Span): Item | undefined {
    if (items.length < 2) return items[0];
    const distances = items.map((item) => this.distance(item, to));
    return items[distances.indexOf(Math.min(...distances))];
  }

  /** Whether a change goes the way that its figure's sign or words say, if they say. */
  allowsDirection(claim: Claim, change: number): boolean {
    const written = this.folded.charAt(claim.start);
    if (written === "+" || written === "-") return change > 0 === (written === "+");
    const ahead = this.ahead(claim);
    const after = this.folded.slice(claim.end, claim.end + 16);
    const direction = DIRECTIONS.find(
      (words) => words.before.test(ahead) || words.after.test(after),
    );
    return !direction || direction.sign * change >= 0;
  }

  /** Whether a name is only compared with, as in "more than Okoro". */
  isCompared(name: Span): boolean {
    return (
      COMPARED_BEFORE.test(this.ahead(name)) ||
      COMPARED_AFTER.test(this.folded.slice(name.end, name.end + 8))
    );
  }
}
