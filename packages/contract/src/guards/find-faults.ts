import { type Fault, isRecord, type Path } from "../fault.ts";
import type { Guard, ListShape, ObjectShape } from "./combinators.ts";

/** Why a guard refuses a value. It is empty if the guard accepts it. */
export function findFaults(guard: Guard, value: unknown, path: Path = []): Fault[] {
  if (guard(value)) return [];
  const { shape } = guard;
  if (shape?.kind === "recursive") return findFaults(shape.target(), value, path);
  if (shape?.kind === "listed") {
    const { options, definition } = shape;
    return [
      { kind: "not-listed", options: options.map(String), ...(definition && { definition }), path },
    ];
  }
  if (shape?.kind === "list" && Array.isArray(value)) return listFaults(shape, value, path);
  if (shape?.kind === "object" && isRecord(value)) return objectFaults(shape, value, path);
  if (shape?.kind === "variants" && isRecord(value)) {
    const { tag, cases, fallback } = shape;
    const variant = cases.get(value[tag]) ?? fallback;
    if (variant) return findFaults(variant, value, path);
    if (value[tag] === undefined) return [{ kind: "missing", path: [...path, tag] }];
    return [{ kind: "not-listed", options: [...cases.keys()].map(String), path: [...path, tag] }];
  }
  if (shape?.kind === "union") {
    // The option with the fewest faults is most likely the one that was meant.
    const [fewest] = shape.options
      .filter((option) => isSameKind(option, value))
      .map((option) => findFaults(option, value, path))
      .sort((first, second) => first.length - second.length);
    if (fewest) return fewest;
  }
  return [{ kind: "invalid", expected: expectation(guard), path }];
}

function listFaults(shape: ListShape, items: unknown[], path: Path): Fault[] {
  const { item, minItems, maxItems, positions } = shape;
  const faults: Fault[] = [];
  if (items.length < minItems)
    faults.push({ kind: "invalid", expected: `a list of at least ${minItems}`, path });
  if (items.length > maxItems)
    faults.push({ kind: "invalid", expected: `a list of at most ${maxItems}`, path });
  for (const [index, member] of items.entries()) {
    for (const fault of findFaults(positions[index] ?? item, member, [...path, index]))
      faults.push(fault);
  }
  return faults;
}

function objectFaults(shape: ObjectShape, value: Record<string, unknown>, path: Path): Fault[] {
  const { fields, otherKeys } = shape;
  // The guard sees enumerable keys alone, so a getter on a class is no field here either.
  const members = new Map<string, unknown>();
  for (const key in value) members.set(key, value[key]);
  const keys = [...fields.keys()];

  const inFields = [...fields].flatMap(([key, { guard, isOptional }]): Fault[] => {
    const member = members.get(key);
    if (member !== undefined) return findFaults(guard, member, [...path, key]);
    return isOptional ? [] : [{ kind: "missing", path: [...path, key] }];
  });
  const inOtherKeys = [...members].flatMap(([key, member]): Fault[] => {
    if (fields.has(key) || otherKeys === true) return [];
    if (otherKeys === false) return [{ kind: "unknown-key", keys, path: [...path, key] }];
    return findFaults(otherKeys, member, [...path, key]);
  });
  return inFields.concat(inOtherKeys);
}

/** Whether an option of a union is for values of this kind, so that its own faults are of use. */
function isSameKind({ shape }: Guard, value: unknown): boolean {
  switch (shape?.kind) {
    case "list":
      return Array.isArray(value);
    case "object":
    case "variants":
      return isRecord(value);
    case "listed":
      return typeof value === "string" && shape.definition !== undefined;
    case "union":
      return shape.options.some((option) => isSameKind(option, value));
    case "recursive":
      return isSameKind(shape.target(), value);
    default:
      return false;
  }
}

/** Completes "must be …". */
function expectation({ shape }: Guard): string {
  switch (shape?.kind) {
    case "scalar":
      return shape.expected;
    case "listed":
      return shape.options.map(String).join(" or ");
    case "list":
      return "a list";
    case "object":
    case "variants":
      return "an object";
    case "union":
      return [...new Set(shape.options.map(expectation))].join(" or ");
    case "recursive":
      return expectation(shape.target());
    default:
      return "valid";
  }
}
