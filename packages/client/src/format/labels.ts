import type {
  ActionId,
  ApprovalState,
  ErrorCode,
  IntentId,
  PluralLabel,
  ReasonId,
  StepId,
  UnitId,
} from "@mi-wire/contract";
import type { ClientErrorCode } from "../model.ts";

/** The words of one language. Every registered id is a required key. */
export interface Labels {
  /** A BCP 47 tag. It chooses plural forms, and is the default locale. */
  language: string;
  steps: Record<StepId, string>;
  intents: Record<IntentId, string>;
  actions: Record<ActionId, string>;
  errors: Record<ErrorCode | ClientErrorCode, string>;
  units: Record<UnitId, PluralLabel>;
  reasons: Record<ReasonId, string>;
  /** For an unknown step. */
  working: string;
  /** For an unknown error code. */
  generalError: string;
  incomplete: string;
  stopped: string;
  /** For `turn.stop`. */
  stopping: string;
  stopFailed: string;
  /** For `turn.omitted`. */
  omitted: string;
  /** What a card says in each state but `open`, and when an approved action's outcome is unknown. */
  approvals: Record<Exclude<ApprovalState, "open"> | "outcomeUnknown", string>;
  withheld: PluralLabel;
  /** The parts of the footer. In each, `{value}` stands for what the part is about. */
  basedOn: string;
  excluded: string;
  asOf: string;
  /** Adds `{reason}` to the `{value}` that was left out. */
  withReason: string;
  /** Stands between the items of a list. */
  comma: string;
  yes: string;
  no: string;
}
