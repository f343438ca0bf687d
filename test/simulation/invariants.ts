// What must hold at every moment. Those that need the faults healed first are checked in recovery.ts.
import type { ScreenApproval, Turn } from "../../packages/client/src/index.ts";
import type { Approval, Facts, Run } from "./facts.ts";
import { LONGEST_LATENCY_MS } from "./network.ts";
import type { Tab } from "./tab.ts";

export const INVARIANTS = {
  "card-waits-for-server": "A card shows a decision only once the server has accepted it.",
  "card-is-true": "A card never contradicts what the agent was told, or did.",
  "card-catches-up": "After an answer with no fault, each card shows what became of its approval.",
  "acts-at-most-once": "An action runs at most once, and only if a user approved it.",
  "retry-delivers": "A decision that provably never reached the agent is not used up.",
  "decision-runs-on": "Only Stop ends the run of an accepted decision.",
  "no-false-cancellation": "The agent is never told that a delivered decision was cancelled.",
  "stopped-is-true": "A stopped turn was stopped by the user or the agent, and its run is over.",
  "retry-can-work": "Retry is offered only where it can work.",
  "thread-is-not-locked": "Every turn ends, and a last plain question is answered in each tab.",
  "nothing-throws": "Neither the client nor the handler throws.",
};

export type Invariant = keyof typeof INVARIANTS;

export function checkAction(facts: Facts, { order, timesActed, clicked }: Approval): void {
  if (timesActed > 1) facts.violate("acts-at-most-once", `${order} ran ${timesActed} times.`);
  if (!clicked.has("approved")) facts.violate("acts-at-most-once", `Nobody approved ${order}.`);
}

export function checkCancellation(facts: Facts, approval: Approval, run: Run): void {
  const { order, askedAt, delivered } = approval;
  // Exception: with no record to go by, the handler believes an agent that says it still waits for
  // this very approval. The decision was on its way, and has arrived between the two requests.
  const lacksRecord = Math.max(facts.recordLostAt, facts.storeFailedAt) >= askedAt;
  if (!delivered || (lacksRecord && run.agentWaitedFor?.includes(approval))) return;
  facts.violate("no-false-cancellation", `${run.name} cancels ${order}, which was delivered.`);
}

/** The handler has hung up on an agent that was still at work. */
export function checkAbort(facts: Facts, run: Run): void {
  facts.note?.(`agent    is cut off from ${run.name}`);
  if (run.decisions.length === 0) return;
  if (!facts.runsSharedWith(run).some(({ userStopped }) => userStopped))
    facts.violate("decision-runs-on", `${run.name} was ended, and nobody pressed Stop.`);
}

/** The agent is about to act or to answer. */
export function checkStillRunning(facts: Facts, run: Run): void {
  // A question that is tied to its connection stops when the server sees that connection close.
  const allowanceMs = run.decisions.length === 0 ? LONGEST_LATENCY_MS : 0;
  // Exception: a question and its Stop were both on their way when the store crashed and forgot the
  // one that had come first. The handler answered truthfully, and a question runs no action.
  const wasStopLost =
    run.decisions.length === 0 && run.stopFoundNoRun && facts.recordLostAt >= run.startedAt;
  if (Date.now() > run.shownStoppedAt + allowanceMs && !wasStopLost)
    facts.violate("stopped-is-true", `${run.name} goes on, and a tab has shown it as stopped.`);
}

function checkStopped(facts: Facts, tab: Tab, { runId }: Turn): void {
  const run = facts.run(runId);
  if (run.shownStoppedAt !== undefined) return;
  run.shownStoppedAt = Date.now();
  // A repeated decision shows the run that delivered it, so that one must be over too.
  const delivering = run.decisions[0]?.approval.delivered?.run;
  if (delivering) delivering.shownStoppedAt ??= Date.now();
  if (
    !facts.runsSharedWith(run).some(({ userStopped, agentStopped }) => userStopped || agentStopped)
  )
    facts.violate("stopped-is-true", `Tab ${tab.name} shows ${run.name} as stopped by nobody.`);
}

/** Why a card is false, if it is. A card may lag behind another tab by staying open. */
function contradiction(facts: Facts, tab: Tab, card: ScreenApproval): string | undefined {
  const approval = tab.approvalOf(card);
  const { delivered, timesActed } = approval;
  const { state, outcome } = card;
  const isOwn = (run: Run): boolean => tab.turns.some(({ runId }) => facts.run(runId) === run);
  const isBeingDecided =
    tab.isStreaming &&
    facts.run(tab.lastTurn.runId).decisions.some((decision) => decision.approval === approval);

  if (state === "open" && delivered && isOwn(delivered.run)) return "this tab's decision arrived";
  if (state === "sending" && !tab.isStreaming) return "nothing is being sent";
  if (state === "cancelled" && delivered) return `it was ${delivered.choice}`;
  // While its run is read, a decision that the server accepted may still turn out undeliverable.
  if (isBeingDecided || outcome === "unknown") return undefined;
  if (state === "rejected" && delivered?.choice === "approved") return "it was approved";
  if (state === "approved" && timesActed === 0) return "the action has not run";
  return undefined;
}

function isAheadOfServer({ state, outcome }: ScreenApproval, approval: Approval): boolean {
  if (state !== "approved" && state !== "rejected") return false;
  // Another request can read a decision in the record before its own request has been answered.
  return !(outcome === "unknown" ? approval.reachedServer : approval.accepted).has(state);
}

export function checkScreen(facts: Facts, tab: Tab): void {
  for (const turn of tab.turns) {
    if (turn.status === "stopped") checkStopped(facts, tab, turn);
    for (const card of turn.approvals) {
      const shown = `Tab ${tab.name} shows ${card.params.order} as ${card.state}`;
      if (isAheadOfServer(card, tab.approvalOf(card)))
        facts.violate("card-waits-for-server", `${shown}, which no server has accepted.`);
      const reason = contradiction(facts, tab, card);
      if (reason) facts.violate("card-is-true", `${shown}, but ${reason}.`);
    }
  }
}
