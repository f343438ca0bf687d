import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it, onTestFinished } from "vitest";
import { Output } from "../src/output.ts";

const JAVA = "sdk/src/generated/java/example";
const BEFORE = {
  [`${JAVA}/Old.java`]: "old",
  [`${JAVA}/Kept.java`]: "1",
  "sdk/src/generated/__pycache__/emit.pyc": "cache",
  "sdk/src/main/Own.java": "own",
};

function regenerate({ checkOnly }) {
  const root = mkdtempSync(join(tmpdir(), "mi-wire-output-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  new Output(root, { checkOnly: false }).add(BEFORE);
  const output = new Output(root, { checkOnly });
  output.add({ [`${JAVA}/New.java`]: "new", [`${JAVA}/Kept.java`]: "2" });
  output.removeLeftovers();
  const contentOf = (path) => [path, readFileSync(join(root, path), "utf8")];
  return { output, onDisk: () => Object.fromEntries(globSync("**", { cwd: root }).map(contentOf)) };
}

it("removes the class of a renamed type, and nothing that it did not write", () => {
  expect(regenerate({ checkOnly: false }).onDisk()).toEqual({
    ...BEFORE,
    [`${JAVA}/Old.java`]: undefined,
    [`${JAVA}/New.java`]: "new",
    [`${JAVA}/Kept.java`]: "2",
  });
});

it("reports new, changed and leftover files without touching them", () => {
  const { output, onDisk } = regenerate({ checkOnly: true });
  expect(output.changedPaths).toEqual(["New", "Kept", "Old"].map((name) => `${JAVA}/${name}.java`));
  expect(onDisk()).toEqual(BEFORE);
});

it("puts every file back", () => {
  const { output, onDisk } = regenerate({ checkOnly: false });
  output.undo();
  expect(onDisk()).toEqual(BEFORE);
});
