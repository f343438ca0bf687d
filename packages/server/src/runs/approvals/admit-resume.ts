import { type Schema, Validator } from "@cfworker/json-schema";
import { isRecord, type ResumeEntry } from "@mi-wire/contract";
import { badRequest, conflict, Problem, unprocessable } from "../../http/problem.ts";
import type { RunStoreSettings } from "../settings.ts";
import {
  type AskedInterrupt,
  cancelRound,
  type Round,
  updateRounds,
  withoutUniqueSuffix,
} from "./rounds.ts";

/** What a request may do. `resume` holds the entries that the agent gets. */
export type Admission =
  /** It decides nothing, though it may cancel. */
  | { kind: "ordinary"; resume: ResumeEntry[] | undefined }
  | { kind: "decision"; resume: ResumeEntry[] }
  /** The same decision has already started this run. */
  | { kind: "repeat"; runKey: string };

/** JSON with sorted keys, so that equal values give equal text. */
function canonicalJson(value: unknown): string {
  const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
  return JSON.stringify(value, (_key, member) =>
    isRecord(member) ? Object.fromEntries(Object.entries(member).sort(byKey)) : member,
  );
}

function matchesSchema(payload: unknown, schema: object): boolean {
  try {
    // The validator adds fields to its schema, and this one is written back to the store.
    return new Validator(structuredClone(schema) as Schema, "2020-12").validate(payload).valid;
  } catch {
    throw unprocessable(
      "The agent's responseSchema is not a usable JSON Schema, so the approval can only be cancelled.",
    );
  }
}

function checkAnswer(
  { interrupt: { expiresAt = "", responseSchema } }: AskedInterrupt,
  { status, payload = null }: ResumeEntry,
): void {
  if (status === "cancelled") return;
  if (Date.parse(expiresAt) <= Date.now())
    throw new Problem(410, "Gone", "The approval has expired, and can only be cancelled.");
  if (responseSchema && !matchesSchema(payload, responseSchema))
    throw unprocessable("A decision does not match its interrupt's responseSchema.");
}

/** The action and its parameters come from the record, and never from the browser. */
function entryForAgent(
  { interrupt, idempotencyKey }: AskedInterrupt,
  entry: ResumeEntry,
): ResumeEntry {
  const metadata = { "mi.approval": { ...interrupt.metadata?.["mi.approval"], idempotencyKey } };
  return { ...entry, interruptId: interrupt.id, ...(entry.status === "resolved" && { metadata }) };
}

const findInterrupt = (round: Round, interruptId: string): AskedInterrupt | undefined =>
  round.asked.find(({ id }) => id === interruptId);

function decide(rounds: Round[], resume: ResumeEntry[], runKey: string): Admission {
  const resolved = resume.filter(({ status }) => status === "resolved");
  const round = rounds.find((candidate) =>
    resolved.every(({ interruptId }) => findInterrupt(candidate, interruptId)),
  );
  if (!round)
    throw conflict("This thread has no such approval. It may be too old; cancel it to go on.");
  const answered = round.asked.map((asked) => {
    const entry = resume.find(({ interruptId }) => interruptId === asked.id);
    if (!entry) throw conflict("The resume must answer every open interrupt.");
    return { asked, entry };
  });
  const answers = canonicalJson(answered.map(({ entry }) => entry));
  if (round.decision?.answers === answers) return { kind: "repeat", runKey: round.decision.run };
  if (round.decision) throw conflict("The approval already has another decision.");
  for (const { asked, entry } of answered) checkAnswer(asked, entry);
  round.decision = { answers, run: runKey };
  return {
    kind: "decision",
    resume: answered.map(({ asked, entry }) => entryForAgent(asked, entry)),
  };
}

/** For a cancellation that has no record: the agent must still find its interrupt. */
const withAgentsId = (entry: ResumeEntry): ResumeEntry => ({
  ...entry,
  interruptId: withoutUniqueSuffix(entry.interruptId),
});

function cancel(rounds: Round[], entry: ResumeEntry): ResumeEntry {
  for (const round of rounds) {
    const asked = findInterrupt(round, entry.interruptId);
    if (!asked) continue;
    cancelRound(round);
    return entryForAgent(asked, entry);
  }
  return withAgentsId(entry);
}

/**
 * Checks a request's `resume` against the thread's record. Of any number of equal decisions, exactly
 * one is admitted as a `decision`, and is recorded as having started `runKey`.
 */
export async function admitResume(
  settings: RunStoreSettings,
  threadKey: string,
  resume: ResumeEntry[],
  runKey: string,
): Promise<Admission> {
  if (resume.every(({ status }) => status === "cancelled")) {
    // Cancelling runs no action, so it passes even with the store down, and no thread is ever locked.
    const cancelled = await updateRounds(settings, threadKey, (rounds) =>
      resume.map((entry) => cancel(rounds, entry)),
    ).catch(() => resume.map(withAgentsId));
    return { kind: "ordinary", resume: cancelled };
  }
  const interruptIds = new Set(resume.map(({ interruptId }) => interruptId));
  if (interruptIds.size < resume.length) throw badRequest("The resume answers an interrupt twice.");
  return updateRounds(settings, threadKey, (rounds) => decide(rounds, resume, runKey));
}
