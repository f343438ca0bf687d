import { type Example, type RuleDoc, rules } from "@mi-wire/lint";
import { parseArguments } from "../arguments.ts";
import { paint } from "../colour.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { findRule } from "../find-rule.ts";
import { columns, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";

export const help = `Usage: mi-wire explain [RULE]

Prints what a rule finds, why it matters and how to fix it, with a bad and a good example.
With no rule, lists them all.
`;

export function run(args: string[]): ExitCode {
  const [id, ...extra] = parseArguments(args, {}).positionals;
  if (extra.length > 0) throw new UsageError("Name one rule at a time.");
  process.stdout.write(`${id === undefined ? list() : page(findRule(id))}\n`);
  return EXIT.passed;
}

function list(): string {
  return columns(rules.map((rule) => [rule.id, rule.severity, rule.summary]));
}

function page(rule: RuleDoc): string {
  const { bad, good } = rule.examples();
  const facts = [
    rule.locked ? `always an ${rule.severity}` : rule.severity,
    rule.contractRule && `contract rule ${rule.contractRule}`,
    rule.profile && `${rule.profile} profile only`,
  ];
  return [
    `${paint("bold", rule.id)} (${facts.filter(Boolean).join(", ")})`,
    rule.summary,
    section("Why", rule.why),
    section("Fix", rule.hint),
    ...example("Bad", bad),
    ...example("Good", good),
  ].join("\n\n");
}

function example(title: string, { capture, request }: Example): string[] {
  if (request === undefined) return [section(title, capture)];
  return [section(`${title}: request`, request), section(`${title}: response`, capture)];
}

function section(title: string, body: string): string {
  const lines = (body.trimEnd() || "(nothing)").split(/\r?\n/);
  return [paint("bold", title), ...lines.map((line) => line && `  ${printable(line)}`)].join("\n");
}
