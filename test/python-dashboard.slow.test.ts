import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cloneTo, GIT, sh, TIMEOUT } from "./support/clone.ts";
import { describeWith } from "./support/outside-program.ts";

const UV = { command: "uv", install: "pip install uv, or conda-forge's uv" };
const SDK = "packages/sdk-python";

describeWith(GIT, "another dashboard", () => {
  describeWith(UV, "in the Python SDK", () => {
    test("needs only its adapter to pass the vectors", { timeout: TIMEOUT }, async () => {
      const clone = mkdtempSync(join(tmpdir(), "mi-wire-python-dashboard-"));
      onTestFinished(() => rmSync(clone, { recursive: true }));
      const run = (line) => sh(line, clone, { env: process.env });
      const putIn = (name) =>
        cpSync(
          join(clone, "test/fixtures/series-dashboard", name),
          join(clone, "packages/contract/src/dashboard", name),
        );
      await cloneTo(clone);
      await run(`uv sync --project ${SDK} --no-dev`);
      const python = `${SDK}/.venv/bin/python`;

      putIn("schema.ts");
      putIn("adapter.ts");
      await run("npm run generate");
      const program = `import mi_wire as m; m.generated.adapter.write_spec(m.TableFrame(type="bar", columns=[]))`;
      await expect(run(`${python} -c '${program}'`)).rejects.toThrow("its Python adapter was not");

      putIn("adapter.py");
      await run("npm run generate");
      const printed = await run(`npm start -s -- conformance -- ${python} -m mi_wire.conformance`);
      expect(printed).toMatch(/^ +producer +[1-9]\d* +0 /m);
    });
  });
});
