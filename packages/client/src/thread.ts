import type { ResumeEntry } from "@mi-wire/contract";
import type { Issue } from "@mi-wire/stream";
import { reopenLastTurn, savedUntilCaughtUp } from "./catch-up.ts";
import { createFold } from "./fold/create-fold.ts";
import { addTurn, changeTurn, lastTurn, newTurn } from "./fold/turns.ts";
import type { Screen, ScreenApproval, Turn, Unfinished } from "./model.ts";
import { isBroken, requestBody, resumeEntry } from "./request.ts";
import { callSafely, createStore, type ScreenStore } from "./store.ts";
import { type Connection, connect, type TransportOptions } from "./transport.ts";

export interface ThreadOptions extends TransportOptions {
  threadId?: string;
  /** From `restoreThread`. */
  screen?: Screen;
  /** From `restoreThread`: the last turn's run may still be there, so it is read again. */
  unfinished?: Unfinished;
}

/** Each promise resolves when its turn ends, however it ends. The methods need no binding. */
export interface Thread extends ScreenStore {
  readonly threadId: string;
  /** Set while the last turn's run could be taken up after a reload. `saveThread` keeps it. */
  unfinished?: Unfinished;
  /** Stops a turn that is streaming, and cancels approvals that are waiting. */
  send(question: string, options?: Pick<Turn, "context">): Promise<void>;
  stop(): void;
  /** Replaces a failed, stopped or incomplete last turn with a new run of the same request. */
  retry(): Promise<void>;
  /** The run resumes once every approval is decided or has expired. A second decision is ignored. */
  approve(id: string, comment?: string): Promise<void>;
  reject(id: string, comment?: string): Promise<void>;
}

// `crypto.randomUUID` is missing on plain HTTP, where development often happens.
const newId = (): string =>
  crypto.randomUUID?.() ??
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

const isOpen = ({ state }: ScreenApproval): boolean => state === "open";
const hasExpired = ({ expiresAt = "" }: ScreenApproval): boolean =>
  Date.parse(expiresAt) <= Date.now();
const cancelled = (approval: ScreenApproval): ScreenApproval => ({
  ...approval,
  state: "cancelled",
});
const cancelledEntry = ({ interruptId }: ResumeEntry): ResumeEntry => ({
  interruptId,
  status: "cancelled",
});

export function createThread(options: ThreadOptions): Thread {
  const { threadId = newId() } = options;
  const { store, publish, publishLazily } = createStore(options.screen ?? { turns: [] });
  // Deferred, because a callback that stops the thread must not land in the middle of an event.
  const onIssue = (issue: Issue): void =>
    options.onIssue && queueMicrotask(() => callSafely(options.onIssue, issue));
  let live: { screenOf(): Screen; connection: Connection } | undefined;
  /** The state as it was when the last turn began. */
  let stateBeforeTurn: Unfinished | undefined;

  /**
   * Stops the current run, and returns the screen without publishing it. A listener that saw it
   * could start another run before the caller has started its own.
   */
  function disconnect(): Screen {
    const stopped = live;
    live = undefined;
    stopped?.connection.stop();
    return stopped?.screenOf() ?? store.getSnapshot();
  }

  /** Starts a turn or, given the cut turn that it takes the place of, reads that turn's run again. */
  function run(
    earlier: Screen,
    { question, context, resume }: Partial<Turn>,
    cut?: Turn,
  ): Promise<void> {
    const turn = newTurn(cut?.runId ?? newId(), {
      ...(context && { context }),
      ...(resume?.length && { resume }),
    });
    if (question !== undefined) {
      turn.question = question;
      turn.messages = [{ id: `${turn.runId}-question`, role: "user", content: question }];
    }
    const screen = addTurn(earlier, turn);
    const fold = createFold({ screen, onIssue });
    const { turns, ...unfinished } = earlier;
    stateBeforeTurn = unfinished;

    const saved = cut && reopenLastTurn(store.getSnapshot());
    const screenOf = (): Screen => (saved ? savedUntilCaughtUp(saved, fold.screen) : fold.screen);

    let publishedRevision = fold.revision;

    function changed(): void {
      if (live?.connection !== connection) return;
      const mayGoOn = fold.status === "streaming" || fold.status === "incomplete";
      thread.unfinished = mayGoOn && connection.resumable ? unfinished : undefined;
      if (fold.revision === publishedRevision) return;
      publishedRevision = fold.revision;
      if (saved) publish(screenOf());
      else publishLazily(screenOf);
    }

    const body = cut ? undefined : (): string => requestBody(threadId, screen);
    const connection = connect(
      { ...options, onIssue },
      { threadId, runId: turn.runId, body, fold, changed },
    );
    live = { screenOf, connection };
    thread.unfinished = cut && unfinished;
    publish(saved ?? screen);
    return connection.done;
  }

  async function decide(
    id: string,
    state: ScreenApproval["state"],
    comment?: string,
  ): Promise<void> {
    const waiting = lastTurn(store.getSnapshot())?.approvals;
    if (!waiting?.some((approval) => approval.id === id && isOpen(approval))) return;
    const screen = disconnect();
    const approvals = waiting.map((approval) => {
      if (hasExpired(approval)) return cancelled(approval);
      return approval.id === id ? { ...approval, state, ...(comment && { comment }) } : approval;
    });
    if (approvals.some(isOpen)) publish(changeTurn(screen, { approvals }));
    else
      await run(changeTurn(screen, { approvals, status: "finished" }), {
        resume: approvals.map(resumeEntry),
      });
  }

  const thread: Thread = {
    ...store,
    threadId,
    stop: () => live?.connection.stop(),
    approve: (id, comment) => decide(id, "approved", comment),
    reject: (id, comment) => decide(id, "rejected", comment),
    send(question, { context } = {}) {
      let screen = disconnect();
      const last = lastTurn(screen);
      // Interrupts stay open at the agent until a run that answers them has finished.
      let resume = last && isBroken(last) ? last.resume?.map(cancelledEntry) : undefined;
      if (last?.status === "awaiting_approval") {
        const approvals = last.approvals.map(cancelled);
        screen = changeTurn(screen, { approvals, status: "finished" });
        resume = approvals.map(resumeEntry);
      }
      return run(screen, { question, context, resume });
    },
    async retry() {
      const last = lastTurn(store.getSnapshot());
      if (!last || !isBroken(last)) return;
      // A decision that the server took in time stands, and its action may have run.
      const wasAccepted = live?.connection.resumable;
      const screen = disconnect();
      const turns = screen.turns.slice(0, -1);
      const expired = wasAccepted ? [] : turns.at(-1)?.approvals.filter(hasExpired);
      const resume = last.resume?.map((entry) =>
        expired?.some(({ id }) => id === entry.interruptId) ? cancelledEntry(entry) : entry,
      );
      // A repeated decision replays its first run, whose patches apply to the state from before it.
      await run({ ...((resume && stateBeforeTurn) ?? screen), turns }, { ...last, resume });
    },
  };

  const restored = lastTurn(store.getSnapshot());
  if (options.unfinished && restored?.status === "incomplete" && options.reattachMs !== 0) {
    run(
      { ...options.unfinished, turns: store.getSnapshot().turns.slice(0, -1) },
      restored,
      restored,
    );
  }
  return thread;
}
