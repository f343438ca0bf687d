import { readChangesets } from "@changesets/read";
import { type Bump, highest } from "../diff/index.ts";
import { SourceError } from "../registry-source.ts";

const CONTRACT = "@mi-wire/contract";

export const changeset = (bump: Bump, summary: string): string =>
  `---\n"${CONTRACT}": ${bump}\n---\n\n${summary}\n`;

/** How many changesets are pending, and the largest bump that they give the contract itself. */
export async function pendingChangesets(root: string): Promise<{ count: number; bump: Bump }> {
  const pending = await readChangesets(root).catch((cause: Error) => {
    throw new SourceError(`A changeset cannot be read: ${cause.message}`, { cause });
  });
  const releases = pending.flatMap((each) => each.releases).filter(({ name }) => name === CONTRACT);
  return { count: pending.length, bump: highest(releases.map(({ type }) => type)) };
}
