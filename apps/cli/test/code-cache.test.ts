import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";
import { clean, cli, project } from "./cli.ts";

/** A fresh installation of the command. */
function installed() {
  const { cwd } = project({ "a.sse": clean });
  const dist = join(cwd, "dist");
  cpSync(dirname(cli), dist, {
    recursive: true,
    filter: (path) => !/(\.cache|export)$/.test(path),
  });
  const run = (...args) =>
    spawnSync(userNode, [join(dist, "mi-wire.cjs"), ...args], { cwd, encoding: "utf8" });
  return {
    main: join(dist, "main.cjs"),
    run,
    caches: () =>
      readdirSync(dist).flatMap((name) => (name.endsWith(".cache") ? join(dist, name) : [])),
    expectLint: (start = "No faults") =>
      expect(run("lint", "a.sse")).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(`^${start} in 1 file`),
        stderr: "",
      }),
  };
}

test("the first whole lint writes the cache, and later commands only read it", () => {
  const { run, caches, expectLint } = installed();
  for (const args of [["--version"], ["lint", "--help"], ["lint", "missing.sse"]]) run(...args);
  expect(caches()).toEqual([]);
  expectLint();
  const written = caches().map((path) => statSync(path).ino);
  expect(written).toHaveLength(1);
  expectLint();
  expect(run("fold", "missing.sse").stderr).toMatch(/^mi-wire: Cannot read missing.sse/);
  expect(caches().map((path) => statSync(path).ino)).toEqual(written);
});

test("a cache of other code is not used, even if that had the same length", () => {
  const { main, expectLint } = installed();
  expectLint();
  writeFileSync(main, readFileSync(main, "utf8").replace("No faults", "NO FAULTS"));
  expectLint("NO FAULTS");
});

test("a cache that was cut short is written again", () => {
  const { caches, expectLint } = installed();
  expectLint();
  const [cache] = caches();
  const cut = readFileSync(cache).subarray(0, -100_000);
  writeFileSync(cache, cut);
  expectLint();
  expect(statSync(cache).size).toBeGreaterThan(cut.length);
});

test("a cache with damaged bytecode is written again", () => {
  const { main, caches, expectLint } = installed();
  expectLint();
  const [cache] = caches();
  const at = statSync(main).size + 50_000;
  const damaged = readFileSync(cache).fill(0, at, at + 4096);
  writeFileSync(cache, damaged);
  expectLint();
  expect(readFileSync(cache).equals(damaged)).toBe(false);
});

test("a cache that cannot be written is done without", () => {
  const { caches, expectLint } = installed();
  expectLint();
  const [cache] = caches();
  rmSync(cache);
  mkdirSync(cache);
  expectLint();
  expect(caches()).toEqual([cache]);
});
