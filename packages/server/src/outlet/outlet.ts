import {
  type AgUiEvent,
  type ErrorCode,
  type EventOf,
  INTENT_IDS,
  type Message,
  PROTOCOL_VERSION,
  type ReadIntent,
  type ReadRunResult,
  type ReadWidget,
} from "@mi-wire/contract";
import { createRunOrder, Evidence, isExemptAnswer, type RunOrder } from "@mi-wire/stream";
import type { Log } from "../agent.ts";
import type { RunIds, Wire } from "../wire.ts";
import { Hold } from "./hold.ts";

export interface Ending {
  result?: ReadRunResult;
  outcome?: EventOf<"RUN_FINISHED">["outcome"];
}

/**
 * The one way onto the wire, for emitter and relay alike. It opens the run, holds figures back, and
 * ends the run once, with nothing left open. After that it ignores whatever it is given.
 */
export class Outlet {
  ended = false;
  readonly evidence = new Evidence();
  readonly hold: Hold;
  readonly #ids: RunIds;
  readonly #wire: Wire;
  readonly #order: RunOrder<void>;
  /** The content of each message in the request, by id. */
  readonly #history: Map<string, unknown>;
  #stepWorked = true;

  constructor(ids: RunIds, messages: Message[], wire: Wire, log: Log) {
    this.#ids = ids;
    this.#wire = wire;
    this.#history = new Map(messages.map(({ id, content }) => [id, content]));
    this.evidence.addRequest({ messages });
    this.hold = new Hold(this.evidence, {
      event: (event) => wire.write(event),
      text: (messageId, delta) => wire.write({ type: "TEXT_MESSAGE_CONTENT", messageId, delta }),
      dropped: (sentence) => log({ kind: "withheld", runId: ids.runId, sentence }),
    });
    // The order machine counts nested uses of a step, and supplies the ends that are missing.
    this.#order = createRunOrder({ event: (event) => this.#route(event), fault: () => {} });
    this.send({ type: "RUN_STARTED", ...ids, protocolVersion: PROTOCOL_VERSION });
  }

  ready(): Promise<void> | undefined {
    return this.#wire.ready();
  }

  send(event: AgUiEvent): void {
    if (!this.ended) this.#order.push(event);
  }

  /** A step whose work threw ends on the wire like any other, but has brought no data. */
  finishStep(stepName: string, worked: boolean): void {
    this.#stepWorked = worked;
    this.send({ type: "STEP_FINISHED", stepName });
    this.#stepWorked = true;
  }

  intent(value: ReadIntent): void {
    this.send({ type: "CUSTOM", name: "mi.intent", value });
    this.evidence.addIntent(value);
    // An intent from a newer contract may need data.
    this.hold.exempt =
      !this.evidence.applies && (INTENT_IDS as readonly string[]).includes(value.intent);
    this.hold.review();
  }

  widget(value: ReadWidget): void {
    this.send({ type: "CUSTOM", name: "mi.widget", value });
    this.evidence.addWidget(value.widgetId, value.phase, value);
    this.hold.exempt = false;
    this.hold.review();
  }

  finish({ result, outcome }: Ending = {}): void {
    if (outcome?.type !== "cancelled") {
      for (const widgetId of this.evidence.owed)
        this.widget({ phase: "error", widgetId, code: "internal" });
    }
    this.#end({ type: "RUN_FINISHED", ...this.#ids, result, outcome });
  }

  /** The message is fixed, so that no exception's text can reach the browser. */
  fail(code: ErrorCode | (string & {})): void {
    this.#end({ type: "RUN_ERROR", message: "The run failed.", code });
  }

  #end(terminal: EventOf<"RUN_FINISHED" | "RUN_ERROR">): void {
    if (this.ended) return;
    // If it cannot be written, this throws while the run can still fail, and no reader is left waiting.
    JSON.stringify(terminal);
    this.ended = true;
    this.#order.push(terminal);
    this.#wire.close();
  }

  #route(event: AgUiEvent): void {
    const { hold } = this;
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        if (event.delta) hold.write(event.messageId, event.delta);
        break;
      case "TEXT_MESSAGE_START":
      case "TEXT_MESSAGE_END":
        hold.pass(event);
        break;
      case "MESSAGES_SNAPSHOT":
        hold.passSnapshot(event, this.#history);
        break;
      case "RUN_FINISHED":
      case "RUN_ERROR":
        this.#writeTerminal(event);
        break;
      default:
        this.#wire.write(event);
        // Steps that are closed because the run is over have brought no data.
        if (event.type === "STEP_FINISHED" && this.#stepWorked && !this.ended) {
          this.evidence.finishStep(event.stepName);
          hold.review();
        }
    }
  }

  #writeTerminal(event: EventOf<"RUN_FINISHED" | "RUN_ERROR">): void {
    const result: ReadRunResult | undefined =
      event.type === "RUN_FINISHED" ? event.result : undefined;
    const hasResult = event.type === "RUN_FINISHED" && event.outcome?.type !== "cancelled";
    // A run that breaks off before its intent has not shown that it needed no data.
    this.hold.end(
      hasResult ? !this.evidence.applies || isExemptAnswer(result?.answer) : this.hold.exempt,
    );
    const withheld = this.hold.withheld + (result?.withheld ?? 0);
    const counted = hasResult &&
      withheld > 0 && { result: { answer: "answered", ...result, withheld } };
    this.#wire.write({ ...event, ...counted });
  }
}
