import { equal } from "node:assert/strict";
import { createLinter } from "@mi-wire/lint";
import { parseFloor } from "../floor.ts";
import { compare, type Result } from "../harness.ts";
import { inFileChunks, sseFrames } from "../workload.ts";

/** A linter that gave up early would look fast, so every round must see all frames and no fault. */
function lint(chunks: Uint8Array[], frames: number): void {
  const linter = createLinter({ file: "workload.sse" });
  for (const chunk of chunks) linter.push(chunk);
  const result = linter.end();
  const [first] = result.findings;
  if (first) throw new Error(`The workload draws ${first.rule}: ${first.message}`);
  equal(result.frames, frames);
}

function againstFloor(name: string, chunks: Uint8Array[], frames: number): Promise<Result> {
  return compare({
    name,
    baseline: "parse floor",
    target: 2,
    run: () => lint(chunks, frames),
    runBaseline: () => equal(parseFloor(chunks), frames),
  });
}

function lintOf(turns: number): () => void {
  const frames = sseFrames(turns);
  const chunks = inFileChunks(frames);
  const count = frames.length;
  return () => lint(chunks, count);
}

export async function measure(): Promise<Result[]> {
  const frames = sseFrames(1000);
  return [
    await againstFloor("Lint 1,000 turns, one frame per chunk", frames, frames.length),
    await againstFloor("Lint 1,000 turns, 64 KiB chunks", inFileChunks(frames), frames.length),
    await compare({
      name: "Lint 3,000 turns",
      baseline: "300 turns",
      target: 12,
      run: lintOf(3000),
      runBaseline: lintOf(300),
    }),
  ];
}
