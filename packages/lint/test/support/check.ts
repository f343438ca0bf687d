import { lint } from "../../src/index.ts";

export function findingsOf({ capture, request }, options = {}) {
  const asked = request && { file: "request.json", text: request };
  return lint(capture, { request: asked, ...options }).findings;
}

/** Each finding as "rule@frame", with "?" after a warning. */
export function brief(example, options = {}) {
  return findingsOf(example, options).map(
    ({ rule, frame, severity }) =>
      `${rule}${frame === undefined ? "" : `@${frame}`}${severity === "warning" ? "?" : ""}`,
  );
}
