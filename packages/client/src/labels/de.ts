// Model-translated.
import type { Labels } from "../format/labels.ts";
import { registered } from "../generated/labels-de.ts";

export const de: Labels = {
  language: "de",
  ...registered,
  errors: {
    ...registered.errors,
    unauthenticated: "Bitte melden Sie sich erneut an.",
    request_refused: "Die Anfrage wurde abgelehnt.",
  },
  working: "Wird bearbeitet…",
  generalError: "Etwas ist schiefgelaufen.",
  incomplete: "Diese Antwort ist unvollständig.",
  stopped: "Diese Antwort wurde vorzeitig gestoppt.",
  withheld: {
    one: "{count} Satz wurde zurückgehalten, weil keine Daten ihn belegen.",
    other: "{count} Sätze wurden zurückgehalten, weil keine Daten sie belegen.",
  },
  basedOn: "Grundlage: {value}",
  excluded: "Nicht enthalten: {value}",
  asOf: "Stand: {value}",
  withReason: "{value} ({reason})",
  comma: ", ",
  yes: "Ja",
  no: "Nein",
};
