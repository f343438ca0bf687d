// The agent behind the relay. It guards against nothing: it acts on every approval that reaches it.
import type { Approval, Choice, Facts, Run } from "./facts.ts";
import { Fault } from "./fault.ts";
import { checkAbort, checkAction, checkCancellation, checkStillRunning } from "./invariants.ts";
import { Pipe } from "./pipe.ts";
import { sleep } from "./virtual-time.ts";

export const AGENT_FAULTS = [
  "refuses connections",
  "is behind a gateway that answers 503",
  "answers 500 after its work",
  "fails after its work",
  "drops the connection after its work",
  "stops the run itself",
] as const;

export const QUESTIONS = {
  plain: "What did we spend?",
  oneApproval: "Expedite the late order.",
  twoApprovals: "Expedite both late orders.",
};
export const ANSWER = "Here it is.";
export const APPROVAL_LIFETIME_MS = 900_000;
export const LONGEST_COMMENT = 20;

const RESPONSE_SCHEMA = {
  type: "object",
  properties: {
    approved: { type: "boolean" },
    comment: { type: "string", maxLength: LONGEST_COMMENT },
  },
  required: ["approved"],
};
const encoder = new TextEncoder();

/** What Node's `fetch` throws when nothing listens on the port. */
function connectionRefused(): Error {
  const cause = new Error("connect ECONNREFUSED 127.0.0.1:8000");
  Object.assign(cause, { errno: -111, code: "ECONNREFUSED", syscall: "connect" });
  return new TypeError("fetch failed", { cause });
}

/** What Node's `fetch` throws while a body is read, when the other side has closed the socket. */
function connectionDropped(): Error {
  const cause = Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" });
  return new TypeError("terminated", { cause });
}

interface AgentThread {
  /** The latest approval that the agent asked for under each interrupt id. */
  asked: Map<string, Approval>;
  openIds: Set<string>;
}

export class ModelAgent {
  readonly fault = new Fault<(typeof AGENT_FAULTS)[number]>();
  /** Its habits last for the whole sequence, so the last question must get past them. */
  readonly habit: "is lenient" | "is strict" | "fails cancellations";
  readonly reusesIds: boolean;
  readonly #facts: Facts;
  readonly #threads = new Map<string, AgentThread>();

  constructor(facts: Facts) {
    this.#facts = facts;
    this.habit = facts.random.pick(["is lenient", "is strict", "fails cancellations"] as const);
    this.reusesIds = facts.random.oneIn(4);
  }

  fetch = (_url: string | URL, { body, signal }: RequestInit): Promise<Response> =>
    new Promise((respond, fail) => {
      if (signal.aborted) return fail(signal.reason);
      const facts = this.#facts;
      const input = JSON.parse(body as string);
      const pipe = new Pipe();
      let isWorking = true;
      signal.addEventListener("abort", () => {
        if (isWorking) checkAbort(facts, facts.run(input.runId));
        fail(signal.reason);
        pipe.fail(signal.reason);
      });
      this.#serve(input, signal, pipe, respond)
        .catch(fail)
        .finally(() => {
          isWorking = false;
        });
    });

  async #serve(input, signal: AbortSignal, pipe: Pipe, respond: (response: Response) => void) {
    const facts = this.#facts;
    const { threadId, runId, resume = [] } = input;
    const run = facts.run(runId);
    const fault = this.fault.next();
    const answerWith = (status: number): void =>
      respond(pipe.asResponse(status, { "content-type": "text/event-stream" }));
    const send = (...events: object[]): void =>
      pipe.write(encoder.encode(events.map((e) => `data: ${JSON.stringify(e)}\n\n`).join("")));
    const endWith = (...events: object[]): void => {
      send(...events);
      pipe.end();
    };

    if (fault) facts.note?.(`agent    ${fault}: ${run.name}`);
    await sleep(facts.random.pick([1, 30]));
    // A handler that has already hung up gets no proof.
    if (fault === "refuses connections" && !signal.aborted) throw connectionRefused();
    for (const { approval } of run.decisions) approval.mayHaveArrived = true;
    if (fault === "is behind a gateway that answers 503") return answerWith(503);
    if (signal.aborted) return;

