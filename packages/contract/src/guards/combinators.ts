// The parts from which every guard is generated. None changes the value that it checks.
// Each is marked as free of side effects, so that a bundler leaves out the guards that a page never calls.
import { isRecord } from "../fault.ts";

export interface Guard {
  (value: unknown): boolean;
  /** What the guard is made of. The fault finder and the tolerant reader follow it into a value. */
  shape?: Shape;
}

type Shape =
  | { kind: "scalar"; expected: string }
  | { kind: "listed"; options: readonly unknown[]; definition?: string }
  | ListShape
  | ObjectShape
  | VariantsShape
  | { kind: "union"; options: Guard[] }
  | { kind: "recursive"; target: () => Guard };

export interface ListShape {
  kind: "list";
  item: Guard;
  minItems: number;
  maxItems: number;
  /** A tuple's guards, by position. `item` checks whatever follows them. */
  positions: Guard[];
}

export interface ObjectShape {
  kind: "object";
  fields: Map<string, Field>;
  /** For keys that are not fields: `true` allows them, `false` refuses them, a guard checks their values. */
  otherKeys: Guard | boolean;
}

interface VariantsShape {
  kind: "variants";
  tag: string;
  cases: Map<unknown, Guard>;
  fallback: Guard | undefined;
}

interface Field {
  guard: Guard;
  isOptional?: boolean;
}

function withShape(shape: Shape, guard: Guard): Guard {
  guard.shape = shape;
  return guard;
}

/** `expected` completes "must be …". */
/* @__NO_SIDE_EFFECTS__ */
export function scalar(expected: string, test: Guard): Guard {
  return withShape({ kind: "scalar", expected }, test);
}

/** One of some constants. `definition` names the schema that lists them, such as `StepId`. */
/* @__NO_SIDE_EFFECTS__ */
export function listed(options: readonly unknown[], definition?: string): Guard {
  return withShape({ kind: "listed", options, definition }, (value) => options.includes(value));
}

/* @__NO_SIDE_EFFECTS__ */
export function list(
  item: Guard,
  minItems = 0,
  maxItems = Infinity,
  positions: Guard[] = [],
): Guard {
  return withShape({ kind: "list", item, minItems, maxItems, positions }, (value) => {
    if (!Array.isArray(value) || value.length < minItems || value.length > maxItems) return false;
    for (let index = 0; index < value.length; index++) {
      if (!(positions[index] ?? item)(value[index])) return false;
    }
    return true;
  });
}

/** An object with any keys, whose values all pass. */
/* @__NO_SIDE_EFFECTS__ */
export function record(member: Guard): Guard {
  return withShape({ kind: "object", fields: new Map(), otherKeys: member }, (value) => {
    if (!isRecord(value)) return false;
    for (const key in value) if (!member(value[key])) return false;
    return true;
  });
}

/* @__NO_SIDE_EFFECTS__ */
export function optional(guard: Guard): Field {
  return { guard, isOptional: true };
}

/** A field that is `undefined` counts as absent, as it does for `JSON.stringify`. */
/* @__NO_SIDE_EFFECTS__ */
export function object(
  declared: Record<string, Guard | Field>,
  otherKeys: Guard | boolean = true,
): Guard {
  const fields = new Map<string, Field>();
  let requiredCount = 0;
  for (const [key, field] of Object.entries(declared)) {
    const isRequired = typeof field === "function";
    fields.set(key, isRequired ? { guard: field } : field);
    if (isRequired) requiredCount++;
  }
  return withShape({ kind: "object", fields, otherKeys }, (value) => {
    if (!isRecord(value)) return false;
    let requiredFound = 0;
    // Most optional fields are absent, so it is quicker to visit the keys that are there.
    for (const key in value) {
      const field = fields.get(key);
      const member = value[key];
      if (!field) {
        if (!(typeof otherKeys === "function" ? otherKeys(member) : otherKeys)) return false;
      } else if (member !== undefined) {
        if (!field.guard(member)) return false;
        if (!field.isOptional) requiredFound++;
      }
    }
    return requiredFound === requiredCount;
  });
}

/** Objects told apart by the string at their `tag` key. `fallback` takes those with no fixed tag. */
/* @__NO_SIDE_EFFECTS__ */
export function variants(tag: string, byTag: Record<string, Guard>, fallback?: Guard): Guard {
  const cases = new Map<unknown, Guard>(Object.entries(byTag));
  return withShape(
    { kind: "variants", tag, cases, fallback },
    (value) => isRecord(value) && (cases.get(value[tag])?.(value) || fallback?.(value) || false),
  );
}

/* @__NO_SIDE_EFFECTS__ */
export function union(...options: Guard[]): Guard {
  return withShape({ kind: "union", options }, (value) => options.some((option) => option(value)));
}

/** Refers to a guard from inside its own definition. */
/* @__NO_SIDE_EFFECTS__ */
export function recursive(target: () => Guard): Guard {
  return withShape({ kind: "recursive", target }, (value) => target()(value));
}
