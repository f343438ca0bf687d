import { LATENCY_TARGETS } from "@mi-wire/contract";
import type { Arrival } from "./arrivals.ts";

/**
 * - `held`: the whole run came at once, after a wait.
 * - `blocks`: it came a few kilobytes at a time.
 * - `silent-agent`: its first bytes passed alone, and the agent sent the rest at the end.
 * - `streams`: frames came as they were sent.
 * - `unknown`: too little came, or too quickly, to tell.
 *
 * Over several runs, the first of these that occurs is reported.
 */
export const VERDICTS = ["held", "blocks", "silent-agent", "streams", "unknown"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Buffering {
  verdict: Verdict;
  /** The verdict and its evidence, in one line. */
  message: string;
  /** The likely cause, when the stream was buffered. */
  cause?: "compression" | "proxy";
}

const [{ ms: ACKNOWLEDGED_MS }] = LATENCY_TARGETS;
/** Half of the smallest common buffer, as the first block shares its room with the headers. */
const BLOCK_BYTES = 2048;
const BLOCK_MS = 100;
/** A network alone can spread an answer over this long, or over this share of the wait for it. */
const SPREAD_MS = 250;
const SPREAD_SHARE = 0.25;

export const isBuffered = (verdict: Verdict): boolean => verdict === "held" || verdict === "blocks";

const isBlock = ({ at, until, bytes, frames }: Arrival): boolean =>
  bytes >= BLOCK_BYTES && frames > 0 && until - at <= BLOCK_MS;

/** `cameAtOnce` says that all frames came together after a wait. It ignores comments. */
export function judge(arrivals: Arrival[], cameAtOnce: boolean): Verdict {
  const [first] = arrivals;
  const last = arrivals.at(-1);
  const framed = arrivals.filter(({ frames }) => frames > 0);
  if (!first || !last || framed.length === 0) return "unknown";
  const isSpread = last.until - first.at >= Math.max(SPREAD_MS, first.at * SPREAD_SHARE);
  // Bytes that came well before the frames, such as a heartbeat, show that nothing buffers.
  if (cameAtOnce && !isSpread) return "held";
  if (cameInBlocks(arrivals)) return "blocks";
  if (!isSpread) return "unknown";
  const earlier = framed.slice(0, -1).reduce((sum, { frames }) => sum + frames, 0);
  const endsInBurst = last.until - last.at <= BLOCK_MS && last.frames > earlier;
  return framed.length <= 2 && endsInBurst ? "silent-agent" : "streams";
}

/**
 * Size alone proves nothing, as an agent may send much at once. But no agent does its work before
 * RUN_STARTED, or pauses in the middle of a frame.
 */
function cameInBlocks(arrivals: Arrival[]): boolean {
  const [first] = arrivals as [Arrival];
  // Some hops pass the first bytes with the headers, and the last block is whatever was left.
  if (arrivals.length < 2 || !arrivals.slice(1, -1).every(isBlock)) return false;
  if (isBlock(first) && first.frames > 2 && first.at > ACKNOWLEDGED_MS) return true;
  const stalled = arrivals.reduce((sum, arrival, index) => {
    const pause = (arrivals[index + 1]?.at ?? arrival.until) - arrival.until;
    return isBlock(arrival) && arrival.midFrame ? sum + pause : sum;
  }, 0);
  return stalled > ACKNOWLEDGED_MS;
}
