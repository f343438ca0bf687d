// Model-translated.
import type { Labels } from "../format/labels.ts";
import { registered } from "../generated/labels-fr.ts";

export const fr: Labels = {
  language: "fr",
  ...registered,
  errors: {
    ...registered.errors,
    unauthenticated: "Veuillez vous reconnecter.",
    request_refused: "La demande a été refusée.",
    approval_closed:
      "Cette demande n’était plus ouverte : votre décision n’a pas été prise en compte.",
  },
  working: "Traitement en cours…",
  generalError: "Une erreur s’est produite.",
  incomplete: "Cette réponse est incomplète.",
  stopped: "Cette réponse a été arrêtée avant la fin.",
  stopping: "Arrêt en cours…",
  stopFailed: "L’opération n’a pas pu être arrêtée et se poursuit peut-être.",
  omitted: "L’assistant n’a pas pu recevoir toute la conversation.",
  approvals: {
    queued: "Votre choix sera envoyé une fois les autres demandes traitées.",
    sending: "Envoi de votre décision…",
    approved: "Approuvé",
    rejected: "Refusé",
    cancelled: "Annulé",
    unknown: "On ignore ce qu’il est advenu de cette demande. Vérifiez avant de la renouveler.",
    outcomeUnknown:
      "Approuvé, mais on ignore si l’action a été effectuée. Vérifiez avant de la redemander.",
  },
  withheld: {
    one: "{count} phrase a été retirée, faute de données à l’appui.",
    other: "{count} phrases ont été retirées, faute de données à l’appui.",
  },
  basedOn: "Sur la base de {value}",
  excluded: "Hors {value}",
  asOf: "Données au {value}",
  withReason: "{value} ({reason})",
  comma: ", ",
  yes: "Oui",
  no: "Non",
};
