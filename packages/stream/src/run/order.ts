import type { AgUiEvent } from "@mi-wire/contract";
import { createOpenItems, type ItemFault } from "./open-items.ts";

export interface RunFault<Place> {
  code: "run-not-started" | "nested-run" | "after-finish" | "after-error" | "truncated";
  /** Where the run started or, for the `after-` codes, ended. */
  openedAt?: Place;
}

export type OrderFault<Place> = RunFault<Place> | ItemFault<Place>;

export interface OrderSink<Place> {
  event(event: AgUiEvent): void;
  fault(fault: OrderFault<Place>): void;
}

export interface RunOrder<Place> {
  /** `at` is any marker of the event's position. Faults hand it back to point at a start. */
  push(event: AgUiEvent, at: Place): void;
  end(): void;
}

/**
 * AG-UI's order rules. The sink gets each fault once, and a mended stream: chunks are expanded,
 * missing starts and ends are supplied, and events after the end are dropped. A terminal event is
 * never supplied, so a cut run stays cut. A supplied RUN_STARTED has empty ids.
 */
export function createRunOrder<Place = void>(sink: OrderSink<Place>): RunOrder<Place> {
  const items = createOpenItems<Place>(sink.event, sink.fault);
  let phase: "before" | "running" | "after-finish" | "after-error" = "before";
  let boundary: Place | undefined;
  let runId = "";
  // What follows an inner run's end belongs to the outer one, whose fault is already reported.
  let nested = false;

  function start(event: AgUiEvent & { runId: string }, at: Place): void {
    if (phase === "running") {
      // After a supplied start, the real one is late, which is the same fault.
      if (runId) sink.fault({ code: "nested-run", openedAt: boundary });
      if (!runId || event.runId === runId) return;
      items.excuseAll();
    }
    nested = phase === "running";
    phase = "running";
    boundary = at;
    runId = event.runId;
    sink.event(event);
  }

  return {
    push(event, at) {
      const { type } = event;
      if (type === "RUN_STARTED") return start(event, at);
      if (phase !== "running" && (type !== "RUN_ERROR" || phase === "after-error")) {
        if (phase !== "before") {
          if (!nested) sink.fault({ code: phase, openedAt: boundary });
          return;
        }
        sink.fault({ code: "run-not-started" });
        start({ type: "RUN_STARTED", threadId: "", runId: "" }, at);
      }
      if (type !== "RUN_FINISHED" && type !== "RUN_ERROR") return items.push(event, at);
      items.closeAll(type === "RUN_FINISHED");
      phase = type === "RUN_FINISHED" ? "after-finish" : "after-error";
      boundary = at;
      sink.event(event);
    },
    end() {
      if (phase === "running") sink.fault({ code: "truncated", openedAt: boundary });
    },
  };
}
