export interface Comparison<Output = unknown> {
  name: string;
  /** What the time is compared with. */
  baseline: string;
  /** The highest ratio that passes. A peer's row has none. */
  target?: number;
  run(): Output | Promise<Output>;
  /** Throws if a round gave the wrong output. It is not timed. */
  check?(output: Output): void;
  runBaseline(): unknown;
  /** Wall time is for work in other processes. */
  clock?: "cpu" | "wall";
  rounds?: number;
  /** For slow peers: `run` gets no more rounds once it has used this much time. */
  budgetMs?: number;
}

/** Median times, or sizes. Of times, only the ratio carries over to another machine. */
export interface Result extends Pick<Comparison, "name" | "baseline" | "target"> {
  unit: "ms" | "B";
  value: number;
  baselineValue: number;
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
export async function compare<Output>(comparison: Comparison<Output>): Promise<Result> {
  const { name, baseline, target, clock = "cpu", rounds = 9, budgetMs = Infinity } = comparison;
  const now = CLOCKS[clock];
  const times: number[] = [];
  const baselineTimes: number[] = [];

  async function time<Value>(run: () => Value | Promise<Value>, into: number[]): Promise<Value> {
    const start = now();
    const value = await run();
    into.push(now() - start);
    return value;
  }
  const reference = () => time(comparison.runBaseline, baselineTimes);
  async function candidate(): Promise<void> {
    if (times.reduce((sum, ms) => sum + ms, 0) > budgetMs) return;
    const output = await time(comparison.run, times);
    comparison.check?.(output);
  }

  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    // The order alternates, so that neither side always collects the other's garbage.
    for (const side of round % 2 ? [candidate, reference] : [reference, candidate]) await side();
  }
  const [value, baselineValue] = [warmMedian(times), warmMedian(baselineTimes)];
  return { name, baseline, target, unit: "ms", value, baselineValue };
}

/** A side that ran out of budget while it warmed up is judged by its last round. */
function warmMedian(times: number[]): number {
  return median(times.slice(Math.min(WARM_UP_ROUNDS, times.length - 1)));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
