import { valueAt } from "./fault.ts";
import { PAYLOAD_NAMES, type PayloadName, SHOWN_FIELDS } from "./generated/payloads.ts";

export const isPayloadName = (name: string): name is PayloadName =>
  (PAYLOAD_NAMES as readonly string[]).includes(name);

/** Whether a name has the contract's prefix, or a misspelling of it such as `MI_`. */
export const claimsContractPrefix = (name: string): boolean => /^mi[._-]/i.test(name);

/** Whether a name says whose it is, as `acme.hint` does. AG-UI reserves those that do not. */
export const hasVendorPrefix = (name: string): boolean => /^[^.:/]+[.:/]./.test(name);

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** The prose in a payload that the user reads, a line for each string. Rule 3 applies to it. */
export function shownTextOf(name: string, value: unknown): string {
  const fields = (isPayloadName(name) && SHOWN_FIELDS[name]) || [];
  return fields.flatMap((field) => stringsIn(valueAt(value, [field]))).join("\n");
}
