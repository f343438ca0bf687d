import type { LintResult } from "@mi-wire/lint";
import { unreadable } from "@mi-wire/lint/internal";
import { reasonFor } from "../usage-error.ts";

export function cannotRead(path: string, error: unknown): LintResult {
  return unreadable(
    path,
    `Cannot be read: ${reasonFor(error)}.`,
    "Check the path, and that you have permission to read it.",
  );
}
