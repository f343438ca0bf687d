import { distance } from "fastest-levenshtein";

/** A name without its case or separators, so that `RunStarted` equals `RUN_STARTED`. */
export const squash = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

const LONGEST_WORD = 100;

/** The candidate that `word` is probably a misspelling of. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const squashed = squash(word);
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.ceil(squashed.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(squashed, squash(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}
