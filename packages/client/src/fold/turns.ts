import { RETRYABLE_ERRORS } from "@mi-wire/contract";
import type { Screen, Turn, TurnError, TurnStatus } from "../model.ts";

export function newTurn(runId: string, fields?: Partial<Turn>): Turn {
  return {
    runId,
    status: "streaming",
    activeSteps: [],
    text: "",
    widgets: [],
    approvals: [],
    messages: [],
    ...fields,
  };
}

export const lastTurn = ({ turns }: Screen): Turn | undefined => turns[turns.length - 1];

export function addTurn(screen: Screen, turn: Turn): Screen {
  return { ...screen, turns: [...screen.turns, turn] };
}

export function withLastTurn(screen: Screen, turn: Turn): Screen {
  const turns = screen.turns.slice();
  turns[turns.length - 1] = turn;
  return { ...screen, turns };
}

export function changeTurn(screen: Screen, changes: Partial<Turn>): Screen {
  return withLastTurn(screen, { ...(lastTurn(screen) as Turn), ...changes });
}

/** Ends the last turn. Nothing in it stays active or loading, and only a waiting turn can be approved. */
export function endTurn(screen: Screen, status: TurnStatus, changes?: Partial<Turn>): Screen {
  const { widgets } = lastTurn(screen) as Turn;
  const isLoading = widgets.some(({ state }) => state === "loading");
  return changeTurn(screen, {
    status,
    activeSteps: [],
    approvals: [],
    widgets: isLoading
      ? widgets.map((widget) =>
          widget.state === "loading" ? { ...widget, state: "failed" } : widget,
        )
      : widgets,
    ...changes,
  });
}

export function turnError(code: TurnError["code"], message: string): TurnError {
  return { code, message, retryable: RETRYABLE_ERRORS.includes(code) };
}
