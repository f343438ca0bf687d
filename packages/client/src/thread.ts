import type { ResumeEntry } from "@mi-wire/contract";
import type { Issue } from "@mi-wire/stream";
import { hasExpired, isDecision } from "@mi-wire/stream";
import { reopenLastTurn, savedUntilCaughtUp } from "./catch-up.ts";
import { askingTurnIndex, changeCard, findCard, markSending, moveCard } from "./fold/cards.ts";
import { createFold, type Fold } from "./fold/create-fold.ts";
import { changeTurn, isBroken, lastTurn, newTurn } from "./fold/turns.ts";
import type { Screen, ScreenApproval, Turn, Unfinished } from "./model.ts";
import { omittedBefore, omittingMore, requestBody } from "./request.ts";
import { cancellations, chosenResume, repeatedResume } from "./resume.ts";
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
  /** Stops an answer that is streaming, and cancels approvals that are waiting. */
  send(question: string, options?: Pick<Turn, "context">): Promise<void>;
  /** Asks the server to stop the run. The turn is `stopped` once the server has done so. */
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

/** The run of the last turn. */
interface LiveRun {
  runId: string;
  fold: Fold;
  connection: Connection;
  screenOf(): Screen;
}

export function createThread(options: ThreadOptions): Thread {
  const { threadId = newId() } = options;
  const { store, publish, publishLazily } = createStore(options.screen ?? { turns: [] });
  // Deferred, because a callback that stops the thread must not land in the middle of an event.
  const onIssue = (issue: Issue): void =>
    options.onIssue && queueMicrotask(() => callSafely(options.onIssue, issue));
  let live: LiveRun | undefined;
  /** The state as it was when the last turn began. */
  let stateBeforeTurn = options.unfinished;

  /** The server has confirmed the Stop of a turn that the user has already moved on from. */
  function markStopped(runId: string): void {
    const change = (turns: Turn[]): Turn[] =>
      turns.map((turn) => (turn.runId === runId ? { ...turn, status: "stopped" } : turn));
    const screen = store.getSnapshot();
    live?.fold.changeEarlierTurns(change);
    publish(live?.screenOf() ?? { ...screen, turns: change(screen.turns) });
  }

  /**
   * Leaves the current run, and returns the screen without publishing it. A listener that saw it
   * could start another run before the caller has started its own.
   */
  function disconnect(): Screen {
    const left = live;
    live = undefined;
    thread.unfinished = undefined;
    left?.connection.leave(() => markStopped(left.runId));
    return left?.screenOf() ?? store.getSnapshot();
  }

  /** Starts a turn or, given the cut turn that it takes the place of, reads that turn's run again. */
  function run(
    earlier: Screen,
    { question, context, resume }: Partial<Turn>,
    cut?: Turn,
  ): Promise<void> {
    const { turns, ...unfinished } = earlier;
    const omitted = cut ? cut.omitted : omittedBefore(earlier);
    const turn = newTurn(cut?.runId ?? newId(), {
      ...(context && { context }),
      ...(resume?.length && { resume }),
      ...(omitted && { omitted }),
    });
    const { runId } = turn;
    if (question !== undefined) {
      turn.question = question;
      turn.messages = [{ id: `${runId}-question`, role: "user", content: question }];
    }
    let screen: Screen = { ...earlier, turns: [...markSending(turns, resume), turn] };
    const fold = createFold({ screen, onIssue });
    stateBeforeTurn = unfinished;

    const saved = cut && reopenLastTurn(store.getSnapshot());
    let publishedRevision = fold.revision;
    let publishedStop: Turn["stop"];

    function screenOf(): Screen {
      const shown = saved ? savedUntilCaughtUp(saved, fold.screen) : fold.screen;
      const { stop } = connection;
      return stop && fold.status === "streaming" ? changeTurn(shown, { stop }) : shown;
    }

    function changed(): void {
      if (live?.connection !== connection) return;
      thread.unfinished = connection.mayGoOn() ? unfinished : undefined;
      if (fold.revision === publishedRevision && connection.stop === publishedStop) return;
      publishedRevision = fold.revision;
      publishedStop = connection.stop;
      if (saved) publish(screenOf());
      else publishLazily(screenOf);
    }

    function shorten(): boolean {
      const omitted = omittingMore(screen);
      if (!omitted) return false;
      screen = changeTurn(screen, { omitted });
      fold.changeTurn({ omitted });
      return true;
    }

    const request = cut ? undefined : { body: () => requestBody(threadId, screen), shorten };
    const connection = connect(
      { ...options, onIssue },
      { threadId, runId, request, isDecision: isDecision(turn), fold, changed },
    );
    live = { runId, fold, connection, screenOf };
    thread.unfinished = connection.mayGoOn() ? unfinished : undefined;
    publish(saved ?? screen);
    return connection.done;
  }

  async function decide(
    id: string,
    choice: ScreenApproval["choice"],
    comment?: string,
  ): Promise<void> {
    if (findCard(store.getSnapshot().turns, id)?.state !== "open") return;
    const screen = disconnect();
    let turns = changeCard(screen.turns, id, (card) =>
      moveCard(card, "choose", { choice, comment }),
    );
    // An earlier try that was refused or not delivered gives way to this one.
    const last = turns.at(-1) as Turn;
    const isThisCard = ({ interruptId }: ResumeEntry): boolean => interruptId === id;
    if (
      isBroken(last) &&
      last.question === undefined &&
      !last.text &&
      last.resume?.some(isThisCard)
    )
      turns = turns.slice(0, -1);
    const { approvals } = turns[askingTurnIndex(turns, id)] as Turn;
    const isWaiting = approvals.some((card) => card.state === "open" && !hasExpired(card));
    if (isWaiting) publish({ ...screen, turns });
    else await run({ ...screen, turns }, { resume: chosenResume(approvals) });
  }

  const thread: Thread = {
    ...store,
    threadId,
    stop: () => live?.connection.requestStop(),
    approve: (id, comment) => decide(id, "approved", comment),
    reject: (id, comment) => decide(id, "rejected", comment),
    send(question, { context } = {}) {
      const screen = disconnect();
      return run(screen, { question, context, resume: cancellations(screen.turns) });
    },
    async retry() {
      const last = lastTurn(store.getSnapshot());
      if (!last || !isBroken(last)) return;
      const screen = disconnect();
      const turns = screen.turns.slice(0, -1);
      if (last.question !== undefined) {
        await run({ ...screen, turns }, { ...last, resume: cancellations(turns) });
        return;
      }
      // A repeated decision replays its first run, whose patches apply to the state from before it.
      const resume = repeatedResume(turns, last.resume);
      await run({ ...(stateBeforeTurn ?? screen), turns }, { ...last, resume });
    },
  };

  const restored = lastTurn(store.getSnapshot());
  if (options.unfinished && restored && isBroken(restored) && options.reattachMs !== 0) {
    run(
      { ...options.unfinished, turns: store.getSnapshot().turns.slice(0, -1) },
      restored,
      restored,
    );
  }
  return thread;
}
