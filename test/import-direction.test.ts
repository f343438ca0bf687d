// pnpm lets a package import only what its manifest names, so the manifests are the import graph.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const LAYERS = [
  ["contract"],
  ["stream"],
  ["lint", "client", "server"],
  ["scenarios", "conformance"],
  ["codegen"],
];
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));
const folder = join(import.meta.dirname, "../packages");
const packages = readdirSync(folder).filter((name) => !name.startsWith("sdk-"));

test.each(packages)("%s depends only on the layers below its own", (name) => {
  const { dependencies = {} } = JSON.parse(
    readFileSync(join(folder, name, "package.json"), "utf8"),
  );
  const own = Object.keys(dependencies).flatMap((each) => /^@mi-wire\/(.*)/.exec(each)?.[1] ?? []);
  expect(LAYERS.flat()).toContain(name);
  expect(own.filter((each) => layerOf(each) < 0 || layerOf(each) >= layerOf(name))).toEqual([]);
});

test.each(packages)("%s does not reach into another package by path", (name) => {
  const source = join(folder, name, "src");
  const escaping = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .filter((file) => {
      const imports = readFileSync(join(source, file), "utf8").matchAll(
        /^(?:import|export|\}).* from "(\.[^"]*)";$/gm,
      );
      return [...imports].some(([, path]) => !join(source, file, "..", path).startsWith(source));
    });
  expect(escaping).toEqual([]);
});
