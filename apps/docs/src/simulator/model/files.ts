import type { Lane } from "./lane.ts";

/** A lane as the files that `mi-wire lint` reads. With several runs, the request is the last's. */
export function filesOf({ runs, frames }: Lane): { request: string; sse: string; timed: string } {
  return {
    request: `${runs.at(-1)?.request}\n`,
    sse: frames.map(({ text }) => text).join(""),
    timed: frames.map(({ at, data }) => `{"at":${at},"event":${data}}\n`).join(""),
  };
}
