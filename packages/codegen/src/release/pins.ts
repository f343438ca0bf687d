import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { ExportedRegistries } from "../diff/read-contract.ts";

const MANIFESTS = [
  "package.json",
  "{packages/*,apps/*,bench}/package.json",
  "pnpm-workspace.yaml",
  "packages/sdk-*/{pyproject.toml,go.mod,pom.xml}",
];
const NPM_PACKAGE = /["'](@ag-ui\/(?:core|client|encoder|proto))["']: *["']?([^"'\s]+)/g;
const OTHER_SDK = /(ag-ui-protocol|com\.ag-ui)\b[^\d\n]*(\d+\.\d+)/g;

/** Each place that names an AG-UI version other than the contract's. */
export function strayPins(
  root: string,
  { agUiVersion, protocolVersion }: ExportedRegistries,
): string[] {
  return globSync(MANIFESTS, { cwd: root })
    .sort()
    .flatMap((path) => {
      const text = readFileSync(join(root, path), "utf8");
      const stray = (pattern: RegExp, expected: string): string[] =>
        [...text.matchAll(pattern)]
          .filter(([, , version]) => version !== expected)
          .map(
            ([, name, version]) =>
              `${path} names ${name} ${version}, and the contract pins ${expected}.`,
          );
      // Other languages' SDKs have patch releases of their own, so only their protocol version must match.
      return [...stray(NPM_PACKAGE, agUiVersion), ...stray(OTHER_SDK, protocolVersion)];
    });
}
