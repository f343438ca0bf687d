import { getSystemErrorMap } from "node:util";
import { closest } from "@mi-wire/lint/internal";

/** A fault in how the command was called. It is shown as one line, with exit code 2. */
export class UsageError extends Error {}

/** Narrows `word` to one of `known`, or refuses it and suggests the nearest. */
export function oneOf<Word extends string>(
  word: string,
  known: readonly Word[],
  kind: string,
  adviceIfNoneIsClose = `Use one of: ${known.join(", ")}.`,
): Word {
  if (known.includes(word as Word)) return word as Word;
  const nearest = closest(word, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : adviceIfNoneIsClose;
  throw new UsageError(`Unknown ${kind} "${word}". ${advice}`);
}

/** The system's own words for a failed call, such as "permission denied". */
export function reasonFor(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
