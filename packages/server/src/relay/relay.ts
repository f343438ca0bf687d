import type { RunInput } from "@mi-wire/contract";
import {
  createTolerantReader,
  LimitError,
  ProtocolError,
  type SseSink,
  type TerminalEvent,
  type TolerantReader,
} from "@mi-wire/stream";
import type { Agent, Call, Identity } from "../agent.ts";
import { RunError, UpstreamError } from "../errors.ts";
import { notSentError, remoteAgentError } from "../no-answer.ts";
import { readUpstream, type UpstreamOptions } from "../upstream.ts";
import { IDLE_TIMEOUT_MS, type Pace, watchSilence } from "../watchdog.ts";
import type { Expose } from "./allow-list.ts";
import { createFindingReporter, type RelayFinding } from "./findings.ts";
import { RelayedRun } from "./relayed-run.ts";
import { RequestedRun } from "./requested-run.ts";

/** The part of `@ag-ui/client`'s `AbstractAgent` that the relay uses. */
export interface ObservableAgent {
  run(input: Required<Pick<RunInput, "tools" | "context">> & RunInput): {
    subscribe(observer: {
      next(event: unknown): void;
      error(error: unknown): void;
      complete(): void;
    }): { unsubscribe(): void };
  };
  abortRun?(): void;
}

export type RelayOptions<Who extends Identity = Identity> = (
  | UpstreamOptions<Who>
  | {
      /** Called for each run: an `AbstractAgent` keeps state, so one must never serve two users. */
      agent(identity: Who): ObservableAgent;
    }
) & {
  expose?: Expose;
  onFinding?(finding: RelayFinding): void;
  /** How long the agent may send no byte. The default is 60 s. */
  idleTimeoutMs?: number;
};

function readObservable(
  agent: ObservableAgent,
  input: Parameters<ObservableAgent["run"]>[0],
  signal: AbortSignal,
  onEvent: (event: unknown) => void,
): Promise<void> {
  return new Promise((complete, error) => {
    function next(event: unknown): void {
      try {
        onEvent(event);
      } catch (cause) {
        error(cause);
      }
    }
    const subscription = agent.run(input).subscribe({ next, error, complete });
    signal.addEventListener("abort", () => {
      complete();
      subscription.unsubscribe();
      agent.abortRun?.();
    });
  });
}

async function readAgent<Who extends Identity>(
  options: RelayOptions<Who>,
  call: Call<Who>,
  reader: TolerantReader,
  pace: Pace,
): Promise<void> {
  const input = { tools: [], ...call.input, context: call.input.context.untrusted };
  if ("url" in options) {
    const sink: SseSink = {
      frame: (data) => reader.frame(data),
      framing: (fault, _line, text) => reader.framing(fault, text),
    };
    return readUpstream(options, call, input, sink, pace);
  }
  let agent: ObservableAgent;
  try {
    agent = options.agent(call.identity);
  } catch (error) {
    throw notSentError(error);
  }
  let hasEvents = false;
  try {
    await readObservable(agent, input, call.signal, (event) => {
      hasEvents = true;
      // An observable cannot be paused, so this only counts as a sign of life.
      pace();
      reader.event(event);
    });
  } catch (error) {
    throw !hasEvents && "url" in agent ? remoteAgentError(error) : error;
  }
}

const isUnreadable = (error: unknown): error is Error =>
  error instanceof ProtocolError || error instanceof LimitError;

/** Stands in front of any AG-UI agent: reads it tolerantly, and passes on a clean, allow-listed run. */
export function relay<Who extends Identity = Identity>(options: RelayOptions<Who>): Agent<Who> {
  const { expose = {}, idleTimeoutMs = IDLE_TIMEOUT_MS } = options;
  return async (call, outlet) => {
    outlet.upstreamCalls++;
    const { runId } = call.input;
    const onIssue = createFindingReporter(runId, options.onFinding);
    const relayed = new RelayedRun(call.input, expose, outlet, onIssue);
    const requested = new RequestedRun(runId, (event) => relayed.push(event), onIssue);
    const reader = createTolerantReader((event) => requested.push(event), onIssue);

    async function readToTerminal(): Promise<TerminalEvent> {
      try {
        await watchSilence(outlet, idleTimeoutMs, (pace) =>
          Promise.race([requested.over, readAgent(options, call, reader, pace)]),
        );
      } catch (error) {
        // A connection that breaks after the run's end has cost nothing.
        if (isUnreadable(error) || !requested.terminal) throw error;
      } finally {
        requested.close();
        relayed.close();
      }
      if (requested.terminal) return requested.terminal;
      throw new UpstreamError(
        "upstream_unavailable",
        "The agent's stream was cut before its run ended.",
      );
    }

    let terminal: TerminalEvent;
    try {
      terminal = await readToTerminal();
    } catch (cause) {
      if (outlet.ended) return;
      const error = isUnreadable(cause)
        ? new UpstreamError("upstream_protocol", cause.message, { cause })
        : cause;
      const detail = error instanceof RunError ? error.code : "internal";
      onIssue({ kind: "upstream-failed", detail });
      throw error;
    }
    const failure =
      terminal.type === "RUN_ERROR"
        ? new Error(`The agent failed with ${terminal.code}: ${terminal.message}`)
        : undefined;
    relayed.end(terminal, failure);
    // The run has ended, so this reaches the log alone.
    if (failure) throw failure;
  };
}
