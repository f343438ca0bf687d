import {
  APPROVAL_EVENTS,
  APPROVAL_STATES,
  APPROVAL_TRANSITIONS,
  type ApprovalEvent,
} from "@mi-wire/contract";
import { rules } from "@mi-wire/lint";
import type { Files } from "./files.ts";
import { asText, code, page, table } from "./markdown.ts";
import { registriesPage } from "./registries-page.ts";

function rulesPage(): string {
  const rows = rules.map(({ id, severity, summary, contractRule }) => [
    code(id),
    severity,
    asText(summary),
    String(contractRule ?? ""),
  ]);
  return page(
    "# Lint rules",
    "`mi-wire explain RULE` prints a rule's reason, its fix, and a bad and a good example.",
    table(["Rule", "Default", "Fault", "Contract rule"], rows),
  );
}

function approvalStatesPage(): string {
  const states = Object.entries(APPROVAL_STATES).map(([state, meaning]) => [code(state), meaning]);
  const transitions = Object.entries(APPROVAL_TRANSITIONS).map(([event, { from, to }]) => [
    APPROVAL_EVENTS[event as ApprovalEvent],
    from.map(code).join(", "),
    code(to),
  ]);
  return page(
    "# Approval states",
    "A card shows one of these states. [Approvals](../approvals.md) explains who decides it.",
    table(["State", "Means"], states),
    "An event changes nothing in a state that its row does not list.",
    table(["Event", "From", "To"], transitions),
  );
}

export function referencePages(): Files {
  return {
    "docs/generated/approval-states.md": approvalStatesPage(),
    "docs/generated/rules.md": rulesPage(),
    "docs/generated/registries.md": registriesPage(),
  };
}
