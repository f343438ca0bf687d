// Checks a passage's figures against the rows that it names in one chart, and what they give.
import type { FigureSource } from "@mi-wire/contract";
import type { Chart } from "../data/chart.ts";
import { Scope } from "../derived/scope.ts";
import { FormulaSearch } from "../derived/search.ts";
import type { Claim } from "../text/claim.ts";
import { PRONOUN_START } from "../text/cues.ts";
import type { Passage } from "../text/passage.ts";
import { ChartReading, cellsAmong, type RowMention } from "./chart-reading.ts";
import { type Conflict, findConflict } from "./conflict.ts";
import { cellMeantInstead } from "./misplaced.ts";

/** What backs a figure, or what contradicts it, or neither. */
export interface Finding {
  source?: FigureSource | undefined;
  conflict?: Conflict | undefined;
}

export class ChartCheck {
  readonly reading: ChartReading;
  readonly #before: Passage;
  readonly #findings = new Map<Claim, Finding>();
  #mentionsBefore: RowMention[] | undefined;
  #formulas: FormulaSearch | undefined;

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

  byFormula(
    claim: Claim,
    conflict: Conflict | undefined,
    isInFocus: boolean,
  ): FigureSource | undefined {
    this.#formulas ??= new FormulaSearch(new Scope(this.reading, () => this.#earlierMentions()));
    return this.#formulas.find(claim, conflict, isInFocus);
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
    // A name before matters only to a figure that some cell holds, or to a pronoun.
    if (!hasPronoun && chart.numberColumns.every((column) => column.find(claim).rows.length === 0))
      return {};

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
