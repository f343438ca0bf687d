import { randomFor } from "../fuzz/random.ts";
import { Facts } from "./facts.ts";
import type { Product } from "./product.ts";
import { askLastQuestions } from "./recovery.ts";
import { takeRandomSteps } from "./steps.ts";
import { withVirtualTime } from "./virtual-time.ts";
import { World } from "./world.ts";

export interface SequenceId {
  seed: number;
  index: number;
}

/** Runs one sequence, which is the same each time. If `trace` is given, it gets a line per event. */
export async function runSequence(
  product: Product,
  { seed, index }: SequenceId,
  trace?: string[],
): Promise<Facts> {
  const random = randomFor(seed, index);
  const facts = new Facts(random, trace);
  const onError = (error: unknown): void => facts.violate("nothing-throws", String(error));
  process.on("unhandledRejection", onError);
  await withVirtualTime(random, async (time) => {
    const world = new World(product, facts, time);
    await takeRandomSteps(world);
    await askLastQuestions(world);
  }).catch(onError);
  process.off("unhandledRejection", onError);
  return facts;
}

/** Runs a sequence again, and tells what happened in it. */
export async function describeSequence(product: Product, id: SequenceId): Promise<string> {
  const trace: string[] = [];
  await runSequence(product, id, trace);
  const replay = `npm run simulate -- --seed ${id.seed} --from ${id.index} --sequences 1`;
  return [`Sequence ${id.index} of seed ${id.seed}`, ...trace, `Replay: ${replay}`].join("\n");
}
