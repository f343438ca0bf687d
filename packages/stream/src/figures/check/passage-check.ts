// The order in which sources back or contradict a figure.
import type { FigureSource } from "@mi-wire/contract";
import type { Steps } from "../../numbers/steps.ts";
import type { Chart } from "./data/chart.ts";
import { Chances, isUnlikelyByChance } from "./rules/chance.ts";
import { ChartCheck, type Finding } from "./rules/chart-check.ts";
import type { Conflict } from "./rules/conflict.ts";
import { findLooseValue, findThreshold, findUnnamedCell } from "./rules/unnamed.ts";
import type { FigureSources, Holdings } from "./sources.ts";
import { type Claim, EPSILON, isBound, isSmallCount } from "./text/claim.ts";
import { Passage } from "./text/passage.ts";
import { fold, isSameWord, wordsOf } from "./text/words.ts";
import type { Verdict } from "./verdict.ts";

/** In how many charts, other than this turn's, a name is enough. */
const MAX_NAMED_CHARTS = 3;
const MAX_FORMULA_CHARTS = 6;

const backed = (source: FigureSource): Verdict => ({ verdict: "backed", source });

/** The first result that there is. */
function firstOf<Item, Result>(
  items: Item[],
  find: (item: Item) => Result | undefined,
): Result | undefined {
  for (const item of items) {
    const result = find(item);
    if (result) return result;
  }
  return undefined;
}

export class PassageCheck {
  readonly #passage: Passage;
  readonly #before: Passage;
  readonly #sources: FigureSources;
  readonly #checks = new Map<Chart, ChartCheck>();

  constructor(passage: Passage, before: string, sources: FigureSources) {
    this.#passage = passage;
    this.#before = new Passage(before, undefined, []);
    this.#sources = sources;
  }

  /** It yields between the charts that it searches. */
  *verdictOn(claim: Claim): Steps<Verdict | undefined> {
    const { data } = this.#sources;
    const isName = (chart: Chart): boolean => this.#check(chart).reading.names.includes(claim);
    if (data.charts.some(isName)) return undefined;
    const own = yield* this.#byName(claim, data);
    if (own.source) return backed(this.#factInstead(claim, own.source) ?? own.source);
    // Asking for the earlier charts reads them all, which most figures never need.
    const { earlier } = this.#sources;
    if (earlier.charts.some(isName)) return undefined;

    const chances = new Chances(claim);
    const stated = this.#statedValue(claim, chances, own.conflict);
    if (stated) return backed(stated);

    const before = yield* this.#byName(claim, earlier, own.conflict);
    if (before.source) return backed(before.source);
    const conflict =
      own.conflict ??
      (this.#sources.hasOwnChart && !before.conflict?.foundIn ? undefined : before.conflict);
    // A figure that belongs to another row stays wrong, whatever else repeats it.
    const other = own.conflict?.foundIn
      ? undefined
      : yield* this.#otherSource(claim, chances, conflict);
    if (other) return backed(other);
    const { tools, user } = this.#sources;
    if (isSmallCount(claim) || tools.charts.some(isName) || user.charts.some(isName))
      return undefined;
    return conflict ? verdictOf(conflict) : { verdict: "unverified" };
  }

  #check(chart: Chart): ChartCheck {
    let check = this.#checks.get(chart);
    if (!check) {
      check = new ChartCheck(chart, this.#passage, this.#before);
      this.#checks.set(chart, check);
    }
    return check;
  }

  /** A formula is a guess, so a fact that holds the figure outranks it, unless it gives that very fact. */
  #factInstead(claim: Claim, { kind, value = 0 }: FigureSource): FigureSource | undefined {
    if (kind !== "derived") return undefined;
    const { values } = this.#sources.data;
    const fact = findLooseValue(claim, values, new Chances(claim), { trustsSmall: true });
    if (fact?.kind !== "fact") return undefined;
    const isSameValue = Math.abs((fact.value ?? 0) - value) <= Math.abs(value) * EPSILON;
    return isSameValue ? undefined : fact;
  }

  /** Backing by a named row or a formula in any of some charts, or else the likeliest conflict. */
  *#byName(claim: Claim, { charts }: Holdings, outranking?: Conflict): Steps<Finding> {
    if (charts.length === 0) return {};
    let conflict: Conflict | undefined;
    const checks = charts
      .map((chart) => this.#check(chart))
      .filter(
        ({ reading }) =>
          !outranking ||
          this.#passage.has("earlier") ||
          this.#isSingledOut(reading.chart, outranking.reading.chart),
      );
    // A supplier may be in twenty earlier charts, and each is one more chance of a false match.
    let named = 0;
    const likely = checks.filter(({ reading: { chart, mentions } }) => {
      if (chart.isOwn || mentions.length === 0 || ++named <= MAX_NAMED_CHARTS) return true;
      return isUnlikelyByChance(claim, named) || this.#isSingledOut(chart, charts[0] as Chart);
    });
    for (const check of likely) {
      const finding = check.byNamedRow(claim);
      if (finding.source) return finding;
      if (!conflict || (finding.conflict?.foundIn && !conflict.foundIn))
        conflict = finding.conflict;
      yield;
    }
    const hasNames = ({ reading }: ChartCheck): number => Number(reading.mentions.length > 0);
    const namedFirst = likely.sort((a, b) => hasNames(b) - hasNames(a));
    for (const check of namedFirst.slice(0, MAX_FORMULA_CHARTS)) {
      const source = check.byFormula(claim, conflict, this.#isInFocus(check.reading.chart));
      if (source) return { source };
      yield;
    }
    return { conflict };
  }

  /** An earlier chart is what the answer is about only if it is the latest, and this turn has none. */
  #isInFocus({ origin }: Chart): boolean {
    return !("runId" in origin) || this.#isLatestTurn(origin.runId);
  }

  #isLatestTurn(runId: string | undefined): boolean {
    const latest = this.#sources.earlier.charts[0]?.origin;
    return (
      !this.#sources.hasOwnChart &&
      latest !== undefined &&
      "runId" in latest &&
      latest.runId === runId
    );
  }

