import { changeCard, endDecision, markSending } from "./fold/cards.ts";
import { isRefusalStatus } from "./fold/response-error.ts";
import { isBroken } from "./fold/turns.ts";
import type { ScreenApproval, Turn } from "./model.ts";

function asQueued(card: ScreenApproval): ScreenApproval {
  const { state } = card;
  return state === "approved" || state === "rejected"
    ? { ...card, state: "queued", choice: state }
    : card;
}

/** The cards of a decision whose turn broke. */
function withBrokenDecision(turns: Turn[], turn: Turn): Turn[] {
  // Only output, or the handler's fixed message in RUN_ERROR, shows that the server took the decision.
  const hasOutput = turn.messages.length + turn.widgets.length > 0;
  if (hasOutput || turn.error?.message === "The run failed.")
    return endDecision(turns, turn, "broken");
  const unconfirmed = (turn.resume ?? []).reduce(
    (changed, { interruptId, status }) =>
      status === "resolved" ? changeCard(changed, interruptId, asQueued) : changed,
    turns,
  );
  const sending = markSending(unconfirmed, turn.resume);
  return endDecision(
    sending,
    turn,
    isRefusalStatus(turn.error?.status ?? 0) ? "refused" : "broken",
  );
}

/** In format version 1, a card's state was the user's click, whatever became of it. */
export function fromVersion1(turns: Turn[]): Turn[] {
  let migrated: Turn[] = [];
  for (const turn of turns) {
    if (isBroken(turn) || turn.status === "streaming")
      migrated = withBrokenDecision(migrated, turn);
    // While a turn awaits approval, none of its decisions has been sent.
    const isWaiting = turn.status === "awaiting_approval";
    migrated.push(isWaiting ? { ...turn, approvals: turn.approvals.map(asQueued) } : turn);
  }
  return migrated;
}
