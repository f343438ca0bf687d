import { isDeepStrictEqual } from "node:util";
import type { RegistryEntry } from "@mi-wire/contract";
import { type Bump, bumpBetween, type ChangeKind, highest, type Note, pair } from "./change.ts";
import type { ExportedRegistries } from "./read-contract.ts";

const FIELDS: Record<string, ChangeKind> = {
  labels: "label-changed",
  readsData: "data-flag-changed",
  needsData: "data-flag-changed",
  retryable: "retryable-changed",
  description: "wording-changed",
  owner: "wording-changed",
};

function diffEntry(where: string, before: RegistryEntry, after: RegistryEntry, note: Note): void {
  const [was, is] = [before.deprecated?.successor, after.deprecated?.successor];
  if (is && !was) note("id-deprecated", where, `Deprecated in favour of ${is}.`);
  else if (was && !is) note("id-restored", where, "No longer deprecated.");
  else if (was !== is) note("successor-changed", where, `Its successor is now ${is}.`);
  for (const [field, kind] of Object.entries(FIELDS)) {
    const valueIn = (entry: object): unknown => (entry as Record<string, unknown>)[field];
    if (!isDeepStrictEqual(valueIn(before), valueIn(after)))
      note(kind, `${where}.${field}`, "Changed.");
  }
}

/** Going back to an earlier minor version removes features, so it is a major change. */
function pinBump(from: string, to: string): Bump {
  const bump = bumpBetween(from, to);
  return bump === "minor" && Number(to.split(".")[1]) < Number(from.split(".")[1]) ? "major" : bump;
}

export function diffRegistries(
  before: ExportedRegistries,
  after: ExportedRegistries,
  note: Note,
): void {
  const bump = highest([
    pinBump(before.agUiVersion, after.agUiVersion),
    pinBump(before.protocolVersion, after.protocolVersion),
  ]);
  if (bump !== "none") {
    const pinOf = ({ agUiVersion, protocolVersion }: ExportedRegistries): string =>
      `${agUiVersion} (protocol ${protocolVersion})`;
    note(`ag-ui-${bump}`, "AG-UI", `The pin moves from ${pinOf(before)} to ${pinOf(after)}.`);
  }
  const byId = (entries: RegistryEntry[] = []): Map<string, RegistryEntry> =>
    new Map(entries.map((entry) => [entry.id, entry]));
  for (const [registry, older, newer] of pair(before.entries, after.entries)) {
    for (const [id, was, is] of pair(byId(older), byId(newer))) {
      const where = `${registry}.${id}`;
      if (was && is) diffEntry(where, was, is, note);
      else if (is)
        note("id-added", where, "New id. A frontend with its own labels needs one for it.");
      else note("id-removed", where, "Deleted. Deprecate an id instead.");
    }
  }
}
