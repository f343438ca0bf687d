// A thread's record of approvals. The field names are part of the store's format.
import type { Interrupt } from "@mi-wire/contract";
import { approvalsKey } from "../keys.ts";
import type { RunStoreSettings } from "../settings.ts";
import { decodeRecord, encodeRecord } from "../store.ts";

export interface AskedInterrupt {
  /** The id that the browser was sent. The agent's own is in `interrupt`. */
  id: string;
  interrupt: Interrupt;
  idempotencyKey: string;
}

/** The interrupts of one run, which are answered together. */
export interface Round {
  asked: AskedInterrupt[];
  /** The answers as canonical JSON, and the key of the run that they started. */
  decision?: { answers: string; run: string };
}

const MAX_ROUNDS = 20;

/** Closes a round that has no decision. No real answers equal these, so any later one conflicts. */
export function cancelRound(round: Round): void {
  round.decision ??= { answers: "cancelled", run: "" };
}

export const withUniqueSuffix = (interruptId: string): string =>
  `${interruptId}:mi:${crypto.randomUUID()}`;

export const withoutUniqueSuffix = (interruptId: string): string =>
  interruptId.replace(/:mi:[\da-f-]{36}$/, "");

/**
 * Changes a thread's rounds atomically. `change` edits them in place, and is called again if another
 * request got in first. A round and its decision share one key, so no eviction can leave an approval
 * open that was already used.
 */
export async function updateRounds<Result>(
  { store, approvalRetentionMs }: RunStoreSettings,
  threadKey: string,
  change: (rounds: Round[]) => Result,
): Promise<Result> {
  const key = approvalsKey(threadKey);
  for (;;) {
    const stored = await store.get(key);
    const rounds = decodeRecord<{ rounds: Round[] }>(stored)?.rounds ?? [];
    const result = change(rounds);
    const updated = encodeRecord({ rounds: rounds.slice(-MAX_ROUNDS) });
    if (rounds.length === 0 || updated === stored) return result;
    if (await store.swap(key, stored, updated, approvalRetentionMs)) return result;
  }
}
