import { LimitError } from "@mi-wire/stream";
import type { Identity } from "../agent.ts";
import type { Run } from "../emitter.ts";
import { RunError, UpstreamError } from "../errors.ts";
import { readUpstream, type UpstreamOptions } from "../upstream.ts";
import type { Pace } from "../watchdog.ts";

/** An agent that answers a POST with SSE, one JSON event to a frame. */
export interface HttpSource<Who extends Identity = Identity> extends UpstreamOptions<Who> {
  /** The request, in the agent's own terms. It is sent as JSON. */
  body(run: Run<Who>): unknown;
}

/** Events from anywhere else. The next is asked for only once the last has been translated. */
export interface IterableSource<Who extends Identity = Identity> {
  events(run: Run<Who>): Iterable<unknown> | AsyncIterable<unknown>;
}

export type Source<Who extends Identity = Identity> = HttpSource<Who> | IterableSource<Who>;

function parse(data: string): unknown {
  if (!data || data === "[DONE]") return undefined;
  try {
    return JSON.parse(data);
  } catch (cause) {
    throw new UpstreamError("upstream_protocol", "The agent sent a frame that is not JSON.", {
      cause,
    });
  }
}

/** Gives `take` each event in turn, until the source ends or `take` returns false. */
export async function readSource<Who extends Identity>(
  source: Source<Who>,
  run: Run<Who>,
  take: (event: unknown) => Promise<boolean>,
  pace: Pace,
): Promise<void> {
  if ("events" in source) {
    for await (const event of source.events(run)) {
      if (!(await take(event))) return;
      await pace();
    }
    return;
  }
  const frames: string[] = [];
  let isCut = false;
  const finished = new AbortController();
  async function drain(): Promise<void> {
    for (const data of frames.splice(0)) {
      if (!(await take(parse(data)))) return finished.abort();
    }
    await pace();
  }
  const sink = {
    frame: (data: string): void => void frames.push(data),
    framing(kind: string): void {
      isCut ||= kind === "unterminated";
    },
  };
  const { input, identity } = run;
  run.signal.addEventListener("abort", () => finished.abort());
  const call = { input, identity, signal: finished.signal };
  try {
    await readUpstream(source, call, source.body(run), sink, drain);
    // The last frame may lack only its blank line.
    await drain();
  } catch (cause) {
    if (finished.signal.aborted) return;
    // Half a frame is a cut, which the translator reports, and not a fault of the agent's.
    if (isCut && cause instanceof RunError && cause.cause instanceof SyntaxError) return;
    if (cause instanceof LimitError)
      throw new UpstreamError("upstream_protocol", cause.message, { cause });
    throw cause;
  }
}
