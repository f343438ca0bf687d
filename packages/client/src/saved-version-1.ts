import { endDecision } from "./fold/cards.ts";
import { isBroken } from "./fold/turns.ts";
import type { ScreenApproval, Turn } from "./model.ts";

function asQueued(card: ScreenApproval): ScreenApproval {
  const { state } = card;
  return state === "approved" || state === "rejected"
    ? { ...card, state: "queued", choice: state }
    : card;
}

/** In format version 1, a card's state was the user's click, whatever became of it. */
export function fromVersion1(turns: Turn[]): Turn[] {
  let migrated: Turn[] = [];
  for (const turn of turns) {
    if (isBroken(turn)) migrated = endDecision(migrated, turn, "broken");
    // While a turn awaits approval, none of its decisions has been sent.
    const isWaiting = turn.status === "awaiting_approval";
    migrated.push(isWaiting ? { ...turn, approvals: turn.approvals.map(asQueued) } : turn);
  }
  return migrated;
}
