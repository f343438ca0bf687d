const CODES = { bold: 1, dim: 2, red: 31, yellow: 33, cyan: 36 };

const isEnabled = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Styles text for standard output, if that is a terminal and colour is not turned off. */
export function paint(style: keyof typeof CODES, text: string): string {
  return isEnabled ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}
