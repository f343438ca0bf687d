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
    approval_closed:
      "Diese Anfrage war nicht mehr offen, daher wurde Ihre Entscheidung nicht übernommen.",
  },
  working: "Wird bearbeitet…",
  generalError: "Etwas ist schiefgelaufen.",
  incomplete: "Diese Antwort ist unvollständig.",
  stopped: "Diese Antwort wurde vorzeitig gestoppt.",
  stopping: "Wird gestoppt…",
  stopFailed: "Der Vorgang konnte nicht gestoppt werden und läuft möglicherweise weiter.",
  omitted: "Dem Assistenten konnte nicht die ganze Unterhaltung übergeben werden.",
  approvals: {
    queued: "Ihre Auswahl wird gesendet, sobald die übrigen Anfragen beantwortet sind.",
    sending: "Ihre Entscheidung wird gesendet…",
    approved: "Genehmigt",
    rejected: "Abgelehnt",
    cancelled: "Abgebrochen",
    unknown:
      "Es ist nicht bekannt, was aus dieser Anfrage geworden ist. Prüfen Sie das, bevor Sie erneut fragen.",
    outcomeUnknown:
      "Genehmigt, aber es ist nicht bekannt, ob die Aktion ausgeführt wurde. Prüfen Sie das, bevor Sie erneut fragen.",
  },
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
