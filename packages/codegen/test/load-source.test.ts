import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const PATH = "packages/contract/src/dashboard/schema.mts";
const LOADER = new URL("../src/load-source.ts", import.meta.url);

// In Node itself, because vitest's own loader words these errors differently.
it.each([
  ["a syntax error", "const spec = {;", "Unexpected token"],
  ["a misspelt call", "Math.strng();", "Math.strng is not a function"],
])("names the file and line of %s", (_, line, cause) => {
  const root = mkdtempSync(join(tmpdir(), "mi-wire-source-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(dirname(join(root, PATH)), { recursive: true });
  writeFileSync(join(root, PATH), `export {};\n${line}\n`);
  const program = `import { loadSource } from "${LOADER}";
    await loadSource(import("./${PATH}")).catch((error) => console.log(error.message));`;
  const flags = ["--conditions=@mi-wire/source", "--input-type=module", "-e", program];
  const printed = execFileSync(process.execPath, flags, { cwd: root, encoding: "utf8" });
  expect(printed).toContain(`${PATH}:2 cannot be loaded: ${cause}`);
});
