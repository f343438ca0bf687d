import { join } from "node:path";
import {
  BUMPS,
  bumpBetween,
  type Change,
  diffContracts,
  highest,
  readContract,
} from "../diff/index.ts";
import { SourceError } from "../registry-source.ts";
import { pendingChangesets } from "./changesets.ts";
import { strayPins } from "./pins.ts";

export const GENERATED = "packages/contract/generated";
export const RELEASED = "packages/contract/released";

/** Returns the changes since the last release, or throws if the changesets understate them. */
export async function checkRelease(root: string): Promise<Change[]> {
  const [released, current] = [
    readContract(join(root, RELEASED)),
    readContract(join(root, GENERATED)),
  ];
  if (!released.registries || !current.registries)
    throw new SourceError("A contract lacks its registries.json.");
  const faults = strayPins(root, current.registries);
  if (faults.length > 0) throw new SourceError(faults.join("\n"));

  const changes = diffContracts(released, current);
  const versioned = bumpBetween(released.registries.version, current.registries.version);
  const declared = highest([(await pendingChangesets(root)).bump, versioned]);
  const understated = changes.filter(({ bump }) => BUMPS.indexOf(bump) > BUMPS.indexOf(declared));
  if (understated.length === 0) return changes;
  throw new SourceError(
    [
      `Since ${released.registries.version} the contract needs a ${understated[0]?.bump} release, and its changesets declare ${declared}:`,
      ...understated.map(({ bump, where, description }) => `  ${bump}  ${where}: ${description}`),
      "Undo the change, or declare it for @mi-wire/contract with npm run changeset.",
    ].join("\n"),
  );
}
