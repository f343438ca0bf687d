/**
 * A growing set of numbers that answers range queries in O(log² n). It keeps sorted runs, each
 * more than twice as long as the next, so that adding after a query never sorts everything again.
 */
export class SortedValues {
  #unsorted: number[] = [];
  readonly #runs: Float64Array[] = [];

  add(value: number): void {
    this.#unsorted.push(value);
  }

  hasBetween(low: number, high: number): boolean {
    if (this.#unsorted.length > 0) this.#mergeUnsorted();
    return this.#runs.some((run) => firstAtLeast(run, low) <= high);
  }

  #mergeUnsorted(): void {
    let run = new Float64Array(this.#unsorted);
    this.#unsorted = [];
    while ((this.#runs.at(-1)?.length ?? Infinity) <= 2 * run.length) {
      const older = this.#runs.pop() as Float64Array;
      const merged = new Float64Array(older.length + run.length);
      merged.set(older);
      merged.set(run, older.length);
      run = merged;
    }
    this.#runs.push(run.sort());
  }
}

/** Binary search. Gives NaN, which no comparison accepts, if every value is below `low`. */
function firstAtLeast(sorted: Float64Array, low: number): number {
  let from = 0;
  let to = sorted.length;
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if ((sorted[middle] as number) < low) from = middle + 1;
    else to = middle;
  }
  return sorted[from] ?? Number.NaN;
}
