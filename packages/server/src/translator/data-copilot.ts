import type { Agent, Identity } from "../agent.ts";
import type { UpstreamOptions } from "../upstream.ts";
import type { IterableSource } from "./source.ts";
import { type DataCopilotEvent, mapping, request } from "./stand-in.ts";
import { translator } from "./translator.ts";

export type DataCopilotOptions<Who extends Identity = Identity> = (
  | UpstreamOptions<Who>
  | IterableSource<Who>
) & {
  /** How long the agent may be silent. The default is 60 s. */
  idleTimeoutMs?: number;
};

/** The translator for today's wire. Its vocabulary is in `stand-in.ts`. */
export function dataCopilot<Who extends Identity = Identity>(
  options: DataCopilotOptions<Who>,
): Agent<Who> {
  return translator<DataCopilotEvent, Who>({
    source: "events" in options ? options : { ...options, body: request },
    on: mapping,
    idleTimeoutMs: options.idleTimeoutMs,
  });
}
