import { isRecord } from "@mi-wire/contract";
import type { Agent, Identity } from "../agent.ts";
import { emitter, type Run } from "../emitter.ts";
import { ContractError, UpstreamError } from "../errors.ts";
import { IDLE_TIMEOUT_MS, watchSilence } from "../watchdog.ts";
import { readSource, type Source } from "./source.ts";

/** What each of an agent's events becomes. Leaving a type out is a compile error. */
export type Mapping<Event extends { type: string }> = {
  [Type in Event["type"]]: (event: Extract<Event, { type: Type }>) => unknown;
};

export interface TranslatorOptions<
  Event extends { type: string },
  Who extends Identity = Identity,
> {
  source: Source<Who>;
  /** Called once for each run, so its variables are that run's state. One event must end the run. */
  on(run: Run<Who>): Mapping<Event>;
  /** How long the source may be silent. The default is 60 s. */
  idleTimeoutMs?: number;
}

/** Stands in front of an agent that has events of its own, and turns them into emitter calls. */
export function translator<Event extends { type: string }, Who extends Identity = Identity>({
  source,
  on,
  idleTimeoutMs = IDLE_TIMEOUT_MS,
}: TranslatorOptions<Event, Who>): Agent<Who> {
  return (call, outlet) =>
    emitter<Who>(async (run) => {
      outlet.upstreamCalls++;
      // In a Map, an event of type "constructor" finds nothing.
      const mapping = new Map<unknown, (event: never) => unknown>(Object.entries(on(run)));

      async function take(event: unknown): Promise<boolean> {
        if (outlet.ended) return false;
        try {
          if (isRecord(event)) await mapping.get(event.type)?.(event as never);
        } catch (cause) {
          if (!(cause instanceof ContractError)) throw cause;
          throw new UpstreamError("upstream_protocol", cause.message, { cause });
        }
        return !outlet.ended;
      }

      await watchSilence(outlet, idleTimeoutMs, (pace) => readSource(source, run, take, pace));
      if (!outlet.ended)
        throw new UpstreamError(
          "upstream_unavailable",
          "The agent's events ended before its last one.",
        );
    })(call, outlet);
}