  /** Whether the passage has a word for an earlier chart that does not fit this turn's, such as its year. */
  #isSingledOut(earlier: Chart, current: Chart): boolean {
    const wordsAbout = ({ title, numberColumns }: Chart) =>
      wordsOf(
        fold(
          [title, ...numberColumns.slice(0, 8).map(({ label }) => label.slice(0, 60))].join(" "),
        ),
      );
    const shared = wordsAbout(current);
    const telling = wordsAbout(earlier).filter(
      (word) =>
        (word.text.length > 3 || /[^a-z]/.test(word.text)) &&
        !shared.some((other) => isSameWord(other, word)),
    );
    return telling.some((word) => this.#passage.words.some((other) => isSameWord(other, word)));
  }

  /** Params, facts, basis counts, and what the request gave. */
  #statedValue(
    claim: Claim,
    chances: Chances,
    conflict: Conflict | undefined,
  ): FigureSource | undefined {
    const sources = this.#sources;
    const sent =
      findLooseValue(claim, sources.params.values, chances, { trustsSmall: true }) ??
      findLooseValue(claim, sources.data.values, chances, { trustsSmall: true });
    const misplaced = conflict?.foundIn;
    // A fact that repeats the leader's cell does not make it another row's.
    if (sent && (sent.kind === "params" || sent.value !== misplaced?.column.at(misplaced.row)))
      return sent;
    if (misplaced && !isBound(claim)) return undefined;
    const exact = { trustsSmall: true, isExact: true };
    return (
      findLooseValue(claim, sources.user.values, chances, exact) ??
      findLooseValue(claim, sources.request.values, chances, exact) ??
      firstOf([...sources.data.charts, ...sources.earlier.charts.slice(0, 1)], (chart) =>
        findThreshold(claim, this.#check(chart).reading),
      )
    );
  }

  /** Cells of rows that are not named, tool results, pasted tables, and earlier turns' facts. */
  *#otherSource(
    claim: Claim,
    chances: Chances,
    conflict: Conflict | undefined,
  ): Steps<FigureSource | undefined> {
    const { data, earlier, tools, user } = this.#sources;
    const unnamedIn = (charts: Chart[]): FigureSource | undefined => {
      if (isSmallCount(claim)) return undefined;
      return firstOf(charts, (chart) => {
        const check = this.#check(chart);
        const isContradicted =
          conflict?.reading.chart === chart || check.byNamedRow(claim).conflict;
        return isContradicted
          ? undefined
          : findUnnamedCell(
              claim,
              check.reading,
              chances,
              this.#isInFocus(chart) && (!conflict || check.reading.mentions.length === 0),
            );
      });
    };
    const earlierFact = (): FigureSource | undefined =>
      firstOf(earlier.values, (values) =>
        findLooseValue(claim, [values], chances, {
          trustsSmall: this.#isLatestTurn(values[0]?.source.runId),
        }),
      );
    return (
      unnamedIn(data.charts) ??
      (yield* this.#byName(claim, tools)).source ??
      findLooseValue(claim, tools.values, chances, { trustsSmall: true }) ??
      unnamedIn(tools.charts) ??
      (yield* this.#byName(claim, user)).source ??
      unnamedIn(user.charts) ??
      earlierFact() ??
      (conflict ? undefined : unnamedIn(earlier.charts))
    );
  }
}

function verdictOf({ reading, source, foundIn }: Conflict): Verdict {
  if (!foundIn) return { verdict: "conflict", source };
  return {
    verdict: "conflict",
    source,
    foundIn: reading.chart.cellSource(foundIn.row, foundIn.column),
  };
}
