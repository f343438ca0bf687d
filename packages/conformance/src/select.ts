import { ConformanceError } from "./errors.ts";
import { type RoleName, roleOf, type Vector } from "./vector.ts";

export interface Selection {
  /** The default is every role that the adapter declares. */
  roles?: readonly RoleName[];
  /** Ids, in which `*` stands for anything. A folder-like prefix selects all beneath it. */
  patterns?: readonly string[];
  /** Skips the vectors that a later version added. It overrides the adapter's own. */
  contractVersion?: string;
}

export const VERSION = /^\d+\.\d+\.\d+$/;

export function isNewer(since: string, version: string): boolean {
  return since === "next" || since.localeCompare(version, "en", { numeric: true }) > 0;
}

function matcher(pattern: string): RegExp {
  const parts = pattern
    .replace(/\/$/, "")
    .split(/\*+/)
    .map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}(/|$)`);
}

/** A selection that is empty, or has a part that selects nothing, would pass without testing. */
export function select(
  vectors: readonly Vector[],
  declared: readonly RoleName[],
  { roles, patterns = [] }: Selection,
): Vector[] {
  const lacking = roles?.find((role) => !declared.includes(role));
  if (lacking)
    throw new ConformanceError(
      `The adapter does not declare the role ${lacking}. It has: ${declared.join(", ")}.`,
    );
  const wanted = roles?.length ? roles : declared;
  const inRoles = vectors.filter((vector) => wanted.includes(roleOf(vector)));
  const matchers = patterns.map(matcher);
  const unmatched = patterns.find(
    (_, index) => !inRoles.some(({ id }) => matchers[index]?.test(id)),
  );
  if (unmatched !== undefined)
    throw new ConformanceError(`No vector of ${wanted.join(", ")} matches "${unmatched}".`);
  if (inRoles.length === 0)
    throw new ConformanceError(`There is no vector for ${wanted.join(", ")}.`);
  return inRoles.filter(
    ({ id }) => matchers.length === 0 || matchers.some((pattern) => pattern.test(id)),
  );
}
