// `npm run simulate -- [--sequences N] [--seed N] [--from N] [--checkout FOLDER]`
import { parseArgs } from "node:util";
import { INVARIANTS, type Invariant } from "./invariants.ts";
import { loadProduct } from "./product.ts";
import { describeSequence, runSequence } from "./sequence.ts";

function readOptions() {
  const option = (fallback?: string) => ({ type: "string", default: fallback }) as const;
  const options = {
    sequences: option("100000"),
    seed: option("1"),
    from: option("0"),
    checkout: option(),
  };
  try {
    const { values } = parseArgs({ options });
    const [sequences, seed, from] = ["sequences", "seed", "from"].map((name) => {
      if (/^\d{1,9}$/.test(values[name])) return Number(values[name]);
      throw new Error(`--${name} takes a number of up to 9 digits.`);
    });
    return { sequences, seed, from, checkout: values.checkout };
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

const { sequences, seed, from, checkout } = readOptions();
const product = await loadProduct(checkout);
const failuresByInvariant = new Map<Invariant, number[]>();
let failures = 0;
let actions = 0;

// Every abort and simulated fault makes an error, and collecting their stacks is slow.
Error.stackTraceLimit = 0;
for (let index = from; index < from + sequences; index++) {
  const { violations, approvals } = await runSequence(product, { seed, index });
  const isNewKind = [...violations.keys()].some((name) => !failuresByInvariant.has(name));
  if (isNewKind || sequences === 1)
    console.log(`${await describeSequence(product, { seed, index })}\n`);
  for (const name of violations.keys()) {
    if (!failuresByInvariant.has(name)) failuresByInvariant.set(name, []);
    failuresByInvariant.get(name).push(index);
  }
  if (violations.size > 0) failures++;
  for (const { timesActed } of approvals.values()) actions += timesActed;
}

for (const [name, indexes] of failuresByInvariant) {
  console.log(`${name}: ${INVARIANTS[name]}`);
  console.log(`  ${indexes.length} sequences break it, first ${indexes.slice(0, 8).join(", ")}.`);
}
const { user, system } = process.cpuUsage();
const seconds = Math.round((user + system) / 1e6);
console.log(
  `${failures} of ${sequences} sequences failed. The agent ran ${actions} actions. It took ${seconds} s of CPU.`,
);
process.exitCode = failures > 0 ? 1 : 0;
