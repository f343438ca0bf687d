import { type Finding, lint } from "@mi-wire/lint";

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
