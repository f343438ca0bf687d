import { RunError } from "./agent.ts";
import type { Outlet } from "./outlet/outlet.ts";

export const IDLE_TIMEOUT_MS = 60_000;
const TICKS = 10;

/**
 * Runs `read`, and fails when its source is silent for too long. `read` calls `pace` at each sign of
 * life and awaits what it returns. Time spent waiting for a slow browser is not silence.
 */
export async function watchSilence(
  outlet: Outlet,
  timeoutMs: number,
  read: (pace: () => Promise<void> | undefined) => Promise<void>,
): Promise<void> {
  let quietTicks = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  const silent = new Promise<void>((resolve, reject) => {
    timer = setInterval(
      () => {
        if (outlet.ended) resolve();
        else if (outlet.ready()) quietTicks = 0;
        else if (++quietTicks > TICKS)
          reject(new RunError("upstream_timeout", `The agent was silent for ${timeoutMs} ms.`));
      },
      Math.min(timeoutMs / TICKS, 2 ** 30),
    );
  });
  const pace = (): Promise<void> | undefined => {
    quietTicks = 0;
    return outlet.ready();
  };
  try {
    await Promise.race([silent, read(pace)]);
  } finally {
    clearInterval(timer);
  }
}
