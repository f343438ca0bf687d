// Checks a passage's figures against the rows that it names in one chart, and what they give.
import type { FigureSource } from "@mi-wire/contract";
import type { Chart } from "../data/chart.ts";
import { backingFactors, backs, mayBePercent } from "../data/unit.ts";
import { type Claim, equals, isSmallCount } from "../text/claim.ts";
import { type Cue, hasCue, LEVEL_BEFORE, PRONOUN_START } from "../text/cues.ts";
import type { Passage } from "../text/passage.ts";
import { isUnlikelyByChance } from "./chance.ts";
import { ChartReading, cellsAmong, type RowMention } from "./chart-reading.ts";
import { type Conflict, findConflict } from "./conflict.ts";
import { Derivations } from "./derived.ts";
import { type Derived, sourceOf } from "./formulas.ts";
import { cellMeantInstead } from "./misplaced.ts";

/** What backs a figure, or what contradicts it, or neither. */
export interface Finding {
  source?: FigureSource | undefined;
  conflict?: Conflict | undefined;
}

/** The others are comparisons. */
const CUE_OF_FORMULA: Partial<Record<Derived["formula"], Cue>> = {
  total: "total",
  sum: "total",
  mean: "mean",
  share: "share",
};

export class ChartCheck {
  readonly reading: ChartReading;
  readonly #before: Passage;
  readonly #findings = new Map<Claim, Finding>();
  #mentionsBefore: RowMention[] | undefined;
  #derived: Derived[] | undefined;

  constructor(chart: Chart, passage: Passage, before: Passage) {
    this.reading = new ChartReading(chart, passage);
    this.#before = before;
  }

  byNamedRow(claim: Claim): Finding {
    let finding = this.#findings.get(claim);
    if (!finding) {
      finding = this.#findByName(claim);
      this.#findings.set(claim, finding);
    }
    return finding;
  }

  /** Against a conflict that shows whose figure it is, a formula needs words in its favour. */
  byFormula(
    claim: Claim,
    conflict: Conflict | undefined,
    isInFocus: boolean,
  ): FigureSource | undefined {
    const { chart, mentions } = this.reading;
    this.#derived ??= new Derivations(this.reading, this.#earlierMentions()).all;
    const ofKind = this.#derived.filter(
      ({ unit, value }) =>
        Number.isFinite(value) &&
        (unit.kind !== "percent" || claim.kind === "percent") &&
        backingFactors(claim, unit).length > 0,
    );
    const matches = ofKind
      .filter((derived) => !conflict || this.#outweighsConflict(derived, claim))
      .filter(({ formula, value, unit }) =>
        formula === "count"
          ? equals(claim, value)
          : backs(claim, value, unit) && (!isSmallCount(claim) || claim.kind === "ratio"),
      );
    if (matches.length === 0) return undefined;
    const isAboutChart = isInFocus || mentions.length > 0;
    const size = claim.ranges[0]?.value ?? 0;
    const neighbours = ofKind.filter(({ value, unit }) =>
      backingFactors(claim, unit).some(
        (factor) => Math.abs(Math.abs(value) * factor - size) <= size / 2,
      ),
    );
    const match =
      matches.find(({ reason }) => reason === "words" && isAboutChart) ??
      (conflict?.foundIn
        ? undefined
        : matches.find(
            ({ reason }) =>
              (reason === "names" && isAboutChart) || isUnlikelyByChance(claim, neighbours.length),
          ));
    return match && chart.source(sourceOf(match));
  }

  /**
   * Sums and differences of percents look just like the cells, so against a conflict the word for
   * the formula must stand next to the figure.
   */
  #outweighsConflict({ formula, operands }: Derived, claim: Claim): boolean {
    const { passage } = this.reading;
    if (!operands.some(({ column }) => mayBePercent(column.unit))) return true;
    const ahead = passage.ahead(claim);
    const nearby = ahead + passage.folded.slice(claim.start, claim.end + 16);
    const cue = CUE_OF_FORMULA[formula];
    return cue
      ? hasCue(nearby, cue) || (hasCue(nearby, "rank") && cue === "total")
      : hasCue(nearby, "change") && !LEVEL_BEFORE.test(ahead);
  }

  #earlierMentions(): RowMention[] {
    this.#mentionsBefore ??=
      this.#before.text === ""
        ? []
        : new ChartReading(this.reading.chart, this.#before).mentions.filter(
            ({ isSure }) => isSure,
          );
    return this.#mentionsBefore;
  }

  #findByName(claim: Claim): Finding {
    const { reading } = this;
    const { chart, passage } = reading;
    const held = reading.bestCell(claim);
    if (held) {
      const meant = cellMeantInstead(claim, held, reading);
      if (!meant) return { source: chart.cellSource(held.row, held.column) };
      return {
        conflict: { reading, source: chart.cellSource(meant.row, meant.column), foundIn: held },
      };
    }
    if (reading.cellsHolding(claim).some(({ mention }) => mention.isSure)) return {};
    const conflict = findConflict(claim, reading);
    const hasPronoun = PRONOUN_START.test(passage.folded);
    if (conflict && !hasPronoun) return { conflict };

    const earlier = this.#earlierMentions();
    // The subject of "It rose to €7M in March" is still narrowed to March.
    const named = new Set(
      reading.mentions.filter(({ by, isSure }) => isSure && by.isDate).flatMap(({ rows }) => rows),
    );
    const subjects = earlier
      .slice(-4)
      .map((mention) =>
        named.size > 0 && !mention.by.isDate
          ? { ...mention, rows: mention.allRows.filter((row) => named.has(row)) }
          : mention,
      );
    for (const mention of conflict ? subjects.filter(({ by }) => !by.isDate) : subjects) {
      const cell = cellsAmong(mention.rows, mention, claim, chart).find(
        ({ mayBeChance }) => !mayBeChance,
      );
      if (cell) return { source: chart.cellSource(cell.row, cell.column) };
    }
    const [subject] = subjects;
    const hasOneSubject =
      hasPronoun &&
      subjects.length === 1 &&
      passage.claims[0] === claim &&
      subject &&
      !subject.by.isDate;
    return {
      conflict: conflict ?? (hasOneSubject ? findConflict(claim, reading, subjects) : undefined),
    };
  }
}
