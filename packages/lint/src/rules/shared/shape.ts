import { describeFault, formatPath, REGISTRY_OF } from "@mi-wire/contract";
import type { ShapeFault } from "../../engine/mend.ts";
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

export function reportOf(fault: ShapeFault): Report {
  const { kind, path, value, subject } = fault;
  const place = formatPath(path);
  // The same field at fault in every row or frame is one cause.
  const cause = `${subject} ${kind} ${formatPath(path.filter((step) => typeof step === "string"))}`;
  switch (kind) {
    case "null":
      return {
        message: `${place} is null. An absent field is left out.`,
        hint: OMIT_NULLS,
        path,
        cause: `${subject} ${kind}`,
      };
    case "wrong-case":
      return {
        message: `${place} is not a known field. Did you mean "${fault.meant}"?`,
        hint: USE_CAMEL_CASE,
        path,
        cause: `${subject} ${kind}`,
      };
    case "misnamed":
    case "unknown-type":
      return {
        message: `${place} is not a known field. Did you mean "${fault.meant}"?`,
        path,
        cause,
      };
    case "unknown-key":
      return {
        message: describeFault(fault) + didYouMean(String(path.at(-1)), fault.keys),
        path,
        cause,
      };
    case "missing":
      return { message: describeFault(fault), path, cause };
    default: {
      const meant =
        kind === "not-listed"
          ? didYouMean(String(quote(value)).replaceAll('"', ""), fault.options)
          : "";
      return { message: `${describeFault(fault)} It is ${quote(value)}.${meant}`, path, cause };
    }
  }
}
