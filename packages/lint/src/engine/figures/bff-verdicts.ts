import type { ReadFigure } from "@mi-wire/contract";
import { isReadFigures } from "@mi-wire/contract/guards";
import type { TrackedFigure } from "@mi-wire/stream/figures";
import type { Run } from "../../rule.ts";

const keyOf = (target: { messageId?: string; approval?: number }, start: number): string =>
  JSON.stringify([target.messageId, target.approval, start]);

/** A run's `mi.figures`. The BFF that sent them had sources that its response does not show. */
export class BffVerdicts {
  readonly #run: Run;
  readonly #figures = new Map<string, ReadFigure>();

  constructor(run: Run) {
    this.#run = run;
  }

  /** Whether the run has come through a BFF that checks figures, and so may have hidden tool results. */
  get mayHideToolResults(): boolean {
    return this.#figures.size > 0;
  }

  add(value: unknown): void {
    if (!isReadFigures(value)) return;
    for (const figure of value.figures) this.#figures.set(keyOf(value, figure.start), figure);
  }

  /** Whether the BFF has backed the figure by a source that the capture cannot show. */
  hasHiddenSource({ target, start }: TrackedFigure): boolean {
    if (this.#figures.size === 0 || "payload" in target) return false;
    const { verdict, source } = this.#figures.get(keyOf(target, start)) ?? {};
    if (verdict !== "backed" || !source) return false;
    const { requested, resumed, model } = this.#run;
    if (source.kind === "tool") return true;
    // A decision's params come from the BFF's record. Without the request, any run may be one.
    if (source.kind === "params") return resumed || (!requested && model.interrupts.length === 0);
    return !requested && (source.kind === "user" || source.runId !== undefined);
  }
}
