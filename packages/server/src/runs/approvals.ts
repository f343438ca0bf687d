import { type Schema, Validator } from "@cfworker/json-schema";
import { type EventOf, type Interrupt, isRecord, type ResumeEntry } from "@mi-wire/contract";
import type { AgentInput } from "../agent.ts";
import { badRequest, Problem } from "../http/problem.ts";
import type { Wire } from "../http/sse-body.ts";
import { type Keeping, storeFailure } from "./settings.ts";
import { decodeRecord, encodeRecord } from "./store.ts";

interface Asked {
  /** As the browser knows it. */
  id: string;
  interrupt: Interrupt;
  idempotencyKey: string;
}

/** The interrupts of one run, which are answered together. */
interface Round {
  asked: Asked[];
  /** The answers in canonical form, and the run that they started. */
  decision?: { answers: string; run: string };
}

/** `start` carries the entries that the agent gets. `repeat` names the run that already had them. */
export type Admission = { start: ResumeEntry[]; decided: boolean } | { repeat: string };

const ROUNDS_KEPT = 20;
/** No answers in canonical form equal these, so every later decision conflicts. */
const CANCELLED = { answers: "cancelled", run: "" };
const unprocessable = (detail: string): Problem =>
  new Problem(422, "Unprocessable Content", detail);
/** What `openRound` adds to an id. */
const SUFFIX = /:mi:[\da-f-]{36}$/;
const conflict = (detail: string): Problem => new Problem(409, "Conflict", detail);

/**
 * Changes a thread's rounds atomically. A round and its decision share one key, so no eviction can
 * leave an approval open that was already used.
 */
async function update<Result>(
  { store, approvalRetentionMs }: Keeping,
  thread: string,
  change: (rounds: Round[]) => Result,
): Promise<Result> {
  const key = `approvals:${thread}`;
  for (;;) {
    const stored = await store.get(key);
    const rounds = decodeRecord<{ rounds: Round[] }>(stored)?.rounds ?? [];
    const result = change(rounds);
    const changed = encodeRecord({ rounds: rounds.slice(-ROUNDS_KEPT) });
    if (
      rounds.length === 0 ||
      changed === stored ||
      (await store.swap(key, stored, changed, approvalRetentionMs))
    )
      return result;
  }
}

function openRound(rounds: Round[], interrupts: Interrupt[], hasPast: boolean): Interrupt[] {
  const idsOf = ({ asked }: Round): string[] => asked.map(({ interrupt }) => interrupt.id);
  const used = new Set(rounds.flatMap(idsOf));
  const raised = new Set(interrupts.map(({ id }) => id));
  // The agent would take an answer to the old question for an answer to this one.
  for (const round of rounds)
    if (idsOf(round).some((id) => raised.has(id))) round.decision ??= CANCELLED;
  const asked = interrupts.map((interrupt): Asked => {
    const idempotencyKey = crypto.randomUUID();
    // Under an id that the thread has seen, a late repeat of the old decision would approve this one.
    // The record may have expired or been lost, so a thread with a past may have seen any id.
    const id =
      hasPast || used.has(interrupt.id)
        ? `${interrupt.id}:mi:${crypto.randomUUID()}`
        : interrupt.id;
    used.add(id);
    return { id, interrupt, idempotencyKey };
  });
  rounds.push({ asked });
  return asked.map(({ id, interrupt }) => ({ ...interrupt, id }));
}

/** Holds back a terminal event that has interrupts until they are on record, or else fails the run. */
export function recordApprovals(
  wire: Wire,
  keeping: Keeping,
  { threadId: thread, messages, resume }: AgentInput,
  onError: (error: unknown) => void,
): Wire {
  const hasPast = messages.length > 1 || resume !== undefined;
  let recorded: Promise<void> | undefined;

  async function record(finished: EventOf<"RUN_FINISHED">, raised: Interrupt[]): Promise<void> {
    try {
      const interrupts = await update(keeping, thread, (rounds) =>
        openRound(rounds, raised, hasPast),
      );
      wire.write(JSON.stringify({ ...finished, outcome: { type: "interrupt", interrupts } }));
    } catch (error) {
      onError(error);
      wire.write(storeFailure("The approval could not be recorded, so nothing was done."));
    }
  }

  return {
    write(json) {
      const finished: EventOf<"RUN_FINISHED"> | undefined = json.startsWith(
        '{"type":"RUN_FINISHED"',
      )
        ? JSON.parse(json)
        : undefined;
      if (finished?.outcome?.type === "interrupt")
        recorded = record(finished, finished.outcome.interrupts);
      else wire.write(json);
    },
    close: () => (recorded ? void recorded.then(wire.close) : wire.close()),
    ready: wire.ready,
  };
}

