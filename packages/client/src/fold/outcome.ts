import type { Interrupt } from "@mi-wire/contract";
import { isReadApproval } from "@mi-wire/contract/guards";
import { type OnIssue, type RunModel, readPayload } from "@mi-wire/stream";
import type { ScreenApproval, Turn } from "../model.ts";
import { turnError } from "./turns.ts";

function approvalOf(interrupt: Interrupt, onIssue: OnIssue): ScreenApproval {
  const { id, message, expiresAt } = interrupt;
  // Any other interrupt must still be answered or cancelled, so it is listed without an action.
  const approval = readPayload(interrupt, isReadApproval, "mi.approval", onIssue);
  const wanted = approval?.metadata["mi.approval"];
  return {
    id,
    state: "open",
    ...(message && { message }),
    ...(expiresAt && { expiresAt }),
    ...(wanted && { action: wanted.action, params: wanted.params }),
  };
}

/** The fields of a turn that its run's terminal event decides. */
export function outcomeOf(run: RunModel, onIssue: OnIssue): Partial<Turn> {
  const { status, terminal, result, interrupts } = run;
  const failure = status === "failed" && terminal?.type === "RUN_ERROR" && terminal;
  const { answer, withheld } = result ?? {};
  return {
    approvals: interrupts.map((interrupt) => approvalOf(interrupt, onIssue)),
    ...(answer && { answer }),
    ...(withheld && { withheld }),
    ...(failure && { error: turnError(failure.code ?? "internal", failure.message) }),
  };
}
