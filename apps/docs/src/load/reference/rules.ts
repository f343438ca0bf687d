import { asText } from "@mi-wire/codegen/markdown";
import type { Vector } from "@mi-wire/conformance";
import { type Example, lint, type RuleDoc } from "@mi-wire/lint";
import { blocks, code, fence } from "../markdown.ts";
import type { Page } from "../repository.ts";

function example({ capture, request }: Example): string {
  return blocks(
    request !== undefined && fence(request, "json", "Request"),
    capture.trim() ? fence(capture, "json", "Response") : "The response is empty.",
  );
}

/** What the linter says of a rule's bad example. */
function findings({ id, profile }: RuleDoc, { capture, request }: Example): string {
  const options = { profile, request: request ? { file: "request", text: request } : undefined };
  return lint(capture, options)
    .findings.filter(({ rule }) => rule === id)
    .map(({ severity, message }) => `> **${severity}:** ${asText(message)}`)
    .join("\n\n");
}

export function rulePage(rule: RuleDoc, vectors: Vector[]): Page {
  const { bad, good } = rule.examples();
  const facts = [
    `**${rule.locked ? "Always" : "By default"}:** ${rule.severity}`,
    rule.contractRule && `Checks [rule ${rule.contractRule} of the nine](/nine-rules/)`,
    rule.profile && `Runs in the ${code(rule.profile)} profile only`,
    "[All lint rules](/reference/rules/)",
  ];
  const proofs = vectors
    .filter(({ proves }) => proves.includes(rule.id))
    .map(({ id, purpose }) => `- ${code(id)}: ${asText(purpose)}`);
  const markdown = blocks(
    `# ${rule.id}`,
    asText(rule.summary),
    facts.filter(Boolean).join(" · "),
    "## Why",
    asText(rule.why),
    "## Fix",
    asText(rule.hint),
    "## Bad",
    findings(rule, bad),
    example(bad),
    "## Good",
    example(good),
    "## Vectors",
    proofs.join("\n"),
  );
  return { path: `docs/generated/rules/${rule.id}.md`, markdown };
}
