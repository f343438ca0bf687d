// What really happened in a sequence, as the users, the network and the agent saw it. Nothing here is
// read from the handler's own records.
import type { Random } from "../fuzz/random.ts";
import type { Invariant } from "./invariants.ts";
import { START_TIME } from "./virtual-time.ts";

export type Choice = "approved" | "rejected";

/** An approval that the agent asked for. Its order number is also on its card. */
export interface Approval {
  order: string;
  askedBy: Run;
  askedAt: number;
  expiresAt: number;
  clicked: Set<Choice>;
  /** Choices whose request came to a replica. */
  reachedServer: Set<Choice>;
  /** Choices whose request the handler took, with status 200. */
  accepted: Set<Choice>;
  /** The handler sent a decision and got no proof that it failed to arrive. */
  mayHaveArrived: boolean;
  /** The decision that the agent got, and the run that brought it. */
  delivered?: { choice: Choice; run: Run };
  timesActed: number;
}

/** A turn that a tab started. */
export interface Run {
  name: string;
  decisions: { approval: Approval; choice: Choice }[];
  /** The user pressed Stop during it or, if it is a question, asked another. */
  userStopped: boolean;
  agentStopped: boolean;
  /** The status of the last response that came through to a tab, for its start or an attach. */
  statusSeen?: number;
  startedAt: number;
  /** The handler answered its Stop with 404. */
  stopFoundNoRun?: boolean;
  /** The agent refused it, and named these approvals as the ones that it waits for. */
  agentWaitedFor?: Approval[];
  shownStoppedAt?: number;
}

export class Facts {
  readonly random: Random;
  readonly approvals = new Map<string, Approval>();
  readonly violations = new Map<Invariant, string>();
  /** Adds a line to the trace, if one is kept. */
  readonly note: ((line: string) => void) | undefined;
  /** When the handler last took a question, which cancels the approvals that are open. */
  questionTakenAt = 0;
  /** When the store last lost what it held, to a crash or to expiry. */
  recordLostAt = 0;
  storeFailedAt = 0;
  readonly #runs = new Map<string, Run>();

  constructor(random: Random, trace?: string[]) {
    this.random = random;
    const elapsed = (): string => `${Date.now() - START_TIME} ms`.padStart(12);
    this.note = trace && ((line) => trace.push(`${elapsed()}  ${line}`));
  }

  run(runId: string): Run {
    let run = this.#runs.get(runId);
    if (!run) {
      const name = `run ${Number(runId.slice(-12))}`;
      run = { name, startedAt: Date.now(), decisions: [], userStopped: false, agentStopped: false };
      this.#runs.set(runId, run);
    }
    return run;
  }

  /** A run, and those that carry a decision on the same approval: a repeat reads the first one's run. */
  runsSharedWith(run: Run): Run[] {
    const approval = run.decisions[0]?.approval;
    if (!approval) return [run];
    return [...this.#runs.values()].filter(({ decisions }) =>
      decisions.some((decision) => decision.approval === approval),
    );
  }

  violate(invariant: Invariant, detail: string): void {
    if (this.violations.has(invariant)) return;
    this.violations.set(invariant, detail);
    this.note?.(`VIOLATED ${invariant}: ${detail}`);
  }
}
