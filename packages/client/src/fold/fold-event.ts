import { type AgUiEvent, PROTOCOL_VERSION, STEP_IDS } from "@mi-wire/contract";
import { isReadIntent } from "@mi-wire/contract/guards";
import { applyPatch, type OnIssue, readPayload } from "@mi-wire/stream";
import type { Draft } from "./draft.ts";
import { foldSnapshot } from "./history.ts";
import { finishing } from "./outcome.ts";
import { newTurn, turnError } from "./turns.ts";

/** Folds any event but those that build messages and widgets. Events are in order. */
export function foldEvent(draft: Draft, event: AgUiEvent, onIssue: OnIssue): void {
  const { screen, turn } = draft;
  switch (event.type) {
    case "RUN_STARTED":
      if (event.protocolVersion !== PROTOCOL_VERSION)
        onIssue({ kind: "version-mismatch", detail: event.protocolVersion });
      if (turn.status !== "streaming") draft.editTurns().push(newTurn(event.runId));
      // The turn that asked keeps its own id, whatever the producer calls the run.
      else if (!turn.runId) draft.editTurn().runId = event.runId;
      break;
    case "RUN_FINISHED": {
      // First, because `onIssue` may read the screen.
      const changes = finishing(turn, event, onIssue);
      Object.assign(draft.editTurn(), changes);
      break;
    }
    case "RUN_ERROR":
      // The stock client makes this code up when the user stops a run.
      if (event.code === "abort") draft.endTurn("stopped");
      else draft.endTurn("failed", turnError(event.code ?? "internal", event.message));
      break;
    case "STEP_STARTED":
      if (!(STEP_IDS as readonly string[]).includes(event.stepName))
        onIssue({ kind: "unknown-id", detail: event.stepName });
      draft.editList("activeSteps").push(event.stepName);
      break;
    case "STEP_FINISHED":
      draft.editList("activeSteps").splice(turn.activeSteps.indexOf(event.stepName), 1);
      break;
    case "CUSTOM": {
      const { name, value } = event;
      const intent = name === "mi.intent" && readPayload(value, isReadIntent, name, onIssue);
      if (intent) draft.editTurn().intent = intent;
      else if (intent === false && name.startsWith("mi."))
        onIssue({ kind: "unknown-payload", detail: name });
      break;
    }
    case "STATE_SNAPSHOT":
      draft.screen = { turns: screen.turns, state: event.snapshot };
      break;
    case "STATE_DELTA":
      if (screen.stateIsStale) break;
      try {
        const state = applyPatch(screen.state === undefined ? {} : screen.state, event.delta);
        draft.screen = { turns: screen.turns, state };
      } catch {
        onIssue({ kind: "patch-failed", detail: event.type });
        draft.screen = { ...screen, stateIsStale: true };
      }
      break;
    case "MESSAGES_SNAPSHOT":
      draft.screen = { ...draft.publish(), turns: foldSnapshot(screen.turns, event.messages) };
  }
}
