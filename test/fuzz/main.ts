// The mutation fuzzer: `npm run fuzz -- [--seed N] [--cases N] [--from N]`.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";

/** A case takes about a millisecond, so one that is still running after this never ends. */
const HANG_MS = 30_000;
const HEAP_MB = 512;
const MOST_FAILURES = 20;

function readOptions(): Record<"seed" | "cases" | "from", number> {
  const option = (fallback: string) => ({ type: "string", default: fallback }) as const;
  const options = { seed: option("1"), cases: option("1000000"), from: option("0") };
  try {
    const entries = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
      if (!/^\d{1,9}$/.test(text)) throw new Error(`--${name} takes a number of up to 9 digits.`);
      return [name, Number(text)];
    });
    return Object.fromEntries(entries);
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

const { seed, cases, from } = readOptions();
const step = Math.min(availableParallelism(), Math.ceil(cases / 50_000));
let failures = 0;

function fail({ index, cause }, isFatal = false): void {
  console.error(cause);
  console.error(`Replay: npm run fuzz -- --seed ${seed} --from ${index} --cases 1\n`);
  if (++failures === MOST_FAILURES || isFatal) process.exit(1);
}

function runWorker(first: number): Promise<void> {
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  const worker = new Worker(new URL("worker.ts", import.meta.url), {
    workerData: { seed, first, end: from + cases, step, current },
    // The stack of Node's main thread, where the product runs. A worker's is four times as deep.
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, stackSizeMb: 1 },
  });
  const die = (cause: string): void => fail({ index: Atomics.load(current, 0), cause }, true);
  let seen: number | undefined;
  const watchdog = setInterval(() => {
    if (seen === Atomics.load(current, 0)) die(`A case has hung for ${HANG_MS / 1000} s.`);
    seen = Atomics.load(current, 0);
  }, HANG_MS);
  worker.on("message", fail);
  worker.on("error", (error) => die(error.stack));
  return new Promise((resolve) => worker.on("exit", () => resolve(clearInterval(watchdog))));
}

await Promise.all(Array.from({ length: step }, (_, offset) => runWorker(from + offset)));
console.log(`${cases} cases from seed ${seed}: ${failures} failed.`);
process.exitCode = failures > 0 ? 1 : 0;
