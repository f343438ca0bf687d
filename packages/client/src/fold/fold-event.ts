import { type AgUiEvent, PROTOCOL_VERSION, STEP_IDS } from "@mi-wire/contract";
import { isReadIntent } from "@mi-wire/contract/guards";
import { applyPatch, type OnIssue, readPayload } from "@mi-wire/stream";
import type { Screen, Turn } from "../model.ts";
import { foldSnapshot } from "./history.ts";
import { foldFinish } from "./outcome.ts";
import { addTurn, changeTurn, endTurn, lastTurn, newTurn, turnError } from "./turns.ts";
import { foldWidget } from "./widgets.ts";

/** Folds any event but those that build messages. The screen has a turn, and events are in order. */
export function foldEvent(screen: Screen, event: AgUiEvent, onIssue: OnIssue): Screen {
  const turn = lastTurn(screen) as Turn;
  switch (event.type) {
    case "RUN_STARTED":
      if (event.protocolVersion !== PROTOCOL_VERSION)
        onIssue({ kind: "version-mismatch", detail: event.protocolVersion });
      // The turn that asked keeps its own id, whatever the producer calls the run.
      if (turn.status === "streaming")
        return turn.runId ? screen : changeTurn(screen, { runId: event.runId });
      return addTurn(screen, newTurn(event.runId));
    case "RUN_FINISHED":
      return foldFinish(screen, event, onIssue);
    case "RUN_ERROR":
      // The stock client makes this code up when the user stops a run.
      if (event.code === "abort") return endTurn(screen, "stopped");
      return endTurn(screen, "failed", {
        error: turnError(event.code ?? "internal", event.message),
      });
    case "STEP_STARTED":
      if (!(STEP_IDS as readonly string[]).includes(event.stepName))
        onIssue({ kind: "unknown-id", detail: event.stepName });
      return changeTurn(screen, { activeSteps: [...turn.activeSteps, event.stepName] });
    case "STEP_FINISHED":
      return changeTurn(screen, {
        activeSteps: turn.activeSteps.toSpliced(turn.activeSteps.indexOf(event.stepName), 1),
      });
    case "CUSTOM": {
      const { name, value } = event;
      if (name === "mi.widget")
        return changeTurn(screen, { widgets: foldWidget(turn.widgets, value, onIssue) });
      const intent = name === "mi.intent" && readPayload(value, isReadIntent, name, onIssue);
      if (intent === false && name.startsWith("mi."))
        onIssue({ kind: "unknown-payload", detail: name });
      return intent ? changeTurn(screen, { intent }) : screen;
    }
    case "STATE_SNAPSHOT":
      return { turns: screen.turns, state: event.snapshot };
    case "STATE_DELTA":
      if (screen.stateIsStale) return screen;
      try {
        return {
          turns: screen.turns,
          state: applyPatch(screen.state === undefined ? {} : screen.state, event.delta),
        };
      } catch {
        onIssue({ kind: "patch-failed", detail: event.type });
        return { ...screen, stateIsStale: true };
      }
    case "MESSAGES_SNAPSHOT":
      return { ...screen, turns: foldSnapshot(screen.turns, event.messages) };
  }
  return screen;
}
