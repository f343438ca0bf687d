import type { ResumeEntry } from "@mi-wire/contract";
import type { Issue } from "@mi-wire/stream";
import { createFold } from "./fold/create-fold.ts";
import { addTurn, changeTurn, lastTurn, newTurn } from "./fold/turns.ts";
import type { Screen, ScreenApproval, Turn } from "./model.ts";
import { isBroken, requestBody, resumeEntry } from "./request.ts";
import { createStore, isolated, type ScreenStore } from "./store.ts";
import { type Connection, connect, type TransportOptions } from "./transport.ts";

export interface ThreadOptions extends TransportOptions {
  threadId?: string;
  /** From `restoreThread`. */
  screen?: Screen;
}

/** Each promise resolves when its turn ends, however it ends. The methods need no binding. */
export interface Thread extends ScreenStore {
  readonly threadId: string;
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
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

export function createThread(options: ThreadOptions): Thread {
  const { threadId = newId() } = options;
  const [store, publish] = createStore(options.screen ?? { turns: [] });
  const onIssue = (issue: Issue): void => isolated(options.onIssue, issue);
  let connection: Connection | undefined;

  /** Ends the connection. A listener that hears of it may start another, which ends too. */
  function settle(): Screen {
    while (connection) {
      const ending = connection;
      ending.stop();
      if (connection === ending) connection = undefined;
    }
    return store.getSnapshot();
  }

  function run(earlier: Screen, { question, context, resume }: Partial<Turn>): Promise<void> {
    const turn = newTurn(newId(), {
      ...(context && { context }),
      ...(resume?.length && { resume }),
    });
    if (question !== undefined) {
      turn.question = question;
      turn.messages = [{ id: newId(), role: "user", content: question }];
    }
    const screen = addTurn(earlier, turn);
    const fold = createFold({ screen, onIssue });
    const started = connect(
      { ...options, onIssue },
      () => requestBody(threadId, screen),
      fold,
      () => publish(fold.screen),
    );
    connection = started;
    publish(screen);
    return started.done;
  }

  async function decide(
    id: string,
    state: ScreenApproval["state"],
    comment?: string,
  ): Promise<void> {
    const isOpen = (approval: ScreenApproval): boolean => approval.state === "open";
    if (
      !lastTurn(store.getSnapshot())?.approvals.some(
        (approval) => approval.id === id && isOpen(approval),
      )
    )
      return;
    const screen = settle();
    const approvals = (lastTurn(screen) as Turn).approvals.map((approval): ScreenApproval => {
      if (Date.parse(approval.expiresAt ?? "") <= Date.now())
        return { ...approval, state: "cancelled" };
      return approval.id === id ? { ...approval, state, ...(comment && { comment }) } : approval;
    });
    if (approvals.some(isOpen)) publish(changeTurn(screen, { approvals }));
    else
      await run(changeTurn(screen, { approvals, status: "finished" }), {
        resume: approvals.map(resumeEntry),
      });
  }

  return {
    ...store,
    threadId,
    stop: () => connection?.stop(),
    approve: (id, comment) => decide(id, "approved", comment),
    reject: (id, comment) => decide(id, "rejected", comment),
    send(question, { context } = {}) {
      let screen = settle();
      const last = lastTurn(screen);
      // Interrupts stay open at the agent until a run that answers them has finished.
      let resume =
        last && isBroken(last)
          ? last.resume?.map(
              ({ interruptId }): ResumeEntry => ({ interruptId, status: "cancelled" }),
            )
          : undefined;
      if (last?.status === "awaiting_approval") {
        const approvals = last.approvals.map(
          (approval): ScreenApproval => ({ ...approval, state: "cancelled" }),
        );
        screen = changeTurn(screen, { approvals, status: "finished" });
        resume = approvals.map(resumeEntry);
      }
      return run(screen, { question, context, resume });
    },
    async retry() {
      const last = lastTurn(store.getSnapshot());
      if (!last || !isBroken(last)) return;
      const screen = settle();
      await run({ ...screen, turns: screen.turns.slice(0, -1) }, last);
    },
  };
}
