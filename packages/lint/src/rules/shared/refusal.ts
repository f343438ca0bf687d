import type { EventOf } from "@mi-wire/contract";

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

const CANNOT = "(?:can ?not|can ?t|won ?t|(?:a?m )?(?:unable|not able|not allowed) to)";
const RESULTS =
  "(?:data|results?|rows?|records?|match(?:es)?|hits|answer|spend|suppliers?|invoices?|orders?)";
const MACHINERY = `(?:${[
  "connect(?:ion)?|socket|stream|host|node|server|upstream|gateway|proxy|route|endpoint|url|404",
  "database|db|table|column|relation|schema|index|warehouse|driver|source",
  "file|module|deployment|config\\w*|tool|function|variable|service|key|secret|certificate|session",
].join("|")})`;

/** The agent declines, in words that no failure uses. */
const REFUSAL = anyOf(
  `\\bi ${CANNOT} (?:answer|help|assist|discuss|advise|share|disclose|do that|provide (?:\\w+ )?advice)`,
  "\\bi can only (?:answer|help|assist)|^(?:cannot|can ?t|unable to) answer(?: (?:this|that)(?: question)?)?$",
  "^unsupported(?: request)?$|\\bunsupported (?:question|intent|topic)|\\bunanswerable",
  "\\b(?:question|topic) is (?:not |un)supported|\\boff ?topic\\b",
  "\\bcontent ?(?:policy|filter(?:ed)?)(?: violation)?$|\\bpolicy violation|\\bguardrails? (?:block|trigger|interven)",
  "\\bblocked by (?:\\w+ ){0,2}(?:guardrail|content (?:policy|filter))",
  "ne peux pas (?:vous )?(?:répondre|aider)|no puedo (?:responder|ayudar)|kann ich (?:\\w+ )?nicht (?:helfen|beantworten)|お答えできません",
);
/** An answer, unless the rest of the text shows a `FAILURE`. */
const ANSWER = anyOf(
  "\\brefus(?:e[ds]?|al|ing|ée?)\\b|\\bdeclin(?:e[ds]?|ing)\\b",
  "\\b(?:out ?of|outside(?: of)?|beyond|not (?:with)?in)(?: \\w+){0,3} ?(?:scope|domain)\\b",
  `\\b${CANNOT} (?:help|assist)`,
  "\\bnot ?found\\b|\\bnothing ?(?:\\w+ )?(?:found|match|to show)|\\bfound no(?:thing)?\\b",
  `\\b(?:no|zero|0) ?(?:matching )?${RESULTS}(?:found)?\\b|\\bno (?:\\w+ ){1,3}(?:found|match)`,
  `\\bempty ?(?:result|set)|\\b(?:could|did) ?n(?:o| )?t find an(?:y|ything)?\\b|n[o ]?t (?:find an?|have any) ${RESULTS}`,
  "abgelehnt|nichts gefunden|keine (?:daten|ergebnisse|treffer|\\S+ gefunden)",
  "aucun(?: résultat|e donnée)|hors (?:périmètre|sujet)|no se encontr|sin resultados",
  "見つかりません|(?:該当する.{0,12}|データ[がは])ありません|対象外",
);
/** "Connection refused" and "table not found" are failures, in the words of an answer. */
const FAILURE = anyOf(
  `\\b${MACHINERY}\\b.{0,60}\\b(?:refused|not found|declined|out of scope)`,
  `\\b(?:refused|declined) (?:the |to |by (?:the )?)?${MACHINERY}`,
  `\\b(?:no|find an(?:y)?) (?:\\w+ ){0,2}${MACHINERY}s? ?(?:found|match|configured|$)`,
  "\\bmodel\\b.{0,60}\\bnot found|\\bnot found (?:/|https?\\b)",
  "\\bno (?:data|results?|answer) (?:received|within|from (?!(?:the |your )?(?:query|search)))",
  "\\btimed? ?out\\b|\\bstream (?:ended|closed)|verbindung|connexion|接続|ファイル",
);
const LONGEST_READ = 500;

function saysRefusal(text: string): boolean {
  const words = text
    .slice(0, LONGEST_READ)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[\s_.:'’-]+/g, " ")
    .trim();
  return REFUSAL.test(words) || (ANSWER.test(words) && !FAILURE.test(words));
}

/** The field of a RUN_ERROR that says refused, out of scope or nothing found, however spelled. */
export function refusalIn({
  code = "",
  message,
}: EventOf<"RUN_ERROR">): "code" | "message" | undefined {
  if (saysRefusal(code)) return "code";
  return saysRefusal(message) ? "message" : undefined;
}
