import { EVENT_TYPES } from "@mi-wire/contract";

const ANY_TYPE = "*";
const LONGEST_SEARCHED = 4096;
const TYPE_FIELD = /["']type["']\s*:\s*["']([A-Z_]+)["']/g;

/** What a run's unreadable frames may have been, so that no rule also reports that as missing. */
export class LostFrames {
  /** Event types and payload names. */
  readonly #names = new Set<string>();

  get isEmpty(): boolean {
    return this.#names.size === 0;
  }

  /** A frame's text may still show its type. */
  addFrame(text: string): void {
    const types = [...text.slice(0, LONGEST_SEARCHED).matchAll(TYPE_FIELD)]
      .map(([, type = ""]) => type)
      .filter((type) => (EVENT_TYPES as readonly string[]).includes(type));
    this.#names.add(types.length === 1 ? (types[0] as string) : ANY_TYPE);
  }

  addPayload(name: "mi.intent" | "mi.widget"): void {
    this.#names.add(name);
  }

  mayInclude(name: string): boolean {
    const names = this.#names;
    return (
      names.has(ANY_TYPE) || names.has(name) || (name.startsWith("mi.") && names.has("CUSTOM"))
    );
  }

  clear(): void {
    this.#names.clear();
  }
}