function canonical(value: unknown): string {
  const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);
  return JSON.stringify(value, (_key, member) =>
    isRecord(member) ? Object.fromEntries(Object.entries(member).sort(byKey)) : member,
  );
}

function matches(payload: unknown, schema: object): boolean {
  try {
    // The validator marks the schema that it is given, and this one is written back to the store.
    return new Validator(structuredClone(schema) as Schema, "2020-12").validate(payload).valid;
  } catch {
    throw unprocessable(
      "The agent's responseSchema is not a usable JSON Schema, so the approval can only be cancelled.",
    );
  }
}

function checkAnswer(
  { interrupt: { expiresAt = "", responseSchema } }: Asked,
  { status, payload = null }: ResumeEntry,
): void {
  if (status === "cancelled") return;
  if (Date.parse(expiresAt) <= Date.now())
    throw new Problem(410, "Gone", "The approval has expired, and can only be cancelled.");
  if (responseSchema && !matches(payload, responseSchema))
    throw unprocessable("A decision does not match its interrupt's responseSchema.");
}

/** What the agent is to do comes from the record, and never from the browser. */
function forAgent({ interrupt, idempotencyKey }: Asked, entry: ResumeEntry): ResumeEntry {
  const metadata = { "mi.approval": { ...interrupt.metadata?.["mi.approval"], idempotencyKey } };
  return { ...entry, interruptId: interrupt.id, ...(entry.status === "resolved" && { metadata }) };
}

function decide(
  rounds: Round[],
  entries: Map<string, ResumeEntry>,
  resolved: string[],
  run: string,
): Admission {
  const round = rounds.find(({ asked }) =>
    resolved.every((wanted) => asked.some(({ id }) => id === wanted)),
  );
  if (!round)
    throw conflict("This thread has no such approval. It may be too old; cancel it to go on.");
  const answered = round.asked.map((asked) => {
    const entry = entries.get(asked.id);
    if (!entry) throw conflict("The resume must answer every open interrupt.");
    return [asked, entry] as const;
  });
  const answers = canonical(answered.map(([, entry]) => entry));
  if (round.decision?.answers === answers) return { repeat: round.decision.run };
  if (round.decision) throw conflict("The approval already has another decision.");
  for (const [asked, entry] of answered) checkAnswer(asked, entry);
  round.decision = { answers, run };
  return { start: answered.map(([asked, entry]) => forAgent(asked, entry)), decided: true };
}

/** For a cancellation whose record is gone: the agent must still find its interrupt. */
const withAgentsId = (entry: ResumeEntry): ResumeEntry => ({
  ...entry,
  interruptId: entry.interruptId.replace(SUFFIX, ""),
});

function cancel(rounds: Round[], resume: ResumeEntry[]): ResumeEntry[] {
  return resume.map((entry) => {
    for (const round of rounds) {
      const asked = round.asked.find(({ id }) => id === entry.interruptId);
      if (!asked) continue;
      round.decision ??= CANCELLED;
      return forAgent(asked, entry);
    }
    return withAgentsId(entry);
  });
}

/** Judges a request's `resume`. Of any number of equal decisions, exactly one gets `start`. */
export async function admit(
  keeping: Keeping,
  thread: string,
  resume: ResumeEntry[],
  run: string,
): Promise<Admission> {
  const resolved = resume
    .filter(({ status }) => status === "resolved")
    .map(({ interruptId }) => interruptId);
  if (resolved.length === 0) {
    // Cancelling does nothing, so it passes even with the store down, and no thread is ever locked.
    const start = await update(keeping, thread, (rounds) => cancel(rounds, resume)).catch(() =>
      resume.map(withAgentsId),
    );
    return { start, decided: false };
  }
  const entries = new Map(resume.map((entry) => [entry.interruptId, entry]));
  if (entries.size < resume.length) throw badRequest("The resume answers an interrupt twice.");
  return update(keeping, thread, (rounds) => decide(rounds, entries, resolved, run));
}
