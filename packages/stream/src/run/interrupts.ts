import type { EventOf, Interrupt } from "@mi-wire/contract";

export function interruptsOf({ outcome }: EventOf<"RUN_FINISHED">): Interrupt[] {
  return outcome?.type === "interrupt" ? outcome.interrupts : [];
}
