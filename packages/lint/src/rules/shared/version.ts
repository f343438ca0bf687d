import type { Context, Hooks } from "../../rule.ts";

/** Calls `check` with each version that a request or a RUN_STARTED declares, or fails to. */
export function onVersion(
  context: Context,
  check: (version: string | undefined, subject: string) => void,
): Hooks {
  let faultyAt: unknown;
  return {
    shape({ path, kind }) {
      if (path[0] === "protocolVersion" && kind !== "wrong-case") faultyAt = context.place;
    },
    request({ protocolVersion }) {
      if (faultyAt !== context.place) check(protocolVersion, "The request");
    },
    RUN_STARTED({ protocolVersion, runId }) {
      // A start with no id was supplied or repaired, and its fault is already reported.
      if (runId && faultyAt !== context.place) check(protocolVersion, "RUN_STARTED");
    },
  };
}
