import {
  type AgUiEvent,
  APPROVALS_KEY,
  type ApprovalRecord,
  type ResumeEntry,
} from "@mi-wire/contract";
import type { AgentInput } from "../../agent.ts";
import { NoAnswerError } from "../../no-answer.ts";
import type { Wire } from "../../wire.ts";
import { ShareFull } from "../share.ts";
import { storeFailure } from "../store-failure.ts";
import type { AdmittedDecision } from "./admit-decision.ts";
import type { AdmittedQuestion } from "./admit-question.ts";
import { type Attempt, attempt, hasFinished } from "./attempt.ts";
import { openRound } from "./open-round.ts";
import { type Round, releaseRound } from "./rounds.ts";
import { type RunOutcome, runQuestion } from "./run-question.ts";
import type { ThreadRecord } from "./thread-record.ts";

export interface AdmittedRun {
  admission: AdmittedQuestion | AdmittedDecision;
  runKey: string;
  input: AgentInput;
  record: ThreadRecord;
  /** Runs the agent, and resolves with the cause if it fails. */
  run(input: AgentInput, wire: Wire): Promise<unknown>;
  onError(error: unknown): void;
}

const SPARE_THREAD_NOTICE =
  "The agent refused a question as if an interrupt were open, so it was asked under a spare threadId.";

export const withReport = (event: AgUiEvent, report: ApprovalRecord[]): AgUiEvent =>
  report.length > 0 ? { ...event, metadata: { [APPROVALS_KEY]: report } } : event;

const wasNotDelivered = ({ hasSpoken, cause }: Attempt): boolean =>
  !hasSpoken && cause instanceof NoAnswerError && !cause.mayHaveArrived;

function noteDecisionOutcome(rounds: Round[], runKey: string, last: Attempt): void {
  const round = rounds.find(({ decision }) => decision?.run === runKey);
  if (!round?.decision) return;
  if (wasNotDelivered(last)) {
    releaseRound(round, runKey);
    return;
  }
  delete round.decision.pendingSince;
  if (hasFinished(last)) round.decision.finished = true;
  const wasStopped = last.terminal.type === "RUN_FINISHED" && !hasFinished(last);
  const mayBeWaiting = !last.hasSpoken && (wasStopped || last.cause instanceof NoAnswerError);
  if (!mayBeWaiting) delete round.tellAgent;
}

/** Stores what the run changed, and returns the terminal event that the browser is to get. */
async function recordOutcome(
  { admission, input, record, onError }: AdmittedRun,
  outcome: RunOutcome,
): Promise<AgUiEvent> {
  const { last, change } = outcome;
  const { terminal } = last;
  if (terminal.type === "RUN_FINISHED" && terminal.outcome?.type === "interrupt") {
    try {
      const interrupts = await openRound(record, terminal.outcome.interrupts, input, outcome);
      return { ...terminal, outcome: { type: "interrupt", interrupts } };
    } catch (error) {
      onError(error);
      const cause = error instanceof ShareFull ? ` ${error.message}` : "";
      return storeFailure(`The approval could not be recorded, so it was not asked for.${cause}`);
    }
  }
  if (!change) return terminal;
  // The user's next request may follow the terminal event at once, and must find this change.
  await record.update(change).catch((error) => {
    onError(error);
    record.updateEventually(change);
  });
  const isReleased = admission.kind === "decision" && wasNotDelivered(last);
  return isReleased ? withReport(terminal, admission.reportIfReleased) : terminal;
}

/** Runs a question or a decision, and keeps the thread's record in step with what the agent got. */
export async function runAdmitted(admitted: AdmittedRun, wire: Wire): Promise<void> {
  const { admission, runKey, run } = admitted;
  const { resume: _fromBrowser, ...input } = admitted.input;
  let hasStarted = false;

  function onStart(event: AgUiEvent): void {
    if (!hasStarted) wire.write(withReport(event, admission.report));
    hasStarted = true;
  }

  function callAgent(resume: ResumeEntry[], threadId = input.threadId): Promise<Attempt> {
    const sent = { ...input, threadId, ...(resume.length > 0 && { resume }) };
    return attempt((inner) => run(sent, inner), wire, onStart);
  }

  let outcome: RunOutcome;
  if (admission.kind === "question") {
    outcome = await runQuestion(admission, callAgent);
    // The agent answered without what it keeps for the thread, which its team should know.
    if (outcome.spareThreadId) admitted.onError(new Error(SPARE_THREAD_NOTICE));
  } else {
    const { resume, spareThreadId } = admission;
    const last = await callAgent(resume, spareThreadId);
    outcome = {
      last,
      spareThreadId,
      change: (rounds) => noteDecisionOutcome(rounds, runKey, last),
    };
  }
  wire.write(await recordOutcome(admitted, outcome));
  wire.close();
}
