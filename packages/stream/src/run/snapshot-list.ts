/** A list that hands out immutable snapshots. It is copied at the first change after each. */
export class SnapshotList<Item> {
  #items: Item[];
  #isHandedOut = true;

  constructor(items: Item[] = []) {
    this.#items = items;
  }

  /** The items as they are now. A later change may show in this array. */
  get all(): readonly Item[] {
    return this.#items;
  }

  /** An array that will not change. It is the same array for as long as the list is the same. */
  snapshot(): Item[] {
    this.#isHandedOut = true;
    return this.#items;
  }

  /** The array to change in place. */
  edit(): Item[] {
    if (this.#isHandedOut) this.#items = this.#items.slice();
    this.#isHandedOut = false;
    return this.#items;
  }
}
