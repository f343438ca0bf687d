// The parts from which the read guards are generated. Tables of these are far smaller than
// straight-line code, and they also know which fields a tolerant reader may drop.
import { isRecord } from "./fault.ts";

/** During `mend`, a union answers `undefined` for a variant that is newer than it is. */
export type Check = (value: unknown) => boolean | undefined;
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
  const rules = new Map(
    Object.entries(fields).map(([key, check]) => [key, { check, isRequired: !check(undefined) }]),
  );
  const required = [...rules.values()].filter(({ isRequired }) => isRequired).length;
  return (value) => {
    if (!isRecord(value)) return false;
    let found = 0;
    // Most optional fields are absent, so it is quicker to visit the keys that are there.
    for (const key in value) {
      const rule = rules.get(key);
      if (!rule) continue;
      const verdict = rule.check(value[key]);
      if (rule.isRequired) found++;
      if (verdict) continue;
      const isDroppable = !rule.isRequired && (verdict === undefined || value[key] === null);
      if (!mending || !isDroppable) return false;
      delete value[key];
    }
    return found === required;
  };
}

/** Objects told apart by their `tag`. Each has the `shared` fields, unless it has its own. */
/* @__NO_SIDE_EFFECTS__ */
export function variants(tag: string, shared: Fields, cases: Record<string, Fields>): Check {
  const checks = new Map(
    Object.entries(cases).map(([name, own]) => [name, object({ ...shared, ...own })]),
  );
  return (value) => {
    const name = isRecord(value) && value[tag];
    return typeof name === "string" && (checks.get(name)?.(value) ?? (mending ? undefined : false));
  };
}
