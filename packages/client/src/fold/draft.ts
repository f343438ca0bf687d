import type { Screen, Turn, TurnError, TurnStatus } from "../model.ts";
import { ending, lastTurn } from "./turns.ts";

/**
 * A screen while events change it. What was handed out is never changed: each part is copied when
 * it first changes after `publish`, so that a run of events costs one copy and not one each.
 */
export class Draft {
  /** Replace it to change the state. To replace its turns, publish it first. */
  screen: Screen;
  /** The last turn as it was handed out, once the draft has its own list of turns. */
  #published: Turn | undefined;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  /** The last turn, to read. */
  get turn(): Turn {
    return lastTurn(this.screen) as Turn;
  }

  /** The list of turns, in which to add or replace one. */
  editTurns(): Turn[] {
    if (!this.#published) {
      this.#published = this.turn;
      this.screen = { ...this.screen, turns: this.screen.turns.slice() };
    }
    return this.screen.turns;
  }

  editTurn(): Turn {
    const turns = this.editTurns();
    const last = turns.length - 1;
    if (turns[last] === this.#published) turns[last] = { ...(turns[last] as Turn) };
    return turns[last] as Turn;
  }

  editList<Key extends "activeSteps" | "messages" | "widgets">(key: Key): Turn[Key] {
    const turn = this.editTurn();
    const list = turn[key];
    if (list !== this.#published?.[key]) return list;
    const copy = list.slice() as Turn[Key];
    turn[key] = copy;
    return copy;
  }

  endTurn(status: TurnStatus, error?: TurnError): void {
    Object.assign(this.editTurn(), ending(this.turn, status, error));
  }

  publish(): Screen {
    this.#published = undefined;
    return this.screen;
  }
}
