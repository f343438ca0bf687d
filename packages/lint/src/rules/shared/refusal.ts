import type { EventOf } from "@mi-wire/contract";

const RESULTS =
  "(?:data|results?|rows?|records?|match(?:es)?|hits|answer|suppliers?|invoices?|orders?)";
// "Connection refused" and "table not found" are failures, in the same words.
const MACHINERY =
  "(?:connection|socket|host|server|upstream|gateway|database|db|table|column|relation|schema|index|file|module|model|deployment|route|endpoint|url|key|config\\w*|tool|function|service|warehouse|404)";
const FAILURE = new RegExp(
  `\\b${MACHINERY}\\b.{0,60}\\b(?:refused|not found|declined)|\\b(?:refused|declined) (?:the |to |by (?:the )?)?(?:connect|${MACHINERY})|no (?:data|results?|answer) (?:received|within|from)`,
);
const ANSWER = new RegExp(
  [
    "\\brefus(?:e[ds]?|al|ing|ée?)\\b|\\bdeclin(?:e[ds]?|ing)\\b",
    "\\b(?:out ?of|outside(?: of)?|beyond|not (?:with)?in)(?: \\w+){0,3} ?scope\\b|\\boff ?topic\\b",
    "\\b(?:can ?not|can ?t|unable to|not able to|won ?t) (?:help|assist)",
    "\\bi (?:can ?not|can ?t|won ?t|(?:a?m )?(?:unable|not able) to) answer",
    "\\bunsupported (?:question|intent|topic)",
    "\\bnot ?found\\b|\\bnothing (?:\\w+ )?(?:found|match)|\\bnothingfound|\\bfound no(?:thing)?\\b",
    `\\b(?:no|zero|0) ?(?:matching )?${RESULTS}\\b|\\bno (?:\\w+ ){1,3}(?:found|match)|\\bempty ?result`,
    "\\b(?:could|did) ?n(?:o| )?t find any",
    "abgelehnt|nichts gefunden|keine (?:daten|ergebnisse|treffer)|aucun(?: résultat|e donnée)|hors (?:périmètre|sujet)",
    "見つかりません|該当する.{0,12}ありません|お答えできません|対象外",
  ].join("|"),
);
const LONGEST_READ = 500;

function saysRefusal(text: string): boolean {
  const words = text
    .slice(0, LONGEST_READ)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:'’-]+/g, " ");
  return ANSWER.test(words) && !FAILURE.test(words);
}

/** The field of a RUN_ERROR that says refused, out of scope or nothing found, however spelled. */
export function refusalIn({
  code = "",
  message,
}: EventOf<"RUN_ERROR">): "code" | "message" | undefined {
  if (saysRefusal(code)) return "code";
  return saysRefusal(message) ? "message" : undefined;
}
