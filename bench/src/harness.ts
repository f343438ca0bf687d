export interface Comparison {
  name: string;
  /** What the time is compared with. */
  baseline: string;
  /** The highest ratio that passes. */
  target: number;
  run(): unknown;
  runBaseline(): unknown;
  /** Wall time is for work in other processes. */
  clock?: "cpu" | "wall";
  rounds?: number;
}

/** Median times. Only their ratio carries over to another machine. */
export interface Result extends Pick<Comparison, "name" | "baseline" | "target"> {
  ms: number;
  baselineMs: number;
}

const WARM_UP_ROUNDS = 2;

const CLOCKS = {
  cpu(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  wall: (): number => performance.now(),
};

/** Times both sides in turn, so that a busy machine slows them alike. */
export async function compare(comparison: Comparison): Promise<Result> {
  const { name, baseline, target, clock = "cpu", rounds = 9 } = comparison;
  const now = CLOCKS[clock];
  const candidate = { run: comparison.run, times: [] as number[] };
  const reference = { run: comparison.runBaseline, times: [] as number[] };
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    // The order alternates, so that neither side always collects the other's garbage.
    for (const side of round % 2 ? [candidate, reference] : [reference, candidate]) {
      const start = now();
      await side.run();
      if (round >= 0) side.times.push(now() - start);
    }
  }
  return {
    name,
    baseline,
    target,
    ms: median(candidate.times),
    baselineMs: median(reference.times),
  };
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}
