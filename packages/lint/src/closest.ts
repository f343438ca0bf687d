import { normalizeKey } from "@mi-wire/contract";
import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 100;

/** The candidate that `word` is probably a misspelling of. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const normalized = normalizeKey(word);
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.ceil(normalized.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(normalized, normalizeKey(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}
