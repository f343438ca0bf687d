import {
  hasVendorPrefix,
  isPayloadName,
  type PayloadName,
  type ReadPayloadValues,
} from "@mi-wire/contract";
import { READ_PAYLOAD_GUARDS } from "@mi-wire/contract/guards";
import { LIMITS } from "../limits.ts";
import { type OnIssue, readPayload } from "./read-event.ts";
import { SnapshotList } from "./snapshot-list.ts";

type CharactersOf<Text, Found = never> = Text extends `${infer First}${infer Rest}`
  ? CharactersOf<Rest, Found | First>
  : Found;
type Letter = CharactersOf<"abcdefghijklmnopqrstuvwxyz">;
type NameCharacter = Letter | Uppercase<Letter> | CharactersOf<"0123456789_-@$:/.">;

/**
 * A name that does not start with `mi.`. TypeScript cannot subtract from `string`, and with `string`
 * here, checking for a contract's name would not narrow the value.
 */
type OtherName =
  | `${Exclude<NameCharacter, "m">}${string}`
  | `m${Exclude<NameCharacter, "i">}${string}`
  | `mi${Exclude<NameCharacter, ".">}${string}`;

type ListedName = Exclude<PayloadName, "mi.intent" | "mi.widget">;

/**
 * A CUSTOM event with no field of its own. The contract's payloads have been checked, and any other
 * value is as it was sent. That includes an `mi.*` payload from a newer contract.
 */
export type NamedPayload =
  | { [Name in ListedName]: { name: Name; value: ReadPayloadValues[Name] } }[ListedName]
  | { name: OtherName; value: unknown };

/** A CUSTOM event as a reader takes it. Returns nothing for a contract's payload that is invalid. */
export function readNamedPayload(
  { name, value }: { name: string; value?: unknown },
  onIssue: OnIssue = () => {},
): NamedPayload | undefined {
  if (!isPayloadName(name)) {
    if (name.startsWith("mi.")) onIssue({ kind: "unknown-payload", detail: name });
    return { name, value } as NamedPayload;
  }
  const read = readPayload(value, READ_PAYLOAD_GUARDS[name], name, onIssue);
  const payload: { name: string; value: unknown } = { name, value: read };
  return read === undefined ? undefined : (payload as NamedPayload);
}

/** A run's payloads, oldest first. */
export class RunPayloads extends SnapshotList<NamedPayload> {
  readonly #countsByName = new Map<string, number>();
  readonly #onIssue: OnIssue;

  constructor(payloads: NamedPayload[], onIssue: OnIssue) {
    super(payloads);
    this.#onIssue = onIssue;
    for (const { name } of payloads) this.#addToCount(name, 1);
  }

  add(payload: NamedPayload): void {
    const { name } = payload;
    this.edit().push(payload);
    const count = this.#addToCount(name, 1);
    // Under bare names, frameworks send their whole state at each step, and gateways their pings.
    if (count > 1 && !hasVendorPrefix(name)) this.#dropOldest(name);
    else if (count > LIMITS.payloadsOfOneName || this.all.length > LIMITS.payloads) {
      const dropped = count > LIMITS.payloadsOfOneName ? name : this.#leastNeededName();
      this.#dropOldest(dropped);
      this.#onIssue({ kind: "too-many-payloads", detail: dropped });
    }
  }

  /** A team's flood must not push out one of the contract's payloads. */
  #leastNeededName(): string {
    const oldest = this.all.find(({ name }) => !isPayloadName(name)) ?? this.all[0];
    return (oldest as NamedPayload).name;
  }

  #dropOldest(name: string): void {
    const oldest = this.all.findIndex((payload) => payload.name === name);
    this.edit().splice(oldest, 1);
    this.#addToCount(name, -1);
  }

  /** Returns the new count. */
  #addToCount(name: string, change: number): number {
    const count = (this.#countsByName.get(name) ?? 0) + change;
    this.#countsByName.set(name, count);
    return count;
  }
}
