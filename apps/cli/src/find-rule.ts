import { type RuleDoc, type RuleId, rules } from "@mi-wire/lint";
import { oneOf } from "./usage-error.ts";

/** The rule with this id. Any other word is a usage error. */
export function findRule(word: string): RuleDoc<RuleId> {
  const ids = rules.map((rule) => rule.id);
  const id = oneOf(word, ids, "rule", "`mi-wire explain` lists the rules.");
  return rules[ids.indexOf(id)] as RuleDoc<RuleId>;
}
