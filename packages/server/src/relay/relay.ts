import { type AgUiEvent, EVENT_TYPES, type RunInput, STEP_IDS } from "@mi-wire/contract";
import { isReadIntent } from "@mi-wire/contract/guards";
import {
  createTolerantReader,
  type Issue,
  LimitError,
  type OnIssue,
  ProtocolError,
  readPayload,
  type TolerantReader,
} from "@mi-wire/stream";
import { type Agent, type Call, type Identity, RunError } from "../agent.ts";
import type { Outlet } from "../outlet/outlet.ts";
import { readUpstream, type UpstreamOptions } from "../upstream.ts";
import { IDLE_TIMEOUT_MS, watchSilence } from "../watchdog.ts";
import { codeOf, createAllowList, type Expose, endingOf, looksLikeId } from "./allow-list.ts";
import { RequestedRun, type Terminal } from "./requested-run.ts";
import { createWidgetRelay } from "./widgets.ts";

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

/** Something that the relay mended or could not read. It never holds a customer's text. */
export interface RelayFinding extends Issue {
  runId: string;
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

const SAFE_DETAILS: readonly string[] = [...EVENT_TYPES, "mi.intent", "mi.widget"];

/** Calls `onFinding` once for each kind of issue in a run, with no detail that could be prose. */
function findingsOf(runId: string, onFinding: RelayOptions["onFinding"]): OnIssue {
  const seen = new Set<string>();
  return ({ kind, detail = "" }) => {
    const safe = looksLikeId(detail) || SAFE_DETAILS.includes(detail) ? detail : undefined;
    if (seen.size === seen.add(`${kind} ${safe}`).size) return;
    // Monitoring must not be able to fail a run.
    (async () => onFinding?.({ runId, kind, ...(safe && { detail: safe }) }))().catch(
      console.error,
    );
  };
}

function forwarding(
  outlet: Outlet,
  allowed: ReturnType<typeof createAllowList>,
  onIssue: OnIssue,
): (event: AgUiEvent) => void {
  const relayWidget = createWidgetRelay(outlet, onIssue);
  return (upstream) => {
    const event = allowed(upstream);
    if (!event) return;
    if (
      event.type === "STEP_STARTED" &&
      !(STEP_IDS as readonly string[]).includes(event.stepName)
    ) {
      onIssue({ kind: "unknown-id", detail: event.stepName });
    }
    if (event.type === "CUSTOM" && event.name === "mi.widget") relayWidget(event.value);
    else if (event.type === "CUSTOM" && event.name === "mi.intent") {
      const intent = readPayload(event.value, isReadIntent, event.name, onIssue);
      if (intent) outlet.intent(intent);
    } else outlet.send(event);
  };
}

function readSource<Who extends Identity>(
  options: RelayOptions<Who>,
  call: Call<Who>,
  reader: TolerantReader,
  onIssue: OnIssue,
  pace: () => Promise<void> | undefined,
): Promise<void> {
  const input = { tools: [], ...call.input, context: call.input.context.untrusted };
  if ("url" in options) {
    const framing = (kind: string, _line: number, text: string): void => {
      if (kind === "unterminated") reader.unterminated();
      else if (text.includes('"type"')) throw new ProtocolError("An event is outside any frame.");
      else onIssue({ kind });
    };
    return readUpstream(options, call, input, { frame: reader.frame, framing }, pace);
  }
  return new Promise((complete, error) => {
    const agent = options.agent(call.identity);
    const next = (event: unknown): void => {
      try {
        // An observable cannot be paused, so this only counts as a sign of life.
        pace();
        reader.event(event);
      } catch (cause) {
        error(cause);
      }
    };
    const subscription = agent.run(input).subscribe({ next, error, complete });
    call.signal.addEventListener("abort", () => {
      complete();
      subscription.unsubscribe();
      agent.abortRun?.();
    });
  });
}

/** Stands in front of any AG-UI agent: reads it tolerantly, and passes on a clean, allow-listed run. */
export function relay<Who extends Identity = Identity>(options: RelayOptions<Who>): Agent<Who> {
  const { expose = {}, idleTimeoutMs = IDLE_TIMEOUT_MS } = options;
  return async (call, outlet) => {
    const onIssue = findingsOf(call.input.runId, options.onFinding);
    const forward = forwarding(outlet, createAllowList(expose, call.input), onIssue);
    const run = new RequestedRun(call.input.runId, forward, onIssue);
    const reader = createTolerantReader((event) => run.push(event), onIssue);
    const read = (pace: () => Promise<void> | undefined): Promise<void> =>
      Promise.race([run.over, readSource(options, call, reader, onIssue, pace)]);

    try {
      await watchSilence(outlet, idleTimeoutMs, read).finally(() => run.close());
      if (!run.terminal)
        throw new RunError(
          "upstream_unavailable",
          "The agent's stream was cut before its run ended.",
        );
    } catch (cause) {
      if (outlet.ended) return;
      const isUnreadable = cause instanceof ProtocolError || cause instanceof LimitError;
      // A connection that breaks after the run's end has cost nothing.
      if (isUnreadable || !run.terminal) {
        const error = isUnreadable
          ? new RunError("upstream_protocol", cause.message, { cause })
          : cause;
        onIssue({
          kind: "upstream-failed",
          detail: error instanceof RunError ? error.code : "internal",
        });
        throw error;
      }
    }
    end(run.terminal as Terminal, outlet, onIssue);
  };
}

function end(terminal: Terminal, outlet: Outlet, onIssue: OnIssue): void {
  if (terminal.type === "RUN_FINISHED") {
    if (outlet.evidence.owed.size > 0) onIssue({ kind: "widget-unresolved" });
    outlet.finish(endingOf(terminal, onIssue));
  } else outlet.fail(codeOf(terminal.code));
  if (outlet.hold.withheld > 0) onIssue({ kind: "number-before-data" });
  // The run has ended, so this reaches the log alone.
  if (terminal.type === "RUN_ERROR")
    throw new Error(`The agent failed with ${terminal.code}: ${terminal.message}`);
}
