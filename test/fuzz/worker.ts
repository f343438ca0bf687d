// Runs every `step`th case. The main thread watches `current`, because a hang cannot report itself.
import assert from "node:assert/strict";
import { writeSync } from "node:fs";
import { inspect } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { randomFor } from "./random.ts";
import { TARGETS } from "./targets.ts";

const { seed, first, end, step, current } = workerData;

const SHARED = [Object, Array, Function, String].flatMap((type) => [type, type.prototype]);
const sharedKeys = () => SHARED.map((object) => Reflect.ownKeys(object).length).join();
const pristine = sharedKeys();

/** Writes a replayed case's input at once, in case it hangs. */
function show(...parts) {
  const texts = parts.map((part) => (Buffer.isBuffer(part) ? part.toString() : part));
  writeSync(2, `Input: ${inspect(texts, { maxStringLength: 20_000 })}\n`);
}

// Keeps the thread alive, so that a promise that never settles shows as a hang.
const alive = setInterval(() => {}, 60_000);

for (let index = first; index < end; index += step) {
  Atomics.store(current, 0, index);
  const random = randomFor(seed, index);
  const target = random.pick(TARGETS);
  try {
    await target(random, end - first === 1 ? show : () => {});
  } catch (error) {
    parentPort.postMessage({ index, cause: `${target.name}: ${error.stack}` });
  }
  // This one ends the thread, since every later case would fail too.
  assert.equal(sharedKeys(), pristine, "A prototype is polluted.");
  // Lets timers run, which release what finished runs hold.
  if (random.oneIn(100)) await new Promise(setImmediate);
}
clearInterval(alive);
