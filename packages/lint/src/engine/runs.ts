import type { AgUiEvent, EventOf } from "@mi-wire/contract";
import { Evidence } from "@mi-wire/stream";
import type { Place, Request, Run } from "../rule.ts";
import type { Dispatch } from "./dispatch.ts";
import { type PayloadSink, readPayloads } from "./payloads.ts";
import { Prose } from "./prose.ts";

function newRun(number: number, threadId = "", runId = ""): Run {
  const evidence = new Evidence();
  return {
    number,
    threadId,
    runId,
    requested: false,
    resumed: false,
    hasIntent: false,
    widgets: new Map(),
    evidence,
  };
}

export interface RunsHost {
  hooks: Dispatch;
  /** Absent in the `ag-ui` profile, which reads no payloads and no prose. */
  payloads: PayloadSink | undefined;
  /** The request that a starting run answers. */
  requestFor(event: EventOf<"RUN_STARTED">): Request | undefined;
  ended(): void;
}

/** Follows the repaired stream run by run, keeping what several rules need to know. */
export class Runs {
  current: Run = newRun(0);
  #open = false;
  #justFinished = false;
  #prose: Prose | undefined;
  readonly #host: RunsHost;

  constructor(host: RunsHost) {
    this.#host = host;
  }

  push(event: AgUiEvent, place: Place): void {
    const { hooks, payloads } = this.#host;
    const { type } = event;
    if (type === "TEXT_MESSAGE_CONTENT") {
      this.#prose?.append(event, place, this.current.evidence.stage);
      if (place.at !== undefined) hooks.call("timed", event, place.at);
      return;
    }
    if (type === "TEXT_MESSAGE_START") this.#prose?.open(event);
    else if (type === "TEXT_MESSAGE_END") this.#prose?.close(event.messageId);
    else if (type === "RUN_STARTED") this.#start(event, place);
    else if (payloads) readPayloads(event, this.current, place, payloads);
    const isTerminal = type === "RUN_FINISHED" || type === "RUN_ERROR";
    if (isTerminal) this.#terminate(event);
    hooks.call(type, event as never);
    if (place.at !== undefined) hooks.call("timed", event, place.at);
    if (!isTerminal) return;
    this.end();
    this.#justFinished = type === "RUN_FINISHED";
  }

  end(): void {
    this.#justFinished = false;
    if (!this.#open) return;
    this.#open = false;
    this.#prose?.end();
    this.#host.hooks.call("runEnd", this.current);
    this.#host.ended();
  }

  #terminate(event: NonNullable<Run["terminal"]>): void {
    // An error that does not follow RUN_FINISHED is a run of its own, which never started.
    if (!this.#open && !this.#justFinished) {
      this.current = newRun(this.current.number + 1);
      this.#open = true;
    }
    this.current.terminal = event;
  }

  #start(event: EventOf<"RUN_STARTED">, place: Place): void {
    this.end();
    const { hooks, payloads } = this.#host;
    const { terminal, threadId, number } = this.current;
    const run = newRun(number + 1, event.threadId, event.runId);
    this.current = run;
    this.#open = true;
    run.request = this.#host.requestFor(event);
    const input = run.request?.input;
    run.requested = input?.runId === run.runId;
    const wasInterrupted =
      terminal?.type === "RUN_FINISHED" && terminal.outcome?.type === "interrupt";
    run.resumed = Boolean(input?.resume?.length) || (wasInterrupted && threadId === run.threadId);
    if (!payloads) return;
    if (input) run.evidence.addRequest(input);
    this.#prose = new Prose(place, (mention) => hooks.call("mention", mention));
  }
}