    const thread = this.#threads.get(threadId) ?? { asked: new Map(), openIds: new Set() };
    this.#threads.set(threadId, thread);
    const { approved, refusal } = this.#takeResume(thread, run, resume);
    if (fault !== "answers 500 after its work") {
      answerWith(200);
      send({ type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" });
    }
    if (refusal) {
      facts.note?.(`agent    fails ${run.name}: ${refusal}`);
      answerWith(500);
      return endWith({ type: "RUN_ERROR", message: refusal });
    }
    // The longest outlasts `graceMs`.
    await sleep(facts.random.pick([0, 20, 20, 60, 60, 250, 250, 2000]));
    if (signal.aborted) return;
    checkStillRunning(facts, run);
    const finished = { type: "RUN_FINISHED", threadId, runId };
    if (fault === "stops the run itself") {
      run.agentStopped = true;
      return endWith({ ...finished, outcome: { type: "cancelled" } });
    }
    for (const approval of approved) {
      facts.note?.(`agent    ACTS on ${approval.order}`);
      approval.timesActed++;
      checkAction(facts, approval);
    }
    if (fault === "answers 500 after its work") return answerWith(500);
    if (fault === "drops the connection after its work") return pipe.fail(connectionDropped());
    if (fault === "fails after its work")
      return endWith({ type: "RUN_ERROR", code: "upstream_timeout", message: "ERP timed out." });

    const interrupts =
      run.decisions.length > 0 ? [] : this.#ask(thread, run, input.messages.at(-1)?.content);
    const messageId = `${runId}-answer`;
    endWith(
      { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
      { type: "TEXT_MESSAGE_CONTENT", messageId, delta: ANSWER },
      { type: "TEXT_MESSAGE_END", messageId },
      interrupts.length > 0
        ? { ...finished, outcome: { type: "interrupt", interrupts } }
        : finished,
    );
  }

  #takeResume(thread: AgentThread, run: Run, resume): { approved: Approval[]; refusal?: string } {
    const facts = this.#facts;
    const approved: Approval[] = [];
    for (const { interruptId, status, payload, metadata } of resume) {
      const latest = thread.asked.get(interruptId);
      const approval = facts.approvals.get(metadata?.["mi.approval"].params.order) ?? latest;
      if (!approval) continue;
      const choice: Choice = payload?.approved ? "approved" : "rejected";
      const told = status === "cancelled" ? status : choice;
      facts.note?.(`agent    is told by ${run.name} that ${approval.order} is ${told}`);
      if (approval === latest) thread.openIds.delete(interruptId);
      if (told === "cancelled") checkCancellation(facts, approval, run);
      else approval.delivered = { choice, run };
      if (told !== "cancelled" && !latest)
        facts.violate("retry-delivers", `${run.name} takes its decision to the wrong thread.`);
      if (told === "approved") approved.push(approval);
    }
    if (run.decisions.length > 0) return { approved };
    if (this.habit === "fails cancellations" && resume.length > 0)
      return { approved, refusal: "KeyError: 'payload'" };
    if (this.habit === "is strict" && thread.openIds.size > 0) {
      run.agentWaitedFor = [...thread.openIds].map((id) => thread.asked.get(id));
      const ids = [...thread.openIds].join(", ");
      return { approved, refusal: `Thread has pending interrupts not addressed by resume: ${ids}` };
    }
    return { approved };
  }

  #ask(thread: AgentThread, run: Run, question: string): object[] {
    const facts = this.#facts;
    const count = { [QUESTIONS.oneApproval]: 1, [QUESTIONS.twoApprovals]: 2 }[question] ?? 0;
    return Array.from({ length: count }, (_, index) => {
      const order = `PO-${facts.approvals.size + 1}`;
      const id = this.reusesIds ? `confirm-${index}` : `confirm-${order}`;
      const approval: Approval = {
        order,
        askedBy: run,
        askedAt: Date.now(),
        expiresAt: Date.now() + APPROVAL_LIFETIME_MS,
        clicked: new Set(),
        reachedServer: new Set(),
        accepted: new Set(),
        mayHaveArrived: false,
        timesActed: 0,
      };
      facts.approvals.set(order, approval);
      facts.note?.(`agent    asks for approval of ${order}`);
      thread.asked.set(id, approval);
      thread.openIds.add(id);
      return {
        id,
        reason: "confirmation",
        message: "Send it by air?",
        expiresAt: new Date(approval.expiresAt).toISOString(),
        responseSchema: RESPONSE_SCHEMA,
        metadata: { "mi.approval": { action: "expedite_order", params: { order } } },
      };
    });
  }
}
