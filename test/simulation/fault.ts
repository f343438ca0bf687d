/** The fault that one part of the system has at present. */
export class Fault<Kind extends string> {
  #lasting: { kind: Kind; until: number } | undefined;
  #single: { kind: Kind; callsToSpare: number } | undefined;

  /** Hits every call for a while. */
  lastFor(kind: Kind, ms: number): void {
    this.#lasting = { kind, until: Date.now() + ms };
  }

  /** Hits one call, after sparing some. */
  hitOnce(kind: Kind, callsToSpare: number): void {
    this.#single = { kind, callsToSpare };
  }

  heal(): void {
    this.#lasting = undefined;
    this.#single = undefined;
  }

  get lasting(): Kind | undefined {
    return this.#lasting && Date.now() < this.#lasting.until ? this.#lasting.kind : undefined;
  }

  /** The fault that hits this call. */
  next(): Kind | undefined {
    const single = this.#single;
    if (!single || single.callsToSpare-- > 0) return this.lasting;
    this.#single = undefined;
    return single.kind;
  }
}
