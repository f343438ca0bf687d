import type { EventOf, Interrupt } from "@mi-wire/contract";
import type { AgentInput } from "../../agent.ts";
import type { Wire } from "../../wire.ts";
import type { RunStoreSettings } from "../settings.ts";
import { storeFailure } from "../store-failure.ts";
import {
  type AskedInterrupt,
  cancelRound,
  type Round,
  updateRounds,
  withUniqueSuffix,
} from "./rounds.ts";

type InterruptedRun = EventOf<"RUN_FINISHED"> & { outcome: { interrupts: Interrupt[] } };

const agentIdsOf = ({ asked }: Round): string[] => asked.map(({ interrupt }) => interrupt.id);

/** Adds a round, and returns its interrupts with the ids that the browser is to get. */
function openRound(rounds: Round[], interrupts: Interrupt[], isFirstRun: boolean): Interrupt[] {
  // The agent would take an answer to an earlier interrupt for an answer to a new one with its id.
  const newIds = new Set(interrupts.map(({ id }) => id));
  for (const round of rounds) {
    if (agentIdsOf(round).some((id) => newIds.has(id))) cancelRound(round);
  }
  const usedIds = new Set(rounds.flatMap(agentIdsOf));
  const asked = interrupts.map((interrupt): AskedInterrupt => {
    // If an id is used twice, a late repeat of the old decision would approve the new action. The
    // record may have expired or been lost, so after a thread's first run any id may have been used.
    const isUnused = isFirstRun && !usedIds.has(interrupt.id);
    const id = isUnused ? interrupt.id : withUniqueSuffix(interrupt.id);
    usedIds.add(id);
    return { id, interrupt, idempotencyKey: crypto.randomUUID() };
  });
  rounds.push({ asked });
  return asked.map(({ id, interrupt }) => ({ ...interrupt, id }));
}

/** Delays a RUN_FINISHED that has interrupts until they are stored. If they cannot be, the run fails. */
export function recordInterrupts(
  wire: Wire,
  settings: RunStoreSettings,
  { threadId: threadKey, messages, resume }: AgentInput,
  onError: (error: unknown) => void,
): Wire {
  const isFirstRun = messages.length <= 1 && resume === undefined;
  let delayedWrite: Promise<void> | undefined;

  async function storeThenWrite(event: InterruptedRun): Promise<void> {
    try {
      const interrupts = await updateRounds(settings, threadKey, (rounds) =>
        openRound(rounds, event.outcome.interrupts, isFirstRun),
      );
      wire.write({ ...event, outcome: { type: "interrupt", interrupts } });
    } catch (error) {
      onError(error);
      wire.write(storeFailure("The approval could not be recorded, so nothing was done."));
    }
  }

  return {
    write(event) {
      if (event.type !== "RUN_FINISHED" || event.outcome?.type !== "interrupt")
        return wire.write(event);
      // A copy through JSON throws now if the event cannot be serialised, as `write` must. It also
      // keeps the agent from changing what is approved while the store is at work.
      delayedWrite = storeThenWrite(JSON.parse(JSON.stringify(event)));
    },
    close() {
      if (delayedWrite) delayedWrite.then(() => wire.close());
      else wire.close();
    },
    ready: () => wire.ready(),
  };
}
