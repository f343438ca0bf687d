import type { AgUiEvent } from "@mi-wire/contract";
import type { TerminalEvent } from "@mi-wire/stream";
import type { Wire } from "../../wire.ts";

/** One call of the agent, whose terminal event has not been sent yet. */
export interface Attempt {
  terminal: TerminalEvent;
  /** The agent sent something, so it did get the request. */
  hasSpoken: boolean;
  /** What failed the run. */
  cause: unknown;
}

export const hasFinished = ({ terminal }: Attempt): boolean =>
  terminal.type === "RUN_FINISHED" && terminal.outcome?.type !== "cancelled";

/**
 * Passes a run on to `wire`, but gives its first event to `onStart` and keeps its last. `run`
 * resolves with the cause of a failure.
 */
export async function attempt(
  run: (wire: Wire) => Promise<unknown>,
  wire: Wire,
  onStart: (event: AgUiEvent) => void,
): Promise<Attempt> {
  let terminal: TerminalEvent | undefined;
  let hasSpoken = false;
  const cause = await run({
    write(event) {
      if (event.type === "RUN_STARTED") onStart(event);
      else if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") terminal = event;
      else {
        wire.write(event);
        hasSpoken = true;
      }
    },
    close() {},
    ready: wire.ready,
  });
  return { terminal: terminal as TerminalEvent, hasSpoken, cause };
}
