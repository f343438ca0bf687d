import type { EventOf, Interrupt } from "@mi-wire/contract";
import { isReadApproval, isReadRunResult } from "@mi-wire/contract/guards";
import { type OnIssue, readPayload } from "@mi-wire/stream";
import type { ScreenApproval, Turn } from "../model.ts";
import { ending } from "./turns.ts";

function approvalOf(interrupt: Interrupt, onIssue: OnIssue): ScreenApproval {
  const { id, message, expiresAt } = interrupt;
  // Any other interrupt must still be answered or cancelled, so it is listed without an action.
  const wanted = readPayload(interrupt, isReadApproval, "mi.approval", onIssue)?.metadata[
    "mi.approval"
  ];
  return {
    id,
    state: "open",
    ...(message && { message }),
    ...(expiresAt && { expiresAt }),
    ...(wanted && { action: wanted.action, params: wanted.params }),
  };
}

/** The changes that RUN_FINISHED makes to its turn. */
export function finishing(
  turn: Turn,
  { outcome, result }: EventOf<"RUN_FINISHED">,
  onIssue: OnIssue,
): Partial<Turn> {
  const { answer, withheld } =
    (result !== undefined && readPayload(result, isReadRunResult, "result", onIssue)) || {};
  const interrupts = outcome?.type === "interrupt" ? outcome.interrupts : [];
  const unique = new Map(
    interrupts.map((interrupt) => [interrupt.id, approvalOf(interrupt, onIssue)]),
  );
  const status =
    outcome?.type === "cancelled" ? "stopped" : unique.size ? "awaiting_approval" : "finished";
  return {
    ...ending(turn, status),
    approvals: [...unique.values()],
    ...(answer && { answer }),
    ...(withheld && { withheld }),
  };
}
