// The root commands in a fresh clone, with only the user's Node and the system's programs on the PATH.
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cloneTo, GIT, sh, TIMEOUT } from "./support/clone.ts";
import { describeWith } from "./support/outside-program.ts";

describeWith(GIT, "a fresh clone", () => {
  let clone: string;

  beforeAll(async () => {
    clone = mkdtempSync(join(tmpdir(), "mi-wire-checkout-"));
    await cloneTo(clone);
    await sh("npm start -s", clone);
  }, TIMEOUT);

  afterAll(() => rmSync(clone, { recursive: true }), TIMEOUT);

  /** Adds a file to the clone until the test ends. */
  function addFile(path, text) {
    writeFileSync(join(clone, path), text);
    onTestFinished(() => rmSync(join(clone, path), { force: true }));
  }

  test("npm test runs a slow file only when it is named", { timeout: TIMEOUT }, async () => {
    const source = (name) => `import { test } from "vitest";\ntest("${name}", () => {});\n`;
    // With the other tests gone, the commands below can only select these two.
    await sh("git rm -q '*.test.ts'", clone);
    addFile("test/one.test.ts", source("a fast test"));
    addFile("test/two.slow.test.ts", source("a slow test"));
    const testsRunBy = async (command) =>
      (await sh(`npm run -s ${command} --reporter=verbose`, clone)).match(/a (fast|slow) test/g);

    expect(await testsRunBy("test --")).toEqual(["a fast test"]);
    expect(await testsRunBy("test -- two.slow")).toEqual(["a slow test"]);
    expect(await testsRunBy("test:all --")).toEqual(["a fast test", "a slow test"]);
    expect(await testsRunBy("test:all -- one.test")).toEqual(["a fast test"]);
    expect(await testsRunBy("test:all -- --project=slow")).toEqual(["a slow test"]);
    expect(existsSync(join(clone, "apps/docs/.astro/tested"))).toBe(false);
  });

  test("npm start runs the vectors that are there now", { timeout: TIMEOUT }, async () => {
    const { vectors } = JSON.parse(
      readFileSync(join(clone, "vectors/payload/approval.json"), "utf8"),
    );
    const valid = vectors.find((vector) => vector.expect.emit === "accepted");
    const broken = { ...valid, id: "payload/approval/broken", document: {} };

    addFile("vectors/payload/broken.json", JSON.stringify({ vectors: [broken] }));
    expect(await sh("npm start -s", clone, { exitCode: 1 })).toContain(`FAIL ${broken.id}`);
    // The first build now comes back from the cache, and must not keep the second one's copy.
    rmSync(join(clone, "vectors/payload/broken.json"));
    expect(await sh("npm start -s", clone)).toContain(" 0 failed");
  });

  describe("a cached build is not reused after a change to", () => {
    const LIBRARIES = [
      "contract",
      "stream",
      "lint",
      "client",
      "server",
      "scenarios",
      "conformance",
    ];

    async function buildHashes() {
      const plan = await sh("turbo run build --dry=json", clone, { env: process.env });
      return Object.fromEntries(JSON.parse(plan).tasks.map(({ taskId, hash }) => [taskId, hash]));
    }

    test.each([
      ["tsconfig.base.json", [...LIBRARIES, "cli"]],
      ["packages/contract/src/index.ts", [...LIBRARIES, "cli"]],
      ["packages/contract/generated/registries.json", ["cli"]],
      ["packages/stream/src/index.ts", ["stream", "lint", "client", "server", "cli"]],
      ...["lint", "client", "server", "scenarios", "conformance"].map((name) => [
        `packages/${name}/src/index.ts`,
        [name, "cli"],
      ]),
      ["packages/codegen/src/markdown.ts", ["cli"]],
      ["apps/cli/rolldown.config.ts", ["cli"]],
      ["vectors/README.md", ["conformance", "cli"]],
    ])("%s", async (path, packages) => {
      const before = await buildHashes();
      const original = readFileSync(join(clone, path));
      onTestFinished(() => writeFileSync(join(clone, path), original));
      appendFileSync(join(clone, path), "\n");
      const after = await buildHashes();
      for (const task of packages.map((name) => `@mi-wire/${name}#build`)) {
        expect(after[task], task).not.toBe(before[task]);
      }
    });
  });
});
