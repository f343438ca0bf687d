// The parts from which the read guards are generated. Tables of these are far smaller than
// straight-line code, and they also know which fields a tolerant reader may drop.
import { isRecord } from "./fault.ts";

/** During `mend`, a union answers `undefined` for a variant that is newer than it is. */
export type Check = (value: any) => boolean | undefined;
export type Fields = Record<string, Check>;

let mending = false;

/**
 * Runs a read guard, and lets it drop from `value` each null that stands for an absent field, and
 * each variant that it does not know. Answers `undefined` when `value` itself is such a variant.
 */
export function mend(guard: Check, value: unknown): boolean | undefined {
  mending = true;
  try {
    return guard(value);
  } finally {
    mending = false;
  }
}

/* @__NO_SIDE_EFFECTS__ */
export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

/* @__NO_SIDE_EFFECTS__ */
export function either(first: Check, second: Check): Check {
  return (value) => first(value) || second(value);
}

/* @__NO_SIDE_EFFECTS__ */
export function list(check: Check, minItems = 0): Check {
  return (value) => {
    if (!Array.isArray(value)) return false;
    let kept = 0;
    for (const item of value) {
      const verdict = check(item);
      if (verdict === false) return false;
      if (verdict && mending) value[kept] = item;
      if (verdict) kept++;
    }
    if (mending) value.length = kept;
    return kept >= minItems;
  };
}

/** An object with any keys, whose values all pass. */
/* @__NO_SIDE_EFFECTS__ */
export function dictionary(check: Check): Check {
  return (value) => {
    if (!isRecord(value)) return false;
    for (const key in value) if (!check(value[key])) return false;
    return true;
  };
}

/* @__NO_SIDE_EFFECTS__ */
export function object(fields: Fields): Check {
  const keys = Object.keys(fields);
  const checks = Object.values(fields);
  return (value) =>
    isRecord(value) &&
    keys.every((key, index) => {
      const check = checks[index] as Check;
      const verdict = check(value[key]);
      if (verdict) return true;
      const isDroppable = verdict === undefined || value[key] === null;
      return mending && isDroppable && check(undefined) && delete value[key];
    });
}

/** Objects told apart by their `tag`. Each has the `shared` fields, unless it has its own. */
/* @__NO_SIDE_EFFECTS__ */
export function variants(tag: string, shared: Fields, cases: Record<string, Fields>): Check {
  const checks = new Map(
    Object.entries(cases).map(([name, own]) => [name, object({ ...shared, ...own })]),
  );
  return (value) => {
    const name = value?.[tag];
    return checks.get(name)?.(value) ?? (mending && typeof name === "string" ? undefined : false);
  };
}
