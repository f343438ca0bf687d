import type { EventOf } from "@mi-wire/contract";
import { type OnIssue, PatchedDocument } from "@mi-wire/stream";
import type { Screen, Turn } from "../model.ts";

/** The state that the agent shares with the page. */
export class SharedState {
  readonly #onIssue: OnIssue;
  #document: PatchedDocument | undefined;
  #isStale: boolean;

  constructor({ state, stateIsStale }: Screen, onIssue: OnIssue) {
    this.#onIssue = onIssue;
    this.#document = state === undefined ? undefined : new PatchedDocument(state);
    this.#isStale = stateIsStale === true;
  }

  apply(event: EventOf<"STATE_SNAPSHOT" | "STATE_DELTA">): void {
    if (event.type === "STATE_SNAPSHOT") {
      this.#document = new PatchedDocument(event.snapshot);
      this.#isStale = false;
    } else if (!this.#isStale) {
      // AG-UI takes an absent state for an empty object.
      const document = this.#document ?? new PatchedDocument({});
      this.#isStale = document.apply(event.delta) !== undefined;
      if (this.#isStale) this.#onIssue({ kind: "patch-failed", detail: event.type });
      else this.#document = document;
    }
  }

  /** A screen of these turns and this state. It is `previous` if that has both. */
  screenWith(turns: Turn[], previous: Screen): Screen {
    const state = this.#document?.snapshot();
    const isSame =
      previous.turns === turns &&
      previous.state === state &&
      (previous.stateIsStale ?? false) === this.#isStale;
    if (isSame) return previous;
    const screen: Screen = { turns };
    if (state !== undefined) screen.state = state;
    if (this.#isStale) screen.stateIsStale = true;
    return screen;
  }
}
