import type { ResumeEntry } from "@mi-wire/contract";
import { RunError } from "../../errors.ts";
import { NoAnswerError } from "../../no-answer.ts";
import type { AdmittedQuestion, Cancellation } from "./admit-question.ts";
import { type Attempt, hasFinished } from "./attempt.ts";
import { findRound, isCancelled, type Round } from "./rounds.ts";

/** How a run went, and what that changes in the thread's record. */
export interface RunOutcome {
  last: Attempt;
  /** The agent's thread that it ran in, if that is a spare one. */
  spareThreadId?: string | undefined;
  change?(rounds: Round[]): void;
}

/** Statuses with which an agent turns down what a request says. */
const CONTENT_REFUSALS = [400, 409, 422, 500];

/** The agent itself failed the request, before it had done anything with it. */
function wasTurnedDown({ terminal, hasSpoken, cause }: Attempt): boolean {
  if (terminal.type !== "RUN_ERROR" || hasSpoken) return false;
  if (cause instanceof NoAnswerError) return CONTENT_REFUSALS.includes(cause.status ?? 0);
  return !(cause instanceof RunError) || cause.code === "internal";
}

/** AG-UI has no code for a question that is refused because an interrupt is open. */
function saysItIsWaiting({ cause }: Attempt): boolean {
  if (cause instanceof NoAnswerError) return cause.status !== 500;
  return cause instanceof Error && /interrupt|resum/i.test(cause.message);
}

function namesInterrupt({ cause }: Attempt, { entry }: Cancellation): boolean {
  const words = cause instanceof Error ? cause.message.split(/\.?(?:[\s,;'"`()[\]{}]|$)/) : [];
  return words.includes(entry.interruptId);
}

/** What to cancel in a second try, after the agent turned the first one down. */
function secondTry(all: Cancellation[], sent: Cancellation[], first: Attempt): Cancellation[] {
  const allowed = all.filter((one) => one.tellAgent !== "if-asked" || namesInterrupt(first, one));
  if (sent.length === 0) return allowed;
  return saysItIsWaiting(first) && allowed.length > sent.length ? allowed : [];
}

function noteOutcome(
  rounds: Round[],
  all: Cancellation[],
  sent: Cancellation[],
  last: Attempt,
): void {
  const hasFailedLate = last.terminal.type === "RUN_ERROR" && last.hasSpoken;
  for (const cancellation of all) {
    const round = findRound(rounds, cancellation.id);
    if (!round?.tellAgent) continue;
    if (hasFinished(last)) delete round.tellAgent;
    // It is too late for a second try in this run, so the next question takes the other way.
    else if (hasFailedLate && isCancelled(round))
      round.tellAgent = sent.includes(cancellation) ? "on-failure" : "at-once";
  }
}

/**
 * Puts a question to the agent. Some agents refuse one while an interrupt is open, and some fail a
 * cancellation of one that they have forgotten. A second try keeps either from locking the thread.
 * An agent may also wait for an interrupt that nobody remembers, or that must not be cancelled. The
 * question then goes, with its history, to a spare thread that has no interrupt.
 */
export async function runQuestion(
  { cancellations: all }: AdmittedQuestion,
  callAgent: (resume: ResumeEntry[], spareThreadId?: string) => Promise<Attempt>,
): Promise<RunOutcome> {
  let sent = all.filter(({ tellAgent }) => tellAgent === "at-once");
  let last = await callAgent(sent.map(({ entry }) => entry));
  const other = wasTurnedDown(last) ? secondTry(all, sent, last) : sent;
  if (other.length !== sent.length) {
    sent = other;
    last = await callAgent(sent.map(({ entry }) => entry));
  }
  const hasHeldBack = all.some((one) => one.tellAgent === "if-asked" && !sent.includes(one));
  if (wasTurnedDown(last) && (hasHeldBack || saysItIsWaiting(last))) {
    const spareThreadId = crypto.randomUUID();
    return { last: await callAgent([], spareThreadId), spareThreadId };
  }
  if (all.length === 0) return { last };
  return { last, change: (rounds) => noteOutcome(rounds, all, sent, last) };
}
