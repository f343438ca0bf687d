import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, inScratchFolder } from "../cli.ts";
import { compare, type Result } from "../harness.ts";
import { sseFrames, toFrames, turnEvents } from "../workload.ts";

const VECTORS = join(import.meta.dirname, "../../../vectors");
const FLOOR_SCRIPT = `const fs = require("node:fs");
for (const name of fs.readdirSync("3000")) {
  for (const frame of fs.readFileSync("3000/" + name, "utf8").split("\\n\\n")) frame && JSON.parse(frame.slice(6));
}`;

function writeVectors(folder: string, copies: number): void {
  mkdirSync(folder);
  const files = readdirSync(VECTORS, { recursive: true, encoding: "utf8" });
  for (const [index, file] of files.filter((name) => /\/.*\.json$/.test(name)).entries()) {
    const originals: { id: string }[] = JSON.parse(
      readFileSync(join(VECTORS, file), "utf8"),
    ).vectors;
    const vectors = originals.flatMap((vector) =>
      Array.from({ length: copies }, (_, copy) => ({ ...vector, id: `${vector.id}-v${copy}` })),
    );
    writeFileSync(join(folder, `${index}.json`), JSON.stringify({ vectors }));
  }
}

export const measure = (): Promise<Result[]> =>
  inScratchFolder(async (cwd, node) => {
    for (const count of [300, 3000]) {
      mkdirSync(join(cwd, `${count}`));
      for (let index = 0; index < count; index++) {
        writeFileSync(
          join(cwd, `${count}/${index}.sse`),
          Buffer.concat(toFrames(turnEvents(index))),
        );
      }
      writeFileSync(join(cwd, `${count / 3}.sse`), Buffer.concat(sseFrames(count / 3)));
    }
    writeVectors(join(cwd, "vectors"), 10);
    writeFileSync(join(cwd, "floor.cjs"), FLOOR_SCRIPT);
    const compareCommand = (
      name: string,
      args: string[],
      baseline: string,
      baselineArgs: string[],
      target?: number,
    ): Promise<Result> =>
      compare({
        name,
        baseline,
        target,
        clock: "wall",
        rounds: 3,
        run: () => node(CLI, ...args),
        runBaseline: () => node(...baselineArgs),
      });
    return [
      await compareCommand("mi-wire lint, 3,000 files", ["lint", "3000"], "parse floor", [
        "floor.cjs",
      ]),
      await compareCommand(
        "mi-wire lint, 3,000 files",
        ["lint", "3000"],
        "300 files",
        [CLI, "lint", "300"],
        12,
      ),
      await compareCommand(
        "mi-wire fold, 1,000 turns",
        ["fold", "1000.sse"],
        "100 turns",
        [CLI, "fold", "100.sse"],
        12,
      ),
      await compareCommand("mi-wire conformance", ["conformance"], "empty Node", ["-e", ""]),
      await compareCommand(
        "mi-wire conformance, ten times the vectors",
        ["conformance", "--vectors", "vectors"],
        "today's vectors",
        [CLI, "conformance"],
        12,
      ),
    ];
  });
