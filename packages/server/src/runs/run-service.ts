import type { Agent, AgentInput, Identity, Log } from "../agent.ts";
import { openConnection } from "../http/connection.ts";
import { Problem } from "../http/problem.ts";
import { runAgent } from "../run-agent.ts";
import type { RunIds, Wire } from "../wire.ts";
import { type Admission, admitResume } from "./approvals/admit-resume.ts";
import { recordInterrupts } from "./approvals/record-interrupts.ts";
import { createEventSerialiser } from "./event-json.ts";
import { followRun } from "./follow-run.ts";
import { newRunKey, stopKey } from "./keys.ts";
import { recordRun } from "./record-run.ts";
import { findRun, registerRun } from "./run-index.ts";
import type { RunStoreSettings } from "./settings.ts";

export interface RunServiceSettings<Who extends Identity> extends RunStoreSettings {
  agent: Agent<Who>;
  log: Log;
  heartbeatMs: number;
  timeoutMs: number;
  behindBff: boolean;
}

/** A request that has passed the handler's checks. */
export interface RunRequest extends RunIds {
  /** `threadId`, scoped to tenant and user. */
  threadKey: string;
  httpRequest: Request;
}

export interface StartRequest<Who extends Identity> extends RunRequest {
  input: AgentInput;
  identity: Who;
  /** The client asked for a run that outlives its connection. */
  wantsResumable: boolean;
}

export interface RunResponse {
  stream: ReadableStream<Uint8Array>;
  /** Another connection can take the run up. */
  resumable: boolean;
}

/** Starts, follows and stops runs, on whichever replica each request lands. */
export class RunService<Who extends Identity> {
  readonly #settings: RunServiceSettings<Who>;

  constructor(settings: RunServiceSettings<Who>) {
    this.#settings = settings;
  }

  async start(request: StartRequest<Who>): Promise<RunResponse> {
    const runKey = newRunKey(request.threadKey);
    const admission = await this.#admit(request, runKey);
    if (admission.kind === "repeat") {
      const registered = await this.#register(request, admission.runKey, admission.kind);
      const resumable = registered !== undefined;
      return { stream: this.#streamFromStore(request, admission.runKey, 0), resumable };
    }
    const isDecision = admission.kind === "decision";
    const registered = await this.#register(request, runKey, admission.kind);
    const resumable = registered !== undefined;
    // A browser may send a POST again by itself, and that must not run the turn twice.
    if (resumable && registered !== runKey)
      return { stream: this.#streamFromStore(request, registered, 0), resumable };
    const { resume } = admission;
    const admitted = resume ? { ...request, input: { ...request.input, resume } } : request;
    return {
      stream: this.#streamFromAgent(admitted, runKey, { resumable, isDecision }),
      resumable,
    };
  }

  async attach(request: RunRequest, lastId: number): Promise<RunResponse> {
    const runKey = await this.#findOr404(request);
    return { stream: this.#streamFromStore(request, runKey, lastId), resumable: true };
  }

  async stop(request: RunRequest): Promise<void> {
    const { store, timeoutMs } = this.#settings;
    const runKey = await this.#findOr404(request);
    await this.#or503(request, store.set(stopKey(runKey), "1", timeoutMs));
  }

  async #admit(request: StartRequest<Who>, runKey: string): Promise<Admission> {
    const { resume } = request.input;
    if (!resume || this.#settings.behindBff) return { kind: "ordinary", resume };
    return this.#or503(request, admitResume(this.#settings, request.threadKey, resume, runKey));
  }

  /**
   * Returns the key of the run that an attach will find, or nothing if the run is not resumable. With
   * the store down an answer still streams, and is then tied to its connection.
   */
  async #register(
    request: StartRequest<Who>,
    runKey: string,
    kind: Admission["kind"],
  ): Promise<string | undefined> {
    if (!request.wantsResumable) return undefined;
    try {
      return await registerRun(this.#settings, request, runKey, kind);
    } catch (error) {
      this.#logError(request, error);
      return undefined;
    }
  }

  #streamFromAgent(
    request: StartRequest<Who>,
    runKey: string,
    { resumable, isDecision }: { resumable: boolean; isDecision: boolean },
  ): RunResponse["stream"] {
    const settings = this.#settings;
    const { agent, log, heartbeatMs, timeoutMs } = settings;
    const { input, identity, threadId } = request;
    const onError = (error: unknown): void => this.#logError(request, error);
    const { body, disconnected, release } = openConnection(request.httpRequest, heartbeatMs, 0);

    const stopped = new AbortController();
    const stopRun = (): void => stopped.abort();
    if (disconnected.aborted) stopRun();
    if (!resumable) disconnected.addEventListener("abort", stopRun);

    // A decision's run is always saved, because a repeat of the decision gets its frames.
    const ttlMs = isDecision ? settings.approvalRetentionMs : settings.retentionMs;
    const recorder =
      resumable || isDecision
        ? recordRun(settings, {
            runKey,
            ttlMs,
            disconnected,
            stopRun,
            abandonRun: stopRun,
            onError,
          })
        : undefined;
    const serialise = createEventSerialiser();
    const output: Wire = {
      write(event) {
        const json = serialise(event);
        body.write(json);
        recorder?.add(json);
      },
      close() {
        recorder?.close();
        body.close();
      },
      ready: () => body.ready() ?? recorder?.ready(),
    };
    const wire = settings.behindBff ? output : recordInterrupts(output, settings, input, onError);

    const call = { input, identity, signal: stopped.signal };
    runAgent(agent, call, wire, { threadId, log, timeoutMs }).then(release);
    return body.stream;
  }

  #streamFromStore(request: RunRequest, runKey: string, lastId: number): RunResponse["stream"] {
    const { threadId, runId, httpRequest } = request;
    const connection = openConnection(httpRequest, this.#settings.heartbeatMs, lastId);
    followRun(connection, this.#settings, {
      runKey,
      lastId,
      ids: { threadId, runId },
      onError: (error) => this.#logError(request, error),
    }).then(connection.release);
    return connection.body.stream;
  }

  async #findOr404(request: RunRequest): Promise<string> {
    const runKey = await this.#or503(request, findRun(this.#settings.store, request));
    // Another user's run has another key, so it looks the same as a run that never existed.
    if (runKey === undefined) throw new Problem(404, "Not Found", "There is no such run.");
    return runKey;
  }

  async #or503<Result>(request: RunRequest, storeWork: Promise<Result>): Promise<Result> {
    try {
      return await storeWork;
    } catch (error) {
      if (error instanceof Problem) throw error;
      this.#logError(request, error);
      throw new Problem(
        503,
        "Service Unavailable",
        "The run store cannot be used, so nothing was done. Try again.",
      );
    }
  }

  #logError({ runId }: RunRequest, error: unknown): void {
    this.#settings.log({ kind: "error", runId, error });
  }
}
