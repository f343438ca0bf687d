/** Bytes that came with no pause between them. Times are in ms since the request. */
export interface Arrival {
  at: number;
  until: number;
  bytes: number;
  /** Frames that it completed. */
  frames: number;
  /** It broke off inside a frame. */
  midFrame: boolean;
}

const PAUSE_MS = 25;

export function addArrival(arrivals: Arrival[], next: Arrival): void {
  const last = arrivals.at(-1);
  if (!last || next.at - last.until >= PAUSE_MS) {
    arrivals.push(next);
    return;
  }
  last.until = next.until;
  last.bytes += next.bytes;
  last.frames += next.frames;
  last.midFrame = next.midFrame;
}

/** The wait before each arrival, and then the one before `end`. A heartbeat ends a silence. */
export function silences(arrivals: Arrival[], end: number): number[] {
  return [...arrivals, { at: end }].map(({ at }, index) => at - (arrivals[index - 1]?.until ?? 0));
}
