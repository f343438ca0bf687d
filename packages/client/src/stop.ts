import { RUN_HEADER } from "@mi-wire/contract";
import { transientErrorOf } from "@mi-wire/stream";

export type StopAnswer =
  | "stopped"
  /** The run had already ended by itself. */
  | "ended"
  /** The server has no such run, or does not keep runs at all. */
  | "no-run"
  | "failed";

const ATTEMPTS = 3;
const ATTEMPT_TIMEOUT_MS = 5000;
const PAUSE_MS = 300;

const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

function answerOf({ ok, status, headers }: Response): StopAnswer {
  if (ok) return headers.get(RUN_HEADER) === "ended" ? "ended" : "stopped";
  return status === 401 || status === 403 ? "failed" : "no-run";
}

/** Asks the server to stop a run, and tries again after a fault that may pass. */
export async function requestStop(post: () => Promise<Response>): Promise<StopAnswer> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (attempt > 0) await pause(PAUSE_MS);
    const response = await new Promise<Response | undefined>((resolve) => {
      const timer = setTimeout(resolve, ATTEMPT_TIMEOUT_MS);
      post()
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
    if (response && !transientErrorOf(response.status)) return answerOf(response);
  }
  return "failed";
}
