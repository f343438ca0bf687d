import { useEffect, useRef, useState } from "preact/hooks";
import type { Controls } from "./use-setup.ts";

export interface Clock {
  time: number;
  duration: number;
  isPlaying: boolean;
  play(from: number): void;
  /** Pauses at this time, which the address then shares. */
  seek(time: number): void;
}

interface Options {
  /** Do not start playing unasked. */
  restsAtEnd?: boolean;
  /** Playback pauses when it reaches this time. */
  stopsAt?: number | undefined;
}

// A hidden tab gets no frames, and should go on from where it was left.
const LONGEST_STEP_MS = 250;

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function useClock(
  { setup, update }: Controls,
  duration: number,
  { restsAtEnd = false, stopsAt }: Options = {},
): Clock {
  const [{ position, isPlaying }, setState] = useState(() => {
    const plays = setup.at === undefined && !restsAtEnd && !prefersStillness();
    return { position: plays ? 0 : (setup.at ?? Infinity), isPlaying: plays };
  });
  const latest = useRef({ duration, stopsAt, speed: setup.speed });
  latest.current = { duration, stopsAt, speed: setup.speed };

  useEffect(() => {
    if (!isPlaying) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      const { duration, stopsAt = Infinity, speed } = latest.current;
      const step = Math.min(now - (last ?? now), LONGEST_STEP_MS) * speed;
      last = now;
      setState((state) => {
        const next = state.position + step;
        if (!state.isPlaying) return state;
        if (state.position < stopsAt && next >= stopsAt)
          return { position: stopsAt, isPlaying: false };
        return next < duration
          ? { position: next, isPlaying: true }
          : { position: Infinity, isPlaying: false };
      });
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying]);

  return {
    time: Math.min(position, duration),
    duration,
    isPlaying,
    play(from) {
      setState({ position: from, isPlaying: true });
      update({ at: undefined });
    },
    seek(time) {
      setState({ position: Math.ceil(time), isPlaying: false });
      update({ at: Math.ceil(time) });
    },
  };
}
