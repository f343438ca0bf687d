import { isRecord } from "../fault.ts";
import type { Guard, ListShape, ObjectShape } from "./combinators.ts";

/**
 * A copy of `value` without what a tolerant reader ignores: a null that stands for an absent field,
 * and a variant from a newer version. Returns `undefined` if `value` itself is such a variant.
 *
 * `value` is never changed, and the parts that were already valid are shared with the copy. Other
 * faults remain, so check the copy with the guard.
 */
export function dropNullsAndUnknownVariants(guard: Guard, value: unknown): unknown {
  const { shape } = guard;
  if (!shape || guard(value)) return value;
  if (shape.kind === "recursive") return dropNullsAndUnknownVariants(shape.target(), value);
  if (shape.kind === "list" && Array.isArray(value)) return cleanList(guard, shape, value);
  if (shape.kind === "object" && isRecord(value)) return cleanObject(shape, value);
  if (shape.kind === "variants" && isRecord(value) && typeof value[shape.tag] === "string") {
    const variant = shape.cases.get(value[shape.tag]) ?? shape.fallback;
    return variant && dropNullsAndUnknownVariants(variant, value);
  }
  if (shape.kind === "union") {
    const copies = shape.options
      .map((option) => dropNullsAndUnknownVariants(option, value))
      .filter((copy) => copy !== value);
    if (copies.length > 0) return copies.find(guard) ?? copies[0];
  }
  return value;
}

function cleanList(guard: Guard, { item, positions }: ListShape, items: unknown[]): unknown[] {
  const cleaned = items.map((member, index) =>
    dropNullsAndUnknownVariants(positions[index] ?? item, member),
  );
  const known = cleaned.filter((member) => member !== undefined);
  if (positions.length === 0 && guard(known)) return known;
  // A tuple keeps its positions. So does a list with other faults, whose paths must stay true.
  return cleaned.map((member, index) => member ?? items[index]);
}

function cleanObject({ fields, otherKeys }: ObjectShape, value: Record<string, unknown>): object {
  const kept: [string, unknown][] = [];
  for (const [key, member] of Object.entries(value)) {
    const field = fields.get(key);
    const guard = field?.guard ?? otherKeys;
    const cleaned =
      typeof guard === "function" ? dropNullsAndUnknownVariants(guard, member) : member;
    const isAbsent =
      field?.isOptional && (cleaned === undefined || (cleaned === null && !field.guard(null)));
    if (!isAbsent) kept.push([key, cleaned ?? member]);
  }
  return Object.fromEntries(kept);
}
