/** How many ids and threads the checks across runs remember, at the least. */
const REMEMBERED = 10_000;

/** A map that forgets its oldest entries, so that memory stays flat over a long capture. */
export class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#young.size >= REMEMBERED) {
      this.#old = this.#young;
      this.#young = new Map();
    }
    this.#young.set(key, value);
  }
}

export const inThread = (threadId: string, id: string): string =>
  `${threadId.length}:${threadId}${id}`;
