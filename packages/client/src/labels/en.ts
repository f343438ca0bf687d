import type { Labels } from "../format/labels.ts";
import { registered } from "../generated/labels-en.ts";

export const en: Labels = {
  language: "en",
  ...registered,
  errors: {
    ...registered.errors,
    unauthenticated: "Please sign in again.",
    request_refused: "The request was refused.",
  },
  working: "Working…",
  generalError: "Something went wrong.",
  incomplete: "This answer is incomplete.",
  stopped: "This answer was stopped.",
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
