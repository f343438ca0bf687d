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

const MAX_NAMES_BEFORE = 4;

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

  /** The names in the text before. "It rose to €7M in March" narrows them to March. */
  #earlierMentions(): RowMention[] {
    if (this.#mentionsBefore) return this.#mentionsBefore;
    const { chart, mentions } = this.reading;
    const before = this.#before.text === "" ? [] : new ChartReading(chart, this.#before).mentions;
    const dated = new Set(
      mentions.filter(({ by, isSure }) => isSure && by.isDate).flatMap(({ rows }) => rows),
    );
    this.#mentionsBefore = before
      .filter(({ isSure }) => isSure)
      .slice(-MAX_NAMES_BEFORE)
      .map((mention) => {
        const rows = mention.by.isDate ? [] : mention.allRows.filter((row) => dated.has(row));
        return rows.length > 0 ? { ...mention, rows } : mention;
      });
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

    return this.#findByNameBefore(claim, hasPronoun, conflict);
  }

  #findByNameBefore(claim: Claim, hasPronoun: boolean, conflict: Conflict | undefined): Finding {
    const { chart, passage } = this.reading;
    const mentions = this.#earlierMentions();
    for (const mention of mentions) {
      if (conflict && mention.by.isDate) continue;
      const cell = cellsAmong(mention.rows, mention, claim, chart).find(
        ({ mayBeChance }) => !mayBeChance,
      );
      if (cell) return { source: chart.cellSource(cell.row, cell.column) };
    }
    if (conflict || !hasPronoun || passage.claims[0] !== claim) return { conflict };
    // A pronoun is clear only if the text before is about one name.
    const subjects = mentions.filter(
      (mention) => !mention.by.isDate && !this.#before.isCompared(mention),
    );
    const isClear =
      subjects.length > 0 && subjects.every(({ rows }) => rows[0] === subjects[0]?.rows[0]);
    return isClear ? { conflict: findConflict(claim, this.reading, subjects.slice(0, 1)) } : {};
  }
}
