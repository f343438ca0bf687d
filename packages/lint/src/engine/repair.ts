import { type Fault, isRecord, normalizeKey, type Path, valueAt } from "@mi-wire/contract";
import { closest } from "../closest.ts";

/** `event` and `request` are AG-UI's own shapes; `payload` is what the contract adds to them. */
type Subject = "event" | "request" | "payload";

export type ShapeFault = (
  | Fault
  | { kind: "wrong-case" | "misnamed"; path: Path; meant: string }
  | { kind: "null"; path: Path }
  | { kind: "unknown-type"; path: Path; meant?: string }
) & { subject: Subject; value: unknown };

type Report = (fault: ShapeFault) => void;

const MOST_FAULTS = 1000;
const MOST_PASSES = 8;

const placeOf = ({ path }: Fault): string => path.join("/");

function parentOf(root: unknown, path: Path): Record<string, unknown> | undefined {
  const parent = path.length > 0 && valueAt(root, path.slice(0, -1));
  return isRecord(parent) ? parent : undefined;
}

/** Gives back the keys that were only misspelled, and says whether there were any. */
function renameKeys(root: unknown, subject: Subject, faults: Fault[], found: Report): boolean {
  let renamed = false;
  const keysAt = (kind: Fault["kind"], parent: object): string[] =>
    faults
      .filter((fault) => fault.kind === kind && parentOf(root, fault.path) === parent)
      .map((fault) => String(fault.path.at(-1)));
  for (const fault of faults) {
    if (fault.kind !== "missing" && fault.kind !== "unknown-key") continue;
    const parent = parentOf(root, fault.path);
    if (!parent) continue;
    let key: string | undefined = String(fault.path.at(-1));
    let meant: string | undefined = key;
    if (fault.kind === "missing") {
      const unknownKeys = keysAt("unknown-key", parent);
      const onlyPair = unknownKeys.length === 1 && keysAt("missing", parent).length === 1;
      const sameName = Object.keys(parent).find(
        (name) => normalizeKey(name) === normalizeKey(meant as string),
      );
      key = sameName ?? (onlyPair ? unknownKeys[0] : closest(meant, unknownKeys));
    } else meant = fault.keys.find((name) => normalizeKey(name) === normalizeKey(key as string));
    if (!key || !meant || !Object.hasOwn(parent, key) || Object.hasOwn(parent, meant)) continue;
    const value = parent[key];
    const kind = normalizeKey(key) === normalizeKey(meant) ? "wrong-case" : "misnamed";
    found({ subject, kind, path: [...fault.path.slice(0, -1), key], meant, value });
    delete parent[key];
    // A serialiser's defaults cause both the wrong case and the null, so the null is not reported.
    if (value !== null || fault.kind === "missing") parent[meant] = value;
    renamed = true;
  }
  return renamed;
}

/**
 * Reports each shape fault, and repairs in place what has one clear meaning: misspelled keys, nulls
 * for absent fields and unknown keys. Returns the faults that are left.
 */
export function repair(
  root: unknown,
  subject: Subject,
  findFaults: (value: unknown) => Fault[],
  found: Report,
): Fault[] {
  let faults = findFaults(root).slice(0, MOST_FAULTS);
  for (let pass = 0; pass < MOST_PASSES && renameKeys(root, subject, faults, found); pass++) {
    faults = findFaults(root).slice(0, MOST_FAULTS);
  }
  const values = faults.map((fault) => valueAt(root, fault.path));
  faults.forEach(({ kind, path }, index) => {
    const parent = parentOf(root, path);
    const key = path.at(-1) as string;
    if (parent && (kind === "unknown-key" || values[index] === null)) delete parent[key];
  });
  const left = findFaults(root);
  const stillAtFault = left.length ? new Set(left.slice(0, MOST_FAULTS).map(placeOf)) : undefined;
  faults.forEach((fault, index) => {
    const value = values[index];
    const wasOptional =
      value === null && fault.kind !== "unknown-key" && !stillAtFault?.has(placeOf(fault));
    found(
      wasOptional
        ? { subject, kind: "null", path: fault.path, value }
        : Object.assign(fault, { subject, value }),
    );
  });
  return left;
}
