import { createSilenceTimer } from "@mi-wire/stream";
import { UpstreamError } from "./errors.ts";
import type { Outlet } from "./outlet/outlet.ts";

export const IDLE_TIMEOUT_MS = 60_000;

/** Notes a sign of life from the source. Returns a promise while the browser is behind. */
export type Pace = () => Promise<void> | undefined;

/**
 * Runs `read`, and fails when its source is silent for too long. `read` calls `pace` at each sign of
 * life and awaits what it returns. Time spent waiting for a slow browser is not silence.
 */
export function watchSilence(
  outlet: Outlet,
  timeoutMs: number,
  read: (pace: Pace) => Promise<void>,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = createSilenceTimer(timeoutMs, () => {
      if (outlet.ready()) return;
      silence.stop();
      if (outlet.ended) resolve();
      else
        reject(new UpstreamError("upstream_timeout", `The agent was silent for ${timeoutMs} ms.`));
    });
    function pace(): Promise<void> | undefined {
      silence.reset();
      return outlet.ready()?.then(silence.reset);
    }
    read(pace).finally(silence.stop).then(resolve, reject);
  });
}
