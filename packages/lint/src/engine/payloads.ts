import { type AgUiEvent, type Fault, isRecord, type Path, type RunInput } from "@mi-wire/contract";
import * as faults from "@mi-wire/contract/faults";
import * as guards from "@mi-wire/contract/guards";
import type { Place, Run, WidgetFrame } from "../rule.ts";
import { repair, type ShapeFault } from "./repair.ts";

export interface PayloadSink {
  shape(fault: ShapeFault): void;
  widget(frame: WidgetFrame): void;
  lost(name: "mi.widget" | "mi.intent"): void;
}

function explain(
  value: unknown,
  base: Path,
  find: (value: unknown) => Fault[],
  sink: PayloadSink,
): void {
  repair(value, "payload", find, (fault) =>
    sink.shape({ ...fault, path: [...base, ...fault.path] }),
  );
}

function readWidget(value: unknown, run: Run, place: Place, sink: PayloadSink): void {
  const valid = guards.isWidget(value);
  if (!valid) explain(value, ["value"], faults.widgetFaults, sink);
  const { widgetId: id, phase } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (typeof id !== "string" || (phase !== "spec" && phase !== "data" && phase !== "error")) {
    sink.lost("mi.widget");
    return;
  }
  const widget = valid || guards.isReadWidget(value) ? (value as WidgetFrame["value"]) : undefined;
  const earlier = run.widgets.get(id) ?? {};
  sink.widget({ id, phase, value: widget, earlier });
  // Without its text, the place does not keep the frame's bytes alive.
  const at = { ...place, text: undefined };
  const spec = widget?.phase === "spec" ? widget.widgetSpec : undefined;
  run.widgets.set(
    id,
    phase === "spec" ? { ...earlier, specAt: at, spec } : { ...earlier, resolvedAt: at },
  );
  run.evidence.addWidget(id, phase, widget);
}

function readIntent(value: unknown, run: Run, sink: PayloadSink): void {
  run.hasIntent = true;
  if (!guards.isIntent(value)) explain(value, ["value"], faults.intentFaults, sink);
  if (guards.isReadIntent(value)) run.evidence.addIntent(value);
}

/** Checks what the contract puts inside an event, and records it on the run. */
export function readPayloads(event: AgUiEvent, run: Run, place: Place, sink: PayloadSink): void {
  if (event.type === "STEP_FINISHED") run.evidence.finishStep(event.stepName);
  else if (event.type === "CUSTOM") {
    if (event.name === "mi.widget") readWidget(event.value, run, place, sink);
    else if (event.name === "mi.intent") readIntent(event.value, run, sink);
    // A misspelled name may be either payload.
    else if (/^mi[._-]/i.test(event.name))
      sink.lost(/widget/i.test(event.name) ? "mi.widget" : "mi.intent");
  } else if (event.type === "RUN_FINISHED") {
    const { result, outcome } = event;
    if (result !== undefined && !guards.isRunResult(result))
      explain(result, ["result"], faults.runResultFaults, sink);
    if (outcome?.type !== "interrupt") return;
    outcome.interrupts.forEach((interrupt, index) => {
      if (!guards.isApproval(interrupt)) {
        explain(
          structuredClone(interrupt),
          ["outcome", "interrupts", index],
          faults.approvalFaults,
          sink,
        );
      }
    });
  }
}

export function readDecisions({ resume = [] }: RunInput, sink: PayloadSink): void {
  resume.forEach(({ status, payload }, index) => {
    if (status === "resolved" && !guards.isDecision(payload)) {
      explain(payload, ["resume", index, "payload"], faults.decisionFaults, sink);
    }
  });
}
