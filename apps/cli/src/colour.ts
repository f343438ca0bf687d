import { isTerminal, STDOUT } from "./output.ts";

const CODES = { bold: 1, dim: 2, red: 31, yellow: 33, cyan: 36 };

let enabled: boolean | undefined;

/** Styles text for standard output, if that is a terminal whose user has not declined colour. */
export function paint(style: keyof typeof CODES, text: string): string {
  enabled ??= !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(STDOUT);
  return enabled ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}
