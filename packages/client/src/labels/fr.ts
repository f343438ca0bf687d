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
  },
  working: "Traitement en cours…",
  generalError: "Une erreur s’est produite.",
  incomplete: "Cette réponse est incomplète.",
  stopped: "Cette réponse a été arrêtée avant la fin.",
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
