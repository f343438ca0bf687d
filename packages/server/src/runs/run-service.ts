import type { Agent, Call, Identity, Log } from "../agent.ts";
import { Problem } from "../http/problem.ts";
import type { Wire } from "../http/sse-body.ts";
import { createSseBody } from "../http/sse-body.ts";
import { runAgent } from "../run-agent.ts";
import type { RunIds } from "../wire.ts";
import { type Admission, admit, recordApprovals } from "./approvals.ts";
import { followRun } from "./follow-run.ts";
import { recordRun } from "./record-run.ts";
import { type Keeping, keysOf } from "./settings.ts";
import { decodeRecord, encodeRecord } from "./store.ts";

export interface ServiceOptions<Who extends Identity> extends Keeping {
  agent: Agent<Who>;
  log: Log;
  heartbeatMs: number;
  timeoutMs: number;
  behindBff: boolean;
}

/** A request that has passed the handler's checks. */
export interface Caller {
  /** The thread's key, scoped to tenant and user. */
  thread: string;
  ids: RunIds;
  request: Request;
}

export interface Stream {
  body: ReadableStream<Uint8Array>;
  /** Another connection can take it up. */
  resumable: boolean;
}

interface Connection {
  body: Stream["body"];
  wire: Wire;
  gone: AbortSignal;
  release(): void;
}

/** Starts, follows and stops runs, on whichever replica each request lands. */
export class RunService<Who extends Identity> {
  readonly #options: ServiceOptions<Who>;

  constructor(options: ServiceOptions<Who>) {
    this.#options = options;
  }

  async start(caller: Caller, call: Omit<Call<Who>, "signal">, optedIn: boolean): Promise<Stream> {
    const { resume } = call.input;
    const run = `${caller.thread}:${crypto.randomUUID()}`;
    const admission: Admission | undefined =
      resume && !this.#options.behindBff
        ? await this.#orUnavailable(caller, admit(this.#options, caller.thread, resume, run))
        : undefined;
    const wanted = admission && "repeat" in admission ? admission.repeat : run;
    const isDecision = admission !== undefined && ("repeat" in admission || admission.decided);
    // An ordinary answer streams without the store, and is then tied to its connection.
    const named = optedIn
      ? await this.#name(caller, wanted, isDecision).catch(this.#logging(caller))
      : undefined;
    // A browser may send a POST again by itself, and that must not run the turn twice.
    const actual = isDecision ? wanted : (named ?? run);
    const resumable = named !== undefined;
    if (actual !== run) return { body: this.#follow(caller, actual, 0), resumable };
    const input =
      admission && "start" in admission ? { ...call.input, resume: admission.start } : call.input;
    return { body: this.#own(caller, { ...call, input }, run, resumable, isDecision), resumable };
  }

  async attach(caller: Caller, after: number): Promise<Stream> {
    return { body: this.#follow(caller, await this.#find(caller), after), resumable: true };
  }

  async stop(caller: Caller): Promise<void> {
    const { store, timeoutMs } = this.#options;
    await this.#orUnavailable(
      caller,
      store.set(keysOf(await this.#find(caller)).stop, "1", timeoutMs),
    );
  }

  #own(
    caller: Caller,
    call: Omit<Call<Who>, "signal">,
    run: string,
    resumable: boolean,
    isDecision: boolean,
  ): Stream["body"] {
    const options = this.#options;
    const { agent, log, timeoutMs, retentionMs, approvalRetentionMs } = options;
    const onError = this.#logging(caller);
    const { body, gone, release, ...connection } = this.#connect(caller, 0);
    let { wire } = connection;
    const stopped = new AbortController();
    const stop = (): void => stopped.abort();
    if (gone.aborted) stop();
    if (!resumable) gone.addEventListener("abort", stop);
    if (resumable || isDecision) {
      wire = recordRun(wire, options, {
        run,
        keptMs: isDecision ? approvalRetentionMs : retentionMs,
        firstReader: gone,
        stop,
        onError,
      });
    }
    if (!options.behindBff) wire = recordApprovals(wire, options, call.input, onError);
    const events = { ...wire, write: (event: object) => wire.write(JSON.stringify(event)) };
    runAgent(agent, { ...call, signal: stopped.signal }, events, {
      threadId: caller.ids.threadId,
      log,
      timeoutMs,
    }).then(release);
    return body;
  }

  #follow(caller: Caller, run: string, after: number): Stream["body"] {
    const { body, wire, gone, release } = this.#connect(caller, after);
    const onError = this.#logging(caller);
    followRun(wire, this.#options, { run, after, ids: caller.ids, gone, onError }).then(release);
    return body;
  }

  #connect({ request }: Caller, after: number): Connection {
    const gone = new AbortController();
    const leave = (): void => gone.abort();
    const [body, wire] = createSseBody(this.#options.heartbeatMs, leave, after);
    if (request.signal.aborted) leave();
    request.signal.addEventListener("abort", leave);
    // Naming the request here keeps it alive: once it is collected, its signal no longer fires.
    const release = (): void => request.signal.removeEventListener("abort", leave);
    return { body, wire, gone: gone.signal, release };
  }

  /** Ties the browser's `runId` to a run, and returns the run that it is tied to. */
  async #name(caller: Caller, run: string, overwrite: boolean): Promise<string> {
    const { store, timeoutMs, retentionMs } = this.#options;
    const entry = [encodeRecord({ run }), timeoutMs + retentionMs] as const;
    if (overwrite) await store.set(nameOf(caller), ...entry);
    else if (!(await store.swap(nameOf(caller), undefined, ...entry))) return this.#find(caller);
    return run;
  }

  async #find(caller: Caller): Promise<string> {
    const found = this.#options.store.get(nameOf(caller)).then(decodeRecord<{ run: string }>);
    const record = await this.#orUnavailable(caller, found);
    // Another user's run has another key, so it cannot be told from one that never was.
    if (!record) throw new Problem(404, "Not Found", "There is no such run.");
    return record.run;
  }

  async #orUnavailable<Result>(caller: Caller, work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof Problem) throw error;
      this.#logging(caller)(error);
      throw new Problem(
        503,
        "Service Unavailable",
        "The run store cannot be used, so nothing was done. Try again.",
      );
    }
  }

  #logging({ ids: { runId } }: Caller): (error: unknown) => undefined {
    return (error) => void this.#options.log({ kind: "error", runId, error });
  }
}

const nameOf = ({ thread, ids }: Caller): string => `name:${thread}:${ids.runId}`;
