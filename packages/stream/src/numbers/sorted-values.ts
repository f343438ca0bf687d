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
    if (this.#unsorted.length > 0) this.#sort();
    return this.#runs.some((run) => {
      let from = 0;
      let to = run.length;
      while (from < to) {
        const middle = (from + to) >>> 1;
        if ((run[middle] as number) < low) from = middle + 1;
        else to = middle;
      }
      return from < run.length && (run[from] as number) <= high;
    });
  }

  #sort(): void {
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
