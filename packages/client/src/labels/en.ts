import type { Labels } from "../format/labels.ts";
import { registered } from "../generated/labels-en.ts";

export const en: Labels = {
  language: "en",
  ...registered,
  errors: {
    ...registered.errors,
    unauthenticated: "Please sign in again.",
    request_refused: "The request was refused.",
    approval_closed: "This request was no longer open, so your decision was not applied.",
  },
  working: "Working…",
  generalError: "Something went wrong.",
  incomplete: "This answer is incomplete.",
  stopped: "This answer was stopped.",
  stopping: "Stopping…",
  stopFailed: "This could not be stopped, and may still be running.",
  omitted: "The assistant could not be given all of this conversation.",
  approvals: {
    queued: "Your choice will be sent once the other requests are answered.",
    sending: "Sending your decision…",
    approved: "Approved",
    rejected: "Rejected",
    cancelled: "Cancelled",
    unknown: "It is not known what became of this request. Check before you ask again.",
    outcomeUnknown:
      "Approved, but it is not known whether the action was carried out. Check before you ask again.",
  },
  withheld: {
    one: "{count} sentence was withheld for lack of data.",
    other: "{count} sentences were withheld for lack of data.",
  },
  basedOn: "Based on {value}",
  excluded: "Excludes {value}",
  asOf: "As of {value}",
  withReason: "{value} ({reason})",
  comma: ", ",
  yes: "Yes",
  no: "No",
};
