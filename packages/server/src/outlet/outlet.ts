import {
  type AgUiEvent,
  type ErrorCode,
  type EventOf,
  INTENT_IDS,
  type Message,
  PROTOCOL_VERSION,
  type ReadRunResult,
  type ReadWidget,
  shownTextOf,
} from "@mi-wire/contract";
import { RunModel, type TerminalEvent } from "@mi-wire/stream";
import { Evidence, isExemptAnswer } from "@mi-wire/stream/numbers";
import type { Log } from "../log.ts";
import type { RunIds, Wire } from "../wire.ts";
import { Hold } from "./hold.ts";

/** What RUN_FINISHED says beside the run's ids. */
export interface FinishFields {
  result?: ReadRunResult;
  outcome?: EventOf<"RUN_FINISHED">["outcome"];
}

/**
 * The one way onto the wire, for emitter and relay alike. It opens the run, holds figures back, and
 * ends the run once, with nothing left open. After that it ignores whatever it is given.
 */
export class Outlet {
  readonly #ids: RunIds;
  readonly #wire: Wire;
  /** What has been sent. Deltas are left out, so memory does not grow with an answer's length. */
  readonly #run = new RunModel();
  readonly #evidence = new Evidence(this.#run);
  readonly #hold: Hold;
  #ended = false;
  /** What failed the run. It never goes on the wire. */
  cause: unknown;
  /** How many relays and translators have worked on the run, as when one is another's fallback. */
  upstreamCalls = 0;

  constructor(ids: RunIds, request: Message[], wire: Wire, log: Log) {
    this.#ids = ids;
    this.#wire = wire;
    this.#evidence.addRequest(request);
    this.#hold = new Hold(this.#run, this.#evidence, {
      send: (event) => wire.write(event),
      withhold: (sentence) => log({ kind: "withheld", runId: ids.runId, sentence }),
    });
    wire.write({ type: "RUN_STARTED", ...ids, protocolVersion: PROTOCOL_VERSION });
  }

  get ended(): boolean {
    return this.#ended;
  }

  get hasIntent(): boolean {
    return this.#run.intent !== undefined;
  }

  get hasOpenMessage(): boolean {
    return this.#run.missingEnds().some(({ type }) => type === "TEXT_MESSAGE_END");
  }

  /** The widgets that have had a spec, and neither data nor an error. */
  get pendingWidgetIds(): ReadonlySet<string> {
    return this.#run.widgets.pendingIds;
  }

  /** Text went out under an intent that needs no data, so its figures were not checked. */
  get hasSentUncheckedText(): boolean {
    return this.#hold.hasSentUncheckedText;
  }

  /** How many sentences were dropped for stating a figure without data. */
  get withheld(): number {
    return this.#hold.withheld.length;
  }

  /** The sentences that were dropped or still wait, and that the hold would not stop a second time. */
  heldBackSentences(): string[] {
    return this.#hold.heldBackSentences();
  }

  /** A promise while the reader is behind. */
  ready(): Promise<void> | undefined {
    return this.#wire.ready();
  }

  /** Takes any event but a run's first and last. The caller keeps them in AG-UI's order. */
  send(event: AgUiEvent): void {
    if (!this.#ended) this.#route(event);
  }

  sendWidget(value: ReadWidget): void {
    this.send({ type: "CUSTOM", name: "mi.widget", value });
  }

  /** A step whose work threw ends on the wire like any other, but has brought no data. */
  failStep(stepName: string): void {
    if (!this.#ended) this.#finishStep(stepName, false);
  }

  finish({ result, outcome }: FinishFields = {}): void {
    if (outcome?.type !== "cancelled") {
      for (const widgetId of this.pendingWidgetIds)
        this.sendWidget({ phase: "error", widgetId, code: "internal" });
    }
    this.#end({ type: "RUN_FINISHED", ...this.#ids, result, outcome });
  }

  /** The message is fixed, so that no exception's text can reach the browser. */
  fail(code: ErrorCode | (string & {}), cause?: unknown): void {
    if (!this.#ended) this.cause = cause;
    this.#end({ type: "RUN_ERROR", message: "The run failed.", code });
  }

  #route(event: AgUiEvent): void {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        if (event.delta) this.#hold.write(event.messageId, event.delta);
        break;
      case "TEXT_MESSAGE_START":
      case "TEXT_MESSAGE_END":
        this.#run.apply(event);
        this.#hold.queueBoundary(event);
        break;
      case "REASONING_MESSAGE_CONTENT":
      case "TOOL_CALL_ARGS":
      case "ACTIVITY_DELTA":
        this.#wire.write(event);
        break;
      case "STEP_STARTED":
        // AG-UI lets a step be open once, so work that overlaps under one name shares it.
        if (!this.#isActive(event.stepName)) this.#wire.write(event);
        this.#run.apply(event);
        break;
      case "STEP_FINISHED":
        this.#finishStep(event.stepName, true);
        break;
      case "CUSTOM":
        this.#sendPayload(event);
        break;
      default:
        this.#wire.write(event);
        this.#run.apply(event);
    }
  }

  #isActive(stepName: string): boolean {
    return this.#run.activeSteps.all.includes(stepName);
  }

  #finishStep(stepName: string, hasSucceeded: boolean): void {
    const event = { type: "STEP_FINISHED", stepName } as const;
    this.#run.apply(event);
    if (!this.#isActive(stepName)) this.#wire.write(event);
    // A step that is closed because the run is over has brought no data.
    if (this.#ended) return;
    this.#evidence.finishStep(stepName, hasSucceeded);
    this.#hold.release();
  }

  #sendPayload(event: EventOf<"CUSTOM">): void {
    const shownText = shownTextOf(event.name, event.value);
    if (shownText) {
      this.#hold.writePayload(event, shownText);
      return;
    }
    this.#wire.write(event);
    this.#evidence.add(event, this.#run.apply(event));
    // An intent from a newer contract may need data.
    const isKnownIntent = INTENT_IDS.some((id) => id === this.#run.intent?.intent);
    this.#hold.isExempt = isKnownIntent && !this.#evidence.applies;
    this.#hold.release();
  }

  #end(terminal: TerminalEvent): void {
    if (this.#ended) return;
    this.#ended = true;
    for (const event of this.#run.missingEnds()) this.#route(event);
    try {
      this.#wire.write(this.#endHold(terminal));
    } catch (error) {
      // The event cannot be serialised. The run must still be able to fail, or its reader would wait.
      this.#ended = false;
      throw error;
    }
    this.#wire.close();
  }

  /** Settles the text that is still held, and returns the terminal event with the count of it. */
  #endHold(terminal: TerminalEvent): TerminalEvent {
    const hold = this.#hold;
    if (terminal.type === "RUN_ERROR" || terminal.outcome?.type === "cancelled") {
      // A run that breaks off before its intent has not shown that it needed no data.
      hold.end();
      return terminal;
    }
    const result: ReadRunResult | undefined = terminal.result;
    hold.isExempt = !this.#evidence.applies || isExemptAnswer(result?.answer);
    hold.end();
    const withheld = hold.withheld.length + (result?.withheld ?? 0);
    if (withheld === 0) return terminal;
    return { ...terminal, result: { answer: "answered", ...result, withheld } };
  }
}
