import type { Labels } from "../format/labels.ts";
import { actions, errors, intents, reasons, steps, units } from "../generated/labels-en.ts";

export const en: Labels = {
  language: "en",
  steps,
  intents,
  actions,
  units,
  reasons,
  errors: {
    ...errors,
    unauthenticated: "Please sign in again.",
    request_refused: "The request was refused.",
  },
  working: "Working…",
  generalError: "Something went wrong.",
  incomplete: "The connection was lost, so this answer is incomplete.",
  stopped: "This answer was stopped before it was complete.",
  withheld: {
    one: "{count} sentence was withheld because no data supported it.",
    other: "{count} sentences were withheld because no data supported them.",
  },
  basedOn: "Based on {value}",
  excluded: "Excludes {value}",
  asOf: "As of {value}",
  withReason: "{value} ({reason})",
  comma: ", ",
  yes: "Yes",
  no: "No",
};
