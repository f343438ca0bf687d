/**
 * How much is searched, so that no check blocks the event loop. A figure whose source lies past a
 * limit is unverified. docs/limits.md lists these.
 */
export const SEARCH_LIMITS = {
  figuresInSentence: 24,
  namesInSentence: 24,
  columns: 100,
  /** Of a longer label, only the start is matched. */
  labelCharacters: 120,
  chartCells: 160_000,
  earlierChartCells: 60_000,
  /** JSON and CSV, in characters: once for tool results, and once for the user's messages. */
  recordCharacters: 512 * 1024,
  /** Other text, which is slower to read. Likewise once for each. */
  proseCharacters: 48 * 1024,
  /** Charts, tables in tool results, and so on: of each kind. */
  sources: 50,
  /** Values that are in no table, in one list of facts, params or JSON. */
  looseValues: 5000,
} as const;

/** Shares out a limit. No source gets more than half of what is left, so none starves the next. */
export class Allowance {
  #left: number;

  constructor(total: number) {
    this.#left = total;
  }

  take(wanted: number): number {
    const granted = Math.min(wanted, Math.floor(this.#left / 2));
    this.#left -= granted;
    return granted;
  }
}
