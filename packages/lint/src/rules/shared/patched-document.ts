import type { JsonPatchOperation } from "@mi-wire/contract";
import { applyPatch, PatchError } from "@mi-wire/stream";

const MOST_OWNED = 100_000;

/** State or activity content, patched in place. After a patch fails, nothing more is judged. */
export class PatchedDocument {
  value: unknown;
  #stale = false;
  readonly #owned = new Set<unknown>();

  constructor(value: unknown) {
    this.value = value;
  }

  apply(patch: JsonPatchOperation[]): PatchError | undefined {
    if (this.#stale) return undefined;
    if (this.#owned.size > MOST_OWNED) this.#owned.clear();
    try {
      this.value = applyPatch(this.value, patch, this.#owned);
      return undefined;
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      this.#stale = true;
      return error;
    }
  }
}
