import { type Finding, lint, lintFrames } from "@mi-wire/lint";
import type { Lane } from "./lane.ts";

/** The editor's two texts. A finding's `file` is one of these keys. */
export interface Draft {
  capture: string;
  request: string;
}

export const requestOf = ({ request }: Draft): string | undefined =>
  request.trim() ? request : undefined;

export function findingsIn(draft: Draft): Finding[] {
  const text = requestOf(draft);
  const request = text === undefined ? undefined : { file: "request", text };
  return lint(draft.capture, { file: "capture", request }).findings;
}

/** With several runs, the request is the last one's. */
export function findingsInLane({ runs, frames }: Lane): Finding[] {
  const text = runs.at(-1)?.request;
  const request = text === undefined ? undefined : { file: "request", text };
  return lintFrames(frames, { file: "capture", request }).findings;
}
