import {
  type AgUiEvent,
  type Fault,
  isPayloadName,
  type Path,
  type RunInput,
} from "@mi-wire/contract";
import * as faults from "@mi-wire/contract/faults";
import * as guards from "@mi-wire/contract/guards";
import { interruptsOf } from "@mi-wire/stream";
import { repair, type ShapeFault } from "./repair.ts";

type Report = (fault: ShapeFault) => void;

/** It repairs a copy, because the run's model must get the payload as a client would. */
function explain(
  value: unknown,
  base: Path,
  find: (value: unknown) => Fault[],
  report: Report,
): void {
  repair(structuredClone(value), "payload", find, (fault) =>
    report({ ...fault, path: [...base, ...fault.path] }),
  );
}

/** Reports each way in which what the contract puts inside an event fails its emit schema. */
export function checkPayloads(event: AgUiEvent, report: Report): void {
  if (event.type === "CUSTOM") {
    const { name, value } = event;
    if (isPayloadName(name) && !guards.PAYLOAD_GUARDS[name](value))
      explain(value, ["value"], faults.PAYLOAD_FAULTS[name], report);
  } else if (event.type === "RUN_FINISHED") {
    const { result } = event;
    if (result !== undefined && !guards.isRunResult(result))
      explain(result, ["result"], faults.runResultFaults, report);
    for (const [index, interrupt] of interruptsOf(event).entries()) {
      if (!guards.isApproval(interrupt))
        explain(interrupt, ["outcome", "interrupts", index], faults.approvalFaults, report);
    }
  }
}

export function checkDecisions({ resume = [] }: RunInput, report: Report): void {
  for (const [index, { status, payload }] of resume.entries()) {
    if (status === "resolved" && !guards.isDecision(payload))
      explain(payload, ["resume", index, "payload"], faults.decisionFaults, report);
  }
}
