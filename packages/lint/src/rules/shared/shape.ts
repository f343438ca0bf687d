import { describeFault, formatPath, REGISTRY_OF } from "@mi-wire/contract";
import type { ShapeFault } from "../../engine/repair.ts";
import type { Report } from "../../rule.ts";
import { didYouMean, OMIT_NULLS, quote, USE_CAMEL_CASE } from "../../wording.ts";

/** A fault that no rule about a serialiser's habits covers. */
export function isBadValue({ kind }: ShapeFault): boolean {
  return kind === "missing" || kind === "invalid" || kind === "not-listed" || kind === "misnamed";
}

export function isTimestamp({ subject, kind, path }: ShapeFault): boolean {
  return subject === "event" && kind === "invalid" && path[0] === "timestamp";
}

/** The registry that lacks the value, when that is all that is wrong with it. */
export function registryOf(fault: ShapeFault): string | undefined {
  const isId = fault.kind === "not-listed" && typeof fault.value === "string";
  return isId ? REGISTRY_OF[fault.definition ?? ""] : undefined;
}

function describe(fault: ShapeFault): string {
  const { path, value } = fault;
  switch (fault.kind) {
    case "null":
      return `${formatPath(path)} is null. An absent field is left out.`;
    case "wrong-case":
    case "misnamed":
    case "unknown-type":
      return `${formatPath(path)} is not a known field. Did you mean "${fault.meant}"?`;
    case "unknown-key":
      return describeFault(fault) + didYouMean(String(path.at(-1)), fault.keys);
    case "missing":
      return describeFault(fault);
    case "invalid":
      return `${describeFault(fault)} It is ${quote(value)}.`;
    case "not-listed": {
      const meant = didYouMean(quote(value).replaceAll('"', ""), fault.options);
      return `${describeFault(fault)} It is ${quote(value)}.${meant}`;
    }
  }
}

export function reportOf(fault: ShapeFault): Report {
  const { kind, path, subject } = fault;
  const message = (): string => describe(fault);
  // A serialiser's habit is one cause. So is the same field at fault in every row or frame.
  if (kind === "null") return { message, hint: OMIT_NULLS, path, cause: `${subject} null` };
  if (kind === "wrong-case") return { message, hint: USE_CAMEL_CASE, path, cause: subject };
  const field = path.filter((step) => typeof step === "string");
  return { message, path, cause: `${subject} ${kind} ${field.join("/")}` };
}
