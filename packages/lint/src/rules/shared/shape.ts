import { describeFault, formatPath, REGISTRY_OF } from "@mi-wire/contract";
import type { ShapeFault } from "../../engine/repair.ts";
import type { Report } from "../../rule.ts";
import { didYouMean, OMIT_NULLS, quote, USE_CAMEL_CASE } from "../../wording.ts";

/** A missing or wrong value, as opposed to a null, a key in the wrong case or an unknown key. */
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

/** An object or array that was serialised on its own, and so arrived as a string. */
function isEncodedTwice(fault: ShapeFault): boolean {
  return (
    fault.kind === "invalid" &&
    /object|list/.test(fault.expected) &&
    typeof fault.value === "string" &&
    /^\s*[[{]/.test(fault.value)
  );
}

const ENCODE_ONCE =
  "Pass the object itself, and let the event's encoder serialise it. Python: model_dump(), not model_dump_json(), json.dumps() or str(). JavaScript: no JSON.stringify().";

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
      if (isEncodedTwice(fault))
        return `${describeFault(fault)} It is a JSON string, so it was encoded twice.`;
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
  // A serialiser's setting makes one finding, and so does the same field at fault in every row.
  if (kind === "null") return { message, hint: OMIT_NULLS, path, cause: `${subject} null` };
  if (kind === "wrong-case") return { message, hint: USE_CAMEL_CASE, path, cause: subject };
  const field = path.filter((step) => typeof step === "string");
  const hint = isEncodedTwice(fault) ? ENCODE_ONCE : undefined;
  return { message, hint, path, cause: `${subject} ${kind} ${field.join("/")}` };
}
