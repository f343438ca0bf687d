// Finds a list's labels in a passage, also when they are shortened or inflected.
import { isCapital } from "../../../numbers/characters.ts";
import { SEARCH_LIMITS } from "../limits.ts";
import type { Passage } from "../text/passage.ts";
import { keyOf } from "../text/word-key.ts";
import {
  fold,
  forEachWord,
  hasDigit,
  isSameWord,
  isUnspacedWord,
  overlaps,
  type Span,
  type Word,
  wordsOf,
} from "../text/words.ts";

export interface LabelMatch extends Span {
  /** The label's index in the list. */
  label: number;
  /** The text names this label and no other. A match that is not sure can back a figure, but never contradict one. */
  isSure: boolean;
}

/** Words of the passage that stand close together and are all in one label. */
interface Run extends Span {
  label: number;
  words: Word[];
  /** Those of the words that say which label is meant, unlike "and" or "of". */
  telling: Word[];
  /** The indexes of the label's words that they match. */
  matched: number[];
  isWhole: boolean;
  /** Of two runs on the same words, the higher score wins. */
  score: number;
}

/** A word that is in more labels than this does not lead to any of them. */
const MAX_LABELS_OF_WORD = 500;
/** A word that is in no more labels than this hints at each. */
const RARE = 3;
const MAX_CANDIDATES = 60;
/** Other words that may stand within a name, as "of the" does. */
const MAX_GAP = 2;
const LABELS_PER_STEP = 250;

export class LabelIndex {
  readonly #labels: string[];
  readonly #labelsByKey = new Map<number, number[]>();
  /** By label: how many different words it has. */
  readonly #wordCounts: Uint8Array;
  readonly #words: Word[][] = [];
  #indexedCount = 0;

  constructor(labels: string[]) {
    this.#labels = labels.map((label) => label.slice(0, SEARCH_LIMITS.labelCharacters));
    this.#wordCounts = new Uint8Array(labels.length);
  }

  get isComplete(): boolean {
    return this.#indexedCount === this.#labels.length;
  }

