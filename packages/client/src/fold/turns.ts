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

export function changeTurn(screen: Screen, changes: Partial<Turn>): Screen {
  return { ...screen, turns: screen.turns.with(-1, { ...(lastTurn(screen) as Turn), ...changes }) };
}

/** The changes that end a turn. Nothing in it stays active or loading, or can be approved. */
export function ending({ widgets }: Turn, status: TurnStatus, error?: TurnError): Partial<Turn> {
  const isLoading = widgets.some(({ state }) => state === "loading");
  return {
    status,
    activeSteps: [],
    approvals: [],
    widgets: isLoading
      ? widgets.map((widget) =>
          widget.state === "loading" ? { ...widget, state: "failed" } : widget,
        )
      : widgets,
    ...(error && { error }),
  };
}

export function turnError(code: TurnError["code"], message: string): TurnError {
  return { code, message, retryable: RETRYABLE_ERRORS.includes(code) };
}