  /** Indexes the next few labels. */
  extend(): void {
    const batch = this.#labels.slice(this.#indexedCount, this.#indexedCount + LABELS_PER_STEP);
    // Folding one long text is much faster than folding many short ones.
    const folded = fold(batch.join(" "));
    let label = this.#indexedCount - 1;
    let nextLabelAt = 0;
    this.#indexedCount += batch.length;
    forEachWord(folded, (start, _end, stemEnd) => {
      while (start >= nextLabelAt) nextLabelAt += (this.#labels[++label] as string).length + 1;
      const key = keyOf(folded, start, stemEnd);
      const labels = this.#labelsByKey.get(key);
      if (labels?.at(-1) === label) return;
      if (!labels) this.#labelsByKey.set(key, [label]);
      else if (labels.length <= MAX_LABELS_OF_WORD) labels.push(label);
      this.#wordCounts[label] = (this.#wordCounts[label] as number) + 1;
    });
  }

  find(passage: Passage): LabelMatch[] {
    while (!this.isComplete) this.extend();
    const words = passage.words.filter(({ key }) => this.#labelsByKey.has(key));
    if (words.length === 0) return [];
    const runs: Run[] = [];
    for (const label of this.#candidates(words)) this.#addRuns(label, words, passage, runs);
    const best: Run[] = [];
    for (const run of runs.sort((a, b) => b.score - a.score)) {
      const isBeaten = best.some(
        (other) =>
          other.score > run.score && run.telling.every((word) => other.words.includes(word)),
      );
      if (!isBeaten && best.length < SEARCH_LIMITS.namesInSentence) best.push(run);
    }
    return best.map((run) => {
      const isAlone = !best.some(
        (other) => other !== run && other.score >= run.score && overlaps(other, run),
      );
      const isSure = run.isWhole || (isAlone && this.#isShortName(run, passage));
      return { start: run.start, end: run.end, label: run.label, isSure };
    });
  }

  /** The labels that share most with these words. A rare word counts for more. */
  #candidates(words: Word[]): number[] {
    const lists = [...new Set(words.map(({ key }) => this.#labelsByKey.get(key) as number[]))];
    const leading = lists.filter((labels) => labels.length <= MAX_LABELS_OF_WORD);
    // A word that too many labels have may be in any of these too.
    const hasWordOfAll = leading.length < lists.length;
    const shared = labelsInSeveral(leading);
    const scores = new Map<number, number>();
    for (const labels of leading) {
      const isEnough = hasWordOfAll || labels.length <= RARE;
      for (const label of labels) {
        // One common word, such as "Supplier", names no label that has more words.
        if (isEnough || this.#wordCounts[label] === 1 || shared.has(label))
          scores.set(label, (scores.get(label) ?? 0) + 1 / labels.length);
      }
    }
    return [...scores.keys()]
      .sort((a, b) => (scores.get(b) as number) - (scores.get(a) as number))
      .slice(0, MAX_CANDIDATES);
  }

  #wordsOf(label: number): Word[] {
    this.#words[label] ??= wordsOf(fold(this.#labels[label] as string));
    return this.#words[label];
  }

  #addRuns(label: number, words: Word[], passage: Passage, runs: Run[]): void {
    const own = this.#wordsOf(label);
    const found: Run[] = [];
    for (const word of words) {
      let index = own.findIndex((candidate) => isSameWord(candidate, word));
      if (index < 0 || !this.#mayBeInName(word, label, passage)) continue;
      let run = found.at(-1);
      const matched = run?.matched ?? [];
      const unused = own.findIndex(
        (candidate, at) => !matched.includes(at) && isSameWord(candidate, word),
      );
      if (run && unused >= 0 && continues(run, word, passage)) index = unused;
      else {
        run = {
          start: word.start,
          end: word.end,
          label,
          words: [],
          telling: [],
          matched: [],
          isWhole: false,
          score: 0,
        };
        found.push(run);
      }
      run.end = word.end;
      run.words.push(word);
      run.matched.push(index);
      run.isWhole = run.matched.length === own.length;
      run.score += own[index]?.text === word.text ? 4 : 3;
    }
    for (const run of found) {
      run.telling = run.isWhole ? run.words : run.words.filter((word) => isTelling(word, passage));
      // "Zinc, and" names "Zinc", and is not most of "ORS and zinc".
      run.score -= 3 * (run.words.length - run.telling.length);
      if (run.isWhole) run.score += 2;
      // A name is shortened to its start.
      else if (run.matched[0] === 0 && isCapital(passage.text.charCodeAt(run.start)))
        run.score += 0.5;
      if (run.isWhole || this.#isHint(run)) runs.push(run);
    }
  }

  #mayBeInName(word: Word, label: number, passage: Passage): boolean {
    const text = this.#labels[label] as string;
    // "IT" is a name, and "it" is not.
    if (/^[A-Z]{1,3}$/.test(text)) return passage.text.startsWith(text, word.start);
    // "3M" is in the name "3M Europe", and "$3M" is not. A label of one or two digits is too like a count.
    const claim = passage.claimAt(word);
    return !claim || (text.includes(claim.text) && !/^\d\d?$/.test(text));
  }

  /** Whether part of a label says enough to point at it. */
  #isHint({ words, telling }: Run): boolean {
    return (
      (telling.length > 0 && words.length > 1) ||
      telling.some((word) => this.#labelCount(word) <= RARE)
    );
  }

  /** "Brückner" for "Brückner Stahlwerk GmbH", or most of a long label. "Plant 13" is not "Plant 12". */
  #isShortName({ label, words, matched, start }: Run, passage: Passage): boolean {
    const own = this.#wordsOf(label);
    // A year or an id that only this label has, as in "Survey 2013-14".
    if (words.some((word) => /\d{4}/.test(word.text) && this.#labelCount(word) === 1)) return true;
    if (own.some(({ text }, index) => hasDigit(text) && !matched.includes(index))) return false;
    const first = words[0] as Word;
    if (isUnspacedWord(first)) return matched[0] === 0 || matched.length > 2;
    const isProperName = isCapital(passage.text.charCodeAt(start)) || hasDigit(first.text);
    if (matched[0] === 0 && isProperName) return true;
    const ownWord = words.find((word) => this.#labelCount(word) === 1);
    if (!ownWord) return false;
    // "Orvanne" for "Plastiques d'Orvanne".
    const hasCapitalInLabel = isCapital(
      (this.#labels[label] as string).charCodeAt(own[matched[0] as number]?.start ?? 0),
    );
    return (
      (isProperName && hasCapitalInLabel && ownWord.text.length > 4) ||
      matched.length >= own.length * 0.75
    );
  }

  #labelCount({ key }: Word): number {
    return this.#labelsByKey.get(key)?.length ?? 0;
  }
}

function labelsInSeveral(lists: number[][]): Set<number> {
  const seen = new Set<number>();
  const shared = new Set<number>();
  // The longest list comes last, so that it is only looked up and never stored.
  const byLength = lists.toSorted((a, b) => a.length - b.length);
  for (const labels of byLength) {
    const isLast = labels === byLength.at(-1);
    for (const label of labels) {
      if (seen.has(label)) shared.add(label);
      else if (!isLast) seen.add(label);
    }
  }
  return shared;
}

function isTelling(word: Word, passage: Passage): boolean {
  return (
    !passage.claimAt(word) &&
    (word.text.length > 3 ||
      isUnspacedWord(word) ||
      hasDigit(word.text) ||
      isCapital(passage.text.charCodeAt(word.end - 1)))
  );
}

function continues(run: Run, word: Word, passage: Passage): boolean {
  if (word.start <= run.end + 1) return true;
  const gap = passage.between(run, word);
  if (isUnspacedWord(word)) return gap.length <= MAX_GAP;
  return (
    !hasDigit(word.text) &&
    gap.trim().split(" ").length <= MAX_GAP &&
    !passage.hasClaimBetween(run, word)
  );
}
